package dev.umpire.rules.play;

import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.runtime.Position;

/** Where an arena gets the values of positions: from search, or where it can from a faster solver. */
public interface ValueSource extends Oracle {
    /** The method of a verdict that rests on values from the faster solver. */
    String FAST = "heap solver";

    /** A line of best play from a position. */
    Line bestPlay(Position start);

    /** How many values have come from the faster solver. */
    default long fastAnswers() {
        return 0;
    }
}
