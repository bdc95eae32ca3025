package dev.umpire.prover.fit;

import java.util.Arrays;

/**
 * Numbered sets of rows, each with a cost, cheapest first. It finds those that hold some given rows, 64 at a time: for
 * each row it keeps one bit a set, and a few rows rule out nearly all of them.
 */
final class RowSetIndex {
    private final int words;
    private final Effort effort;
    private long[] sets;
    /** Entry c is how many sets cost less than c. */
    private int[] cheaper = {0};

    private int size;
    private long[][] byRow = {};

    RowSetIndex(int rows, Effort effort) {
        words = Rows.none(rows).length;
        this.effort = effort;
        sets = new long[words * Long.SIZE];
    }

    /** Adds a set that costs no less than the last. Nothing may be added after the first search. */
    void add(long[] set, int cost) {
        if ((size + 1) * words > sets.length) {
            sets = Arrays.copyOf(sets, 2 * sets.length);
        }
        if (cost >= cheaper.length) {
            int known = cheaper.length;
            cheaper = Arrays.copyOf(cheaper, cost + 1);
            Arrays.fill(cheaper, known, cost + 1, size);
        }
        System.arraycopy(set, 0, sets, size++ * words, words);
    }

    int size() {
        return size;
    }

    /** How many sets cost at most this. */
    int costing(int most) {
        return most < 0 ? 0 : most + 1 < cheaper.length ? cheaper[most + 1] : size;
    }

    long[] get(int number) {
        return Arrays.copyOfRange(sets, number * words, (number + 1) * words);
    }

    /** How many of these rows a set holds. */
    int shared(int number, long[] rows) {
        int count = 0;
        for (int i = 0; i < words; i++) {
            count += Long.bitCount(sets[number * words + i] & rows[i]);
        }
        return count;
    }

    /** The first set before a number that holds all these rows; that number if there is none. */
    int first(int[] rows, int to) {
        for (int block = 0; block * Long.SIZE < to; block++) {
            long holders = holders(rows, block, 0, to);
            if (holders != 0) {
                return block * Long.SIZE + Long.numberOfTrailingZeros(holders);
            }
        }
        return to;
    }

    /** One bit for each set in a block of 64 that is within the bounds and holds all these rows. */
    long holders(int[] rows, int block, int from, int to) {
        if (byRow.length == 0) {
            turn();
        }
        int start = block * Long.SIZE;
        long holders = (from > start ? -1L << from : -1L) & (to - start < Long.SIZE ? ~(-1L << to) : -1L);
        int read = 0;
        while (read < rows.length && holders != 0) {
            holders &= byRow[rows[read++]][block];
        }
        effort.spend(4L + read);
        return holders;
    }

    private void turn() {
        int blocks = (size + Long.SIZE - 1) / Long.SIZE;
        byRow = new long[words * Long.SIZE][blocks];
        long[] square = new long[Long.SIZE];
        for (int word = 0; word < words; word++) {
            for (int block = 0; block < blocks; block++) {
                for (int i = 0; i < Long.SIZE; i++) {
                    square[i] = sets[(block * Long.SIZE + i) * words + word];
                }
                transpose(square);
                for (int i = 0; i < Long.SIZE; i++) {
                    byRow[word * Long.SIZE + i][block] = square[i];
                }
            }
        }
    }

    /** Swaps the two off-diagonal quarters of the square of bits, then those of each quarter, and so on. */
    private static void transpose(long[] square) {
        long low = 0xFFFFFFFFL;
        for (int half = Long.SIZE / 2; half > 0; half /= 2, low ^= low << half) {
            for (int i = 0; i < Long.SIZE; i = (i + half + 1) & ~half) {
                long differing = ((square[i] >>> half) ^ square[i + half]) & low;
                square[i] ^= differing << half;
                square[i + half] ^= differing;
            }
        }
    }
}
