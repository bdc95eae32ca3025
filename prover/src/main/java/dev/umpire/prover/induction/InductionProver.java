package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Session;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.prover.proof.Prover;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Claim;
import java.util.Optional;

/** Proves a claim by induction over the positions of the game. */
public final class InductionProver implements Prover {
    private final Arena arena;

    public InductionProver(Arena arena) {
        this.arena = arena;
    }

    /** Z3 is loaded only if the claim and the rules can be put to it. */
    @Override
    public Optional<ProofResult> attempt(Claim claim, long effort) {
        try (var session = new Session(Session.ALLOWANCE)) {
            return Optional.of(new InductionAttempt(arena, claim, session).run(effort / 2));
        }
    }
}
