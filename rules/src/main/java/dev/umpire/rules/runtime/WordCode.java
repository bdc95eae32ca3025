package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.indexed.Declined;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import java.util.Arrays;
import java.util.Optional;

/**
 * Packs a short sequence into one word. Each element gets the same few bits, from the low end, and a single 1 above
 * them marks the length. A list's element is written as its distance from the least, and a letter as its place in an
 * alphabet. A grid is its rows end to end. Whatever does not fit throws {@link Declined}.
 */
public final class WordCode {
    /** The most bits that the elements may take together, so that the word is a coordinate. */
    public static final int ROOM = 61;

    private final int bits;
    private final long least;

    /** Ascending, and empty for a list of ints. */
    private final long[] letters;

    private final boolean isText;

    /** How many of the codes are in use. */
    private final long radix;

    private WordCode(long radix, long least, long[] letters, boolean isText) {
        this.radix = radix;
        bits = bitsFor(radix - 1);
        this.least = least;
        this.letters = letters;
        this.isText = isText;
    }

    /** For so many ints in a row. */
    public static WordCode ofInts(long least, long count) {
        return new WordCode(count, least, new long[0], false);
    }

    public static WordCode ofLetters(long[] ascending) {
        return new WordCode(ascending.length, 0, ascending, true);
    }

    /** How many bits it takes to write every number from 0 to this one. */
    public static int bitsFor(long greatest) {
        return Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(Math.max(0, greatest)));
    }

    public int bits() {
        return bits;
    }

    public long least() {
        return least;
    }

    public long radix() {
        return radix;
    }

    /** A numbering of the words, if it is tighter than their own and might let those of this length fit in an array. */
    public Optional<WordRanks> ranks(long length) {
        return radix > 1
                        && radix <= mask()
                        && bits <= WordRanks.CHUNK_BITS
                        && Math.pow((double) radix, (double) length) <= Integer.MAX_VALUE
                ? Optional.of(new WordRanks(bits, (int) radix))
                : Optional.empty();
    }

    public long mask() {
        return (1L << bits) - 1;
    }

    public long[] letters() {
        return letters.clone();
    }

    public boolean isText() {
        return isText;
    }

    /** An element's code, or a negative number if it has none. */
    public long find(long element) {
        if (isText) {
            for (int i = 0; i < letters.length; i++) {
                if (letters[i] == element) {
                    return i;
                }
            }
            return -1;
        }
        return element >= least && element < least + radix ? element - least : -1;
    }

    public long encode(long element) {
        long code = find(element);
        if (code < 0) {
            throw new Declined(Declined.Reason.ELEMENT, element);
        }
        return code;
    }

    public long decode(long code) {
        return isText ? letters[(int) code] : least + code;
    }

    /** The word of elements that take this many bits in all. */
    public static long marked(long elements, long size) {
        if (size > ROOM) {
            throw new Declined(Declined.Reason.LENGTH, size);
        }
        return elements | 1L << size;
    }

    /** How many bits a word's elements take. */
    public static int size(long word) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(word);
    }

    public long pack(long[] sequence) {
        long word = marked(0, (long) sequence.length * bits);
        for (int i = 0; i < sequence.length; i++) {
            word |= encode(sequence[i]) << (i * bits);
        }
        return word;
    }

    /** Every row must have this width. */
    public long pack(Value grid, long height, long width) {
        long word = marked(0, height * width * bits);
        boolean hasShape = grid.length() == height;
        for (int row = 0; hasShape && row < height; row++) {
            long[] cells = grid.at(row).shared();
            hasShape = cells.length == width;
            for (int column = 0; hasShape && column < width; column++) {
                word |= encode(cells[column]) << ((row * width + column) * bits);
            }
        }
        if (!hasShape) {
            throw new Declined(Declined.Reason.UNSUITED);
        }
        return word;
    }

    /** The first elements of a word, which need have no mark. */
    public long[] unpack(long word, long length) {
        long[] sequence = new long[(int) length];
        Arrays.setAll(sequence, i -> decode(word >>> (i * bits) & mask()));
        return sequence;
    }

    public Value unpack(long word, long height, long width) {
        Value[] rows = new Value[(int) height];
        Arrays.setAll(
                rows,
                row -> Value.sharing(isText ? Type.TEXT : Type.LIST, unpack(word >>> (row * width * bits), width)));
        return Value.sharing(false, rows);
    }

    /** By insertion, since a move leaves a bag nearly sorted. It is static so that the bits are a constant to the JIT. */
    public static long sorted(long word, int bits) {
        long mask = (1L << bits) - 1;
        long result = word;
        long greatest = word & mask;
        for (int at = bits, size = size(word); at < size; at += bits) {
            long element = word >>> at & mask;
            if (element >= greatest) {
                greatest = element;
                continue;
            }
            int to = at - bits;
            while (to > 0 && (result >>> (to - bits) & mask) > element) {
                to -= bits;
            }
            long passed = (1L << at) - (1L << to);
            result = (result & ~(passed | mask << at)) | (result & passed) << bits | element << to;
        }
        return result;
    }

    @Override
    public String toString() {
        return radix + " codes from " + least + Arrays.toString(letters);
    }
}
