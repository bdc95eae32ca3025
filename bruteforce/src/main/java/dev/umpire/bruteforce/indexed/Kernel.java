package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;

/**
 * A game's moves, compiled into the loops that solve them. Each takes a point and its number in the box. An error
 * in the rules comes out as a {@link Declined} or as any exception that {@link #isRuleError} accepts.
 */
public interface Kernel {
    /** In place of a value: the kernel has stopped, and the {@link Recursion} says why. */
    long PAUSED = Long.MIN_VALUE;

    int STEPS_AN_ERROR = 400;

    /**
     * What a kernel's cells and axes are like.
     *
     * @param endsInTurn whether the last axis is the turn, which is 0 or 1
     * @param nearAxes bit i says that the kernel takes coordinate i to be within {@link Box#NEAR}
     * @param fillsBox whether a box has few points that stand for no position
     * @param alternates whether every move passes the turn
     */
    record Shape(CellType type, int axes, boolean endsInTurn, long nearAxes, boolean fillsBox, boolean alternates) {
        /** The axes but for the turn. */
        public int plainAxes() {
            return endsInTurn ? axes - 1 : axes;
        }

        void check(int axis, long coordinate) {
            if ((nearAxes >>> axis & 1) != 0 && (coordinate < -Box.NEAR || coordinate > Box.NEAR)) {
                throw new Declined(Declined.Reason.COORDINATE);
            }
        }
    }

    /** Lets go of the cells. */
    void detach();

    /** From now on, reads and writes these cells. */
    void attach(CellTable cells, Recursion recursion);

    /** Solves an unsolved point depth first, or returns {@link #PAUSED}. */
    long search(long[] point, long index, int depth);

    /**
     * Goes along the last plain axis, for both turns, and solves each cell whose moves are all solved. The cells are
     * dense. Returns how many it left unsolved. If it throws, {@link Recursion#swept} is how many points it had passed.
     */
    int sweep(long[] point, int index, int count, int direction);

    /**
     * Finds the <em>interior</em> of a point's row: the least and greatest coordinate, on the last plain axis, at which
     * {@link #sweepInside} may be used. Returns false if there is none for a sweep in this direction.
     */
    default boolean findInside(long[] point, int direction, long[] ends) {
        return false;
    }

    /** A quicker {@link #sweep} of points in the interior. It stops at one that it cannot solve, and returns how many it did. */
    default int sweepInside(long[] point, int index, int count) {
        return 0;
    }

    /** The outcome or score of a point at which play ends, and otherwise {@link #PAUSED}. */
    long ending(long[] point);

    /**
     * Adds some rules' moves to the list, whether or not play ends at the point. With the index -1 the point may be
     * anywhere, and every move is listed as if it left the box.
     *
     * @param rules a bit for each entry of {@link #axesByRule}
     */
    void list(long[] point, long index, long rules, Successors out);

    /** For each rule, a bit for each plain axis that it reads or changes. The 64th entry stands for all later rules too. */
    long[] axesByRule();

    /** The outcome for a player with no move. */
    int whenStuck();

    /** Whether an exception means that an expression of the rules has no value. */
    boolean isRuleError(RuntimeException thrown);

    /** Charges for an error of the rules in a cell that play may never reach, and throws anything else on. */
    default void allowFor(RuntimeException thrown, Budget budget) {
        if (!isRuleError(thrown)) {
            throw thrown;
        }
        budget.spend(STEPS_AN_ERROR);
    }
}
