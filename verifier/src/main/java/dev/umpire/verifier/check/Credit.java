package dev.umpire.verifier.check;

import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.ValueSource;
import dev.umpire.verifier.Verdict;
import java.util.function.Supplier;

/** Names the solver that a verdict rests on. */
final class Credit {
    private Credit() {}

    /** The verdict of a search, with {@link ValueSource#FAST} as its method if the fast solver gave it a value. */
    static Verdict credited(Arena arena, Supplier<Verdict> search) {
        long before = arena.oracle().fastAnswers();
        Verdict verdict = search.get();
        if (arena.oracle().fastAnswers() == before) {
            return verdict;
        }
        if (verdict instanceof Verdict.Proved proved) {
            return new Verdict.Proved(
                    proved.cases(), ValueSource.FAST, proved.range(), proved.proof(), proved.certificate());
        }
        if (verdict instanceof Verdict.Holds holds) {
            return new Verdict.Holds(holds.cases(), ValueSource.FAST, holds.range(), holds.whyNotProved());
        }
        if (verdict instanceof Verdict.Refuted refuted) {
            return new Verdict.Refuted(refuted.cases(), ValueSource.FAST, refuted.counterexample());
        }
        var undecided = (Verdict.Undecided) verdict;
        return new Verdict.Undecided(undecided.cases(), ValueSource.FAST, undecided.reason(), undecided.play());
    }
}
