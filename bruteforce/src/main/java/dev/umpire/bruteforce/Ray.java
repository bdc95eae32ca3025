package dev.umpire.bruteforce;

/**
 * Evenly spaced moves: the k-th of them leaves {@code first + k * (last - first) / (count - 1)}. A game fills one in
 * and offers it to a solver's {@link Shortcuts}.
 */
public final class Ray {
    /** Shorter rays are quicker to list. */
    public static final int SHORTEST = 24;

    /** The widest position that a ray may hold. */
    public static final int WIDEST = 3;

    /** Beyond this, differences of coordinates might overflow. */
    private static final long FARTHEST = 1L << 61;

    public final long[] first = new long[WIDEST];
    public final long[] last = new long[WIDEST];
    final long[] step = new long[WIDEST];
    long count;
    /** Where the ray lies in its solver's table, if the solver has looked; see {@link PositionTable#place}. */
    int start;

    int stride;

    /** Completes the ray once its ends are written, and says whether it is one that shortcuts can use. */
    public boolean spans(long moves) {
        count = moves;
        boolean moving = false;
        for (int axis = 0; axis < WIDEST; axis++) {
            if (first[axis] <= -FARTHEST
                    || first[axis] >= FARTHEST
                    || last[axis] <= -FARTHEST
                    || last[axis] >= FARTHEST) {
                return false;
            }
            step[axis] = first[axis] == last[axis] ? 0 : (last[axis] - first[axis]) / (moves - 1);
            moving |= step[axis] != 0;
        }
        return moving && moves < FARTHEST;
    }

    /** The k at which the ray meets the position that starts at this index of the array, or -1. */
    long meets(long[] positions, int start) {
        long k = -1;
        for (int axis = 0; axis < WIDEST; axis++) {
            long at = positions[start + axis];
            if (at < Math.min(first[axis], last[axis]) || at > Math.max(first[axis], last[axis])) {
                return -1;
            }
            if (step[axis] != 0) {
                long here = (at - first[axis]) / step[axis];
                if (first[axis] + here * step[axis] != at || (k >= 0 && here != k)) {
                    return -1;
                }
                k = here;
            }
        }
        return k;
    }
}
