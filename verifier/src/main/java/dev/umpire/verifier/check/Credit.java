package dev.umpire.verifier.check;

import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.rules.play.Arena;
import dev.umpire.verifier.Verdict;
import java.util.function.Supplier;

/** Names the solver that a verdict rests on. */
public final class Credit {
    private Credit() {}

    /** The verdict of a search, with {@link HeapOracle#METHOD} as its method if the fast solver gave it a value. */
    public static Verdict credited(Arena arena, Supplier<Verdict> search) {
        long before = HeapOracle.answered(arena);
        Verdict verdict = search.get();
        if (HeapOracle.answered(arena) == before) {
            return verdict;
        }
        if (verdict instanceof Verdict.Proved proved) {
            return new Verdict.Proved(
                    proved.cases(), HeapOracle.METHOD, proved.range(), proved.proof(), proved.certificate());
        }
        if (verdict instanceof Verdict.Holds holds) {
            return new Verdict.Holds(holds.cases(), HeapOracle.METHOD, holds.range(), holds.whyNotProved());
        }
        if (verdict instanceof Verdict.Refuted refuted) {
            return new Verdict.Refuted(refuted.cases(), HeapOracle.METHOD, refuted.counterexample());
        }
        var undecided = (Verdict.Undecided) verdict;
        return new Verdict.Undecided(undecided.cases(), HeapOracle.METHOD, undecided.reason(), undecided.play());
    }
}
