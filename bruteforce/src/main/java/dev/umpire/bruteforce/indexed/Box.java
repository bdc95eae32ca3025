package dev.umpire.bruteforce.indexed;

import java.util.Arrays;

/** A range on each axis. Its points are numbered from 0, with the last axis changing fastest. It never changes. */
public final class Box {
    /** A kernel may assume that no coordinate is further from zero than this, and so drop checks for overflow. */
    public static final long NEAR = 1 << 29;

    /** No coordinate is further from zero than this, and no box has more points. */
    public static final long FARTHEST = (1L << 62) - 1;

    private final long[] low;
    private final long[] high;
    private final long[] stride;
    private final long volume;

    /** Both ends are included. Throws {@link Declined} past {@link #FARTHEST}. */
    Box(long[] low, long[] high) {
        this.low = low.clone();
        this.high = high.clone();
        stride = new long[low.length];
        long points = 1;
        for (int axis = low.length - 1; axis >= 0; axis--) {
            if (low[axis] < -FARTHEST || high[axis] > FARTHEST || extent(axis) > FARTHEST / points) {
                throw new Declined(Declined.Reason.UNSUITED);
            }
            stride[axis] = points;
            points *= extent(axis);
        }
        volume = points;
    }

    public long low(int axis) {
        return low[axis];
    }

    public long high(int axis) {
        return high[axis];
    }

    public long extent(int axis) {
        return high[axis] - low[axis] + 1;
    }

    /** How much a point's number grows with this coordinate. */
    public long stride(int axis) {
        return stride[axis];
    }

    int axes() {
        return low.length;
    }

    long volume() {
        return volume;
    }

    /** A point's number, or -1 if it is outside. */
    long index(long[] point) {
        long index = 0;
        for (int axis = 0; axis < low.length; axis++) {
            if (point[axis] < low[axis] || point[axis] > high[axis]) {
                return -1;
            }
            index += (point[axis] - low[axis]) * stride[axis];
        }
        return index;
    }

    /** Writes the point with this number, and returns it. */
    long[] point(long index, long[] into) {
        long rest = index;
        for (int axis = 0; axis < low.length; axis++) {
            long offset = rest / stride[axis];
            into[axis] = low[axis] + offset;
            rest -= offset * stride[axis];
        }
        return into;
    }

    boolean contains(Box other) {
        return index(other.low) >= 0 && index(other.high) >= 0;
    }

    /** The least box that holds both. */
    Box union(Box other) {
        long[] from = low.clone();
        long[] to = high.clone();
        Arrays.setAll(from, axis -> Math.min(low[axis], other.low[axis]));
        Arrays.setAll(to, axis -> Math.max(high[axis], other.high[axis]));
        return new Box(from, to);
    }

    /**
     * A box that also holds the other. A side that must move goes half as far again, so that growing costs little in
     * all. It stops short at zero and below a power of two, where counts and masks tend to end.
     */
    Box grownOver(Box other) {
        long[] from = low.clone();
        long[] to = high.clone();
        for (int axis = 0; axis < low.length; axis++) {
            long least = other.low[axis];
            long most = other.high[axis];
            if (least < low[axis]) {
                long floor = least >= 0 ? 0 : 2 * least + 1;
                from[axis] = Math.min(least, Math.max(floor, low[axis] - extent(axis) / 2));
            }
            if (most > high[axis]) {
                long ceiling = most <= 0 ? 0 : 2 * Long.highestOneBit(most) - 1;
                to[axis] = Math.max(most, Math.min(ceiling, high[axis] + extent(axis) / 2));
            }
        }
        return new Box(from, to);
    }
}
