package dev.umpire.verifier.check;

import dev.umpire.prover.Provers;
import dev.umpire.prover.automata.AutomatonProver;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.Verdict;
import java.util.Optional;

/** Hands a claim that search has not settled to the provers. */
final class Proofs {
    private final Provers provers;
    private final Arena arena;
    private final Diagnostics diagnostics;

    /** An error that a failed proof leads search to joins these diagnostics. */
    Proofs(Provers provers, Diagnostics diagnostics) {
        this.provers = provers;
        arena = provers.arena();
        this.diagnostics = diagnostics;
    }

    /**
     * The verdict after an attempt at a proof.
     *
     * @param searched what search said, without meeting an error
     * @param effort the steps that search may spend on a claim; half go to a case at which the proof fails
     */
    Verdict strengthen(FileClaim claim, Verdict searched, long effort) {
        if (searched instanceof Verdict.Proved || searched instanceof Verdict.Refuted) {
            return searched;
        }
        ProofResult finding = provers.attempt(claim, searched.cases() > 0, effort);
        if (finding instanceof ProofResult.Proof proof) {
            String range = searched instanceof Verdict.Holds holds ? holds.range() : "the first in order";
            Optional<String> certificate = Optional.of(proof.certificate());
            return proof.method().equals(AutomatonProver.METHOD)
                    ? new Verdict.Proved(
                            searched.cases(), proof.method(), range, proof.words(), Optional.empty(), certificate)
                    : new Verdict.Proved(searched.cases(), proof.method(), range, proof.words(), certificate);
        }
        if (finding instanceof ProofResult.FalseCase found) {
            return new Verdict.Refuted(searched.cases() + 1, found.method(), counterexample(claim, found));
        }
        if (finding instanceof ProofResult.Undefined found) {
            String reason = diagnostics.stoppedBy(found.error(), claim, found.values());
            return new Verdict.Undecided(
                    searched.cases(), searched.method(), reason + ", where a proof failed", Optional.empty());
        }
        Optional<String> reason = Optional.of(((ProofResult.Nothing) finding).reason());
        return searched instanceof Verdict.Holds holds
                ? new Verdict.Holds(holds.cases(), holds.method(), holds.range(), reason)
                : searched;
    }

    private Counterexample counterexample(FileClaim claim, ProofResult.FalseCase found) {
        Counterexample told = arena.answering(
                found.source().orElse(arena.oracle()),
                () -> Refutation.of(arena, claim, found.bindings(), found.values(), found.smallest(), true));
        return found.source().isEmpty()
                ? told
                : new Counterexample(
                        told.values(),
                        told.smallest(),
                        told.reason() + ", by " + found.method() + " in place of search",
                        told.play(),
                        told.replay());
    }
}
