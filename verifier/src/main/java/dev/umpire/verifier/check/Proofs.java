package dev.umpire.verifier.check;

import dev.umpire.prover.induction.Finding;
import dev.umpire.prover.induction.Prover;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.prover.periods.PeriodProof;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Claim;
import dev.umpire.verifier.Verdict;
import java.util.Optional;
import java.util.function.Supplier;

/** Hands a claim that search has not settled to the prover. */
final class Proofs {
    private final Arena arena;
    private final Diagnostics diagnostics;

    /** An error that a failed proof leads search to joins these diagnostics. */
    Proofs(Arena arena, Diagnostics diagnostics) {
        this.arena = arena;
        this.diagnostics = diagnostics;
    }

    /**
     * The verdict after an attempt at a proof.
     *
     * @param searched what search said, without meeting an error
     * @param effort the steps that search may spend on a claim; half go to a case at which the proof fails
     */
    Verdict strengthen(Claim claim, Verdict searched, long effort) {
        if (searched instanceof Verdict.Proved || searched instanceof Verdict.Refuted) {
            return searched;
        }
        // Induction seldom settles a game that splits, and says more than a table about one that does not.
        Supplier<Optional<Finding>> period = () -> PeriodProof.attempt(arena, claim, effort);
        boolean splits = arena.rules().mechanics().splits();
        Optional<Finding> periodic = splits ? period.get() : Optional.empty();
        if (periodic.isEmpty() || periodic.get() instanceof Finding.Nothing) {
            long before = HeapOracle.answered(arena);
            Finding inductive = Prover.attempt(arena, claim, effort / 2);
            String solver = HeapOracle.answered(arena) == before ? "search" : HeapOracle.METHOD;
            if (inductive instanceof Finding.Nothing && !splits) {
                periodic = period.get();
            }
            if (periodic.isEmpty() || !(inductive instanceof Finding.Nothing)) {
                return verdict(claim, searched, inductive, solver + ", where a proof failed");
            }
        }
        return verdict(claim, searched, periodic.get(), PeriodProof.METHOD);
    }

    private Verdict verdict(Claim claim, Verdict searched, Finding finding, String refutedBy) {
        if (finding instanceof Finding.Proof proof) {
            String range = searched instanceof Verdict.Holds holds ? holds.range() : "the first in order";
            return new Verdict.Proved(
                    searched.cases(), proof.method(), range, proof.words(), Optional.of(proof.certificate()));
        }
        if (finding instanceof Finding.FalseCase found) {
            return new Verdict.Refuted(
                    searched.cases() + 1,
                    refutedBy,
                    Refutation.of(arena, claim, found.bindings(), found.values(), found.smallest()));
        }
        if (finding instanceof Finding.Undefined found) {
            String reason = diagnostics.stoppedBy(found.error(), claim, found.values());
            return new Verdict.Undecided(
                    searched.cases(), searched.method(), reason + ", where a proof failed", Optional.empty());
        }
        Optional<String> reason = Optional.of(((Finding.Nothing) finding).reason());
        return searched instanceof Verdict.Holds holds
                ? new Verdict.Holds(holds.cases(), holds.method(), holds.range(), reason)
                : searched;
    }
}
