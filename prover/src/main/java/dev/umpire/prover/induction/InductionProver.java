package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Session;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.prover.proof.Prover;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import java.util.Optional;
import java.util.OptionalInt;

/** Proves a claim by induction over the positions of the game. */
public final class InductionProver implements Prover {
    private final Arena arena;

    public InductionProver(Arena arena) {
        this.arena = arena;
    }

    @Override
    public boolean suits(Rules rules) {
        return !LengthsProver.isShort(rules);
    }

    /** Z3 is loaded only if the claim and the rules can be put to it. */
    @Override
    public Optional<ProofResult> attempt(FileClaim claim, long effort) {
        try (var session = new Session(Session.ALLOWANCE)) {
            var attempt = new InductionAttempt(arena, claim, new Ledger(session), OptionalInt.empty());
            return Optional.of(attempt.prove().map(attempt::proof).orElseGet(() -> attempt.refute(effort / 2)));
        }
    }
}
