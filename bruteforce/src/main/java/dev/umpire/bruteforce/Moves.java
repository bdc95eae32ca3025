package dev.umpire.bruteforce;

/**
 * Receives the moves of one position, with no allocation for each.
 *
 * <p>Methods that complete a move return true when the solver has seen enough. The game may then return at once;
 * one that carries on is slower but still right.
 */
public abstract class Moves {
    private final long[] few = new long[3];

    Moves() {}

    /** A move to the position held in the first {@code length} numbers of {@code next}, which is not kept. */
    public abstract boolean to(long[] next, int length);

    /** A move in a game of width 1. */
    public boolean to(long first) {
        few[0] = first;
        return to(few, 1);
    }

    /** A move in a game of width 2. */
    public boolean to(long first, long second) {
        few[0] = first;
        few[1] = second;
        return to(few, 2);
    }

    /** A move in a game of width 3. */
    public boolean to(long first, long second, long third) {
        few[0] = first;
        few[1] = second;
        few[2] = third;
        return to(few, 3);
    }

    /** In a {@link Convention#SCORING} game, the next move gains its player these points. */
    public void gain(long points) {
        throw new IllegalStateException("only a SCORING game may gain points");
    }

    /** In a {@link Convention#SPLITTING} game, one part of the move that the next {@link #split()} completes. */
    public void part(long[] part, int length) {
        throw new IllegalStateException("only a SPLITTING game may split");
    }

    /** A move to the sum of the parts given since the last move; there may be none. */
    public boolean split() {
        throw new IllegalStateException("only a SPLITTING game may split");
    }

    /** A move to the sum of two parts, in a game of width 1. */
    public boolean split(long left, long right) {
        few[0] = left;
        part(few, 1);
        few[0] = right;
        part(few, 1);
        return split();
    }

    /** The game is over, with this result for the player to move. No move may be given. */
    public void end(Outcome outcome) {
        throw new IllegalStateException("this kind of game cannot end in a " + outcome);
    }

    /** A {@link Convention#SCORING} game is over, and worth this to the player to move. No move may be given. */
    public void payoff(long points) {
        throw new IllegalStateException("only a SCORING game has a payoff");
    }

    /** The moves that follow come from the rule with this number. Only reports use it. */
    public void rule(int number) {}
}
