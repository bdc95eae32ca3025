package dev.umpire.prover.periods;

import dev.umpire.prover.proof.ProofResult;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClaimCases;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.FileClaim;
import java.util.Optional;

/** Tries a claim's cases in order past the caps, which is cheap once a period gives every value. */
final class UncappedSearch {
    private UncappedSearch() {}

    /** The smallest counterexample, if it comes within so many steps and before any error. */
    static Optional<ProofResult> firstFalseCase(Arena arena, FileClaim claim, long steps) {
        try (var cases = new ClaimCases(arena, claim, new Clipping(Caps.NONE))) {
            return arena.budget()
                    .attempt(
                            steps,
                            () -> arena.withinMemory(
                                    () -> cases.until(() -> !arena.isTrue(claim.condition(), cases.bindings()))))
                    .filter(found -> found)
                    .map(found -> new ProofResult.FalseCase(
                            cases.values(), cases.bindings().copy(), true, PeriodProof.METHOD));
        } catch (EvaluationError e) {
            return Optional.empty();
        }
    }
}
