package dev.umpire.prover.proof;

import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import java.util.Optional;

/** One way to settle a claim for every case within the true limits. It belongs to one arena, and to its thread. */
public interface Prover {
    /** False if it seldom settles claims about these rules. It is then tried after the provers that often do. */
    default boolean suits(Rules rules) {
        return true;
    }

    /**
     * Tries a claim that is known to have a case. The result is the same on every run, and is empty if this prover has
     * nothing to say of such a claim.
     *
     * @param effort the steps that search may spend on a claim
     * @throws OutOfReach with the reason why there is no proof
     */
    Optional<ProofResult> attempt(FileClaim claim, long effort);
}
