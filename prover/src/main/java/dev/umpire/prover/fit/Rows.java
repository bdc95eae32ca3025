package dev.umpire.prover.fit;

import java.util.function.IntPredicate;

/** Sets of a sample's rows, as arrays of bits. All sets of one sample have the same length. */
final class Rows {
    private Rows() {}

    static long[] none(int rows) {
        return new long[(rows + Long.SIZE - 1) / Long.SIZE];
    }

    static long[] where(int rows, IntPredicate test) {
        long[] set = none(rows);
        for (int row = 0; row < rows; row++) {
            set[row >> 6] |= (test.test(row) ? 1L : 0L) << row;
        }
        return set;
    }

    static long[] both(long[] a, long[] b) {
        long[] set = new long[a.length];
        for (int i = 0; i < set.length; i++) {
            set[i] = a[i] & b[i];
        }
        return set;
    }

    static long[] without(long[] a, long[] b) {
        long[] set = new long[a.length];
        for (int i = 0; i < set.length; i++) {
            set[i] = a[i] & ~b[i];
        }
        return set;
    }

    static boolean isWithin(long[] part, long[] whole) {
        for (int i = 0; i < part.length; i++) {
            if ((part[i] & ~whole[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    static int count(long[] set) {
        int count = 0;
        for (long word : set) {
            count += Long.bitCount(word);
        }
        return count;
    }

    static int[] list(long[] set) {
        int[] rows = new int[count(set)];
        int count = 0;
        for (int i = 0; i < set.length; i++) {
            for (long word = set[i]; word != 0; word &= word - 1) {
                rows[count++] = i * Long.SIZE + Long.numberOfTrailingZeros(word);
            }
        }
        return rows;
    }
}
