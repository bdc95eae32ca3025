package dev.umpire.rules.runtime;

/** Words that hold a few bits for each pass of a loop, from the low end. Each such group of bits is a <em>lane</em>. */
public final class Lanes {
    private Lanes() {}

    /** A packed sequence's elements from this index on, which may be negative. */
    public static long from(long word, long first, int bits) {
        // If the shift wraps round, every lane is outside, and its contents do not matter.
        return first >= 0 ? word >>> (first * bits) : word << (-first * bits);
    }

    /** All bits of the lanes whose indices, counted from the first, are not within the length. */
    public static long outside(long first, long length, int bits) {
        return first <= -Long.SIZE || first >= Long.SIZE
                ? -1
                : firstLanes(-first, bits) | ~firstLanes(length - first, bits);
    }

    /** A word in which the low bit of each lane says whether that lane is not 0. Other bits mean nothing. */
    public static long nonZero(long lanes, int bits) {
        long any = lanes;
        for (int bit = 1; bit < bits; bit++) {
            any |= lanes >>> bit;
        }
        return any;
    }

    /** A word with 1 in each lane. */
    public static long ones(int bits) {
        long ones = 0;
        for (int at = 0; at < Long.SIZE; at += bits) {
            ones |= 1L << at;
        }
        return ones;
    }

    private static long firstLanes(long count, int bits) {
        return count <= 0 ? 0 : count * bits >= Long.SIZE ? -1 : (1L << (count * bits)) - 1;
    }
}
