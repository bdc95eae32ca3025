package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.indexed.CellType;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;

/** Turns the value that search finds for a position into the value of a term. */
public final class TermValues {
    private final CellType usual;

    /** The result as a multiple of the first player's score. */
    private final int resultSign;

    public TermValues(Mechanics mechanics) {
        // A sum may not loop even if it has one part, and only Grundy values look for every loop.
        usual = mechanics.splits() || mechanics.sum().isPresent()
                ? CellType.GRUNDY_BYTE
                : mechanics.isScoring() ? CellType.SCORE_SHORT : CellType.OUTCOME;
        resultSign = mechanics.goal().map(goal -> goal.sign(0)).orElse(1);
    }

    /** The narrowest type of what is searched for, for any term but {@code grundy}. */
    public CellType usual() {
        return usual;
    }

    public long of(Term term, long value, int turn) {
        if (term == Term.WINS) {
            return outcome(usual, value) / CellType.WIN;
        }
        if (term == Term.WINNER) {
            long outcome = outcome(usual, value);
            return outcome == CellType.DRAW ? Rules.DRAW : outcome == CellType.WIN ? turn : 1 - turn;
        }
        return term == Term.RESULT ? value * resultSign * (1 - 2 * turn) : value;
    }

    /** Replaces each of the first so many values by what {@link #of} makes of it. */
    void convert(Term term, long[] values, int count, int turn) {
        if (term == Term.WINS) {
            long bestLoss = usual == CellType.OUTCOME ? CellType.DRAW : 0;
            for (int i = 0; i < count; i++) {
                values[i] = (bestLoss - values[i]) >>> 63;
            }
        } else if (term == Term.WINNER || term == Term.RESULT) {
            for (int i = 0; i < count; i++) {
                values[i] = of(term, values[i], turn);
            }
        }
    }

    /** What a value of this type means for the player to move, as {@link CellType#OUTCOME} numbers it. */
    public static long outcome(CellType type, long value) {
        return type == CellType.OUTCOME ? value : type.isScore() ? Long.signum(value) + 1L : 2L * Long.signum(value);
    }
}
