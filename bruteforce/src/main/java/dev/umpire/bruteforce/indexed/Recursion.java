package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import org.jspecify.annotations.Nullable;

/**
 * What a kernel shares with its solver. The kernel recurses on the thread's stack, so it pauses, returning all the way
 * out, whenever the table must change or the stack gets deep. What it had solved stays solved.
 */
public final class Recursion {
    /** How deep a kernel recurses. */
    public static final int DEEPEST = 1024;

    /**
     * After a pause for depth, search goes on from this far down, not from the deepest point. Then it cannot pause
     * again without going as far once more, which pays for the way back.
     */
    static final int RESUMED = DEEPEST / 2;

    /** How many more points the kernel may enter. */
    public long fuel;

    /** See {@link Kernel#sweep}. */
    public int swept;

    public final Rays rays;

    /** The point outside the box that caused the pause, if one did. */
    long @Nullable [] escape;

    boolean isTooDeep;

    /** The number of the point at depth {@link #RESUMED}. */
    long halfway;

    Recursion(Kernel kernel, Budget budget) {
        rays = new Rays(kernel, budget);
    }

    /** Pauses because a move leaves the box. */
    public long escape(long[] point) {
        escape = point;
        return Kernel.PAUSED;
    }

    /** Pauses because of the depth or the fuel. */
    public long pause(int depth) {
        isTooDeep = depth > DEEPEST;
        return Kernel.PAUSED;
    }

    /** Passes a pause on from the point with this number. */
    public long unwind(long index, int depth) {
        if (depth == RESUMED) {
            halfway = index;
        }
        return Kernel.PAUSED;
    }
}
