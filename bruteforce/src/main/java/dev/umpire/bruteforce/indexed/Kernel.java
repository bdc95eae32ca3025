package dev.umpire.bruteforce.indexed;

/**
 * A game's moves, compiled into the three loops that solve them. Each takes a point and its number in the box. An error
 * in the rules comes out as a {@link Declined} or as any exception that {@link #isRuleError} accepts.
 */
public interface Kernel {
    /** In place of a value: the kernel has stopped, and the {@link Recursion} says why. */
    long PAUSED = Long.MIN_VALUE;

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
     * Adds a point's moves to the list, or returns the outcome of its ending. Otherwise it returns {@link #PAUSED}. With
     * the index -1 the point may be anywhere, and every move is listed as if it left the box.
     */
    long list(long[] point, long index, Successors out);

    /** The outcome for a player with no move. */
    int whenStuck();

    /** Whether an exception means that an expression of the rules has no value. */
    boolean isRuleError(RuntimeException thrown);
}
