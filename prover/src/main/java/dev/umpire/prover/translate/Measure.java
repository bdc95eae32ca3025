package dev.umpire.prover.translate;

import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Term;

/** What the value of a position is. */
public enum Measure {
    /** 1, 0 or -1, as the player to move wins, draws or loses. */
    OUTCOME,
    SCORE,
    GRUNDY;

    /** The least that answers all of a claim's questions. */
    public static Measure of(FileClaim claim, Mechanics mechanics) {
        if (mechanics.isScoring()) {
            return SCORE;
        }
        for (Expr expr : claim.within()) {
            if (expr instanceof Expr.Query query
                    && (query.term() == Term.GRUNDY || query.place().sum().isPresent())) {
                return GRUNDY;
            }
        }
        return mechanics.splits() || Elementwise.list(mechanics).isPresent() ? GRUNDY : OUTCOME;
    }
}
