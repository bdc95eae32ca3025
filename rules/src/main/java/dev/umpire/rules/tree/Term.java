package dev.umpire.rules.tree;

/** What a claim may ask of a position. */
public enum Term {
    /** Whether the player to move wins. */
    WINS(ValueType.BOOL),
    /** A player, or a draw. */
    WINNER(ValueType.PLAYER),
    SCORE(ValueType.INT),
    GRUNDY(ValueType.INT),
    /** What best play ends with, under {@code maximise} or {@code minimise}. */
    RESULT(ValueType.INT),
    /** How many moves are left if the winner hurries and the loser stalls. */
    REMOTENESS(ValueType.INT);

    @SuppressWarnings("ImmutableEnumChecker") // A type never changes.
    private final ValueType type;

    Term(ValueType type) {
        this.type = type;
    }

    ValueType type() {
        return type;
    }
}
