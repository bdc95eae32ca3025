package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Script;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.prover.translate.Check;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Coordinates;
import dev.umpire.prover.translate.Measure;
import dev.umpire.prover.translate.Valuation;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.FileClaim;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The way from Grundy values that are known by other means than induction to a claim, or to a false case of it. */
public final class Deduction {
    private final Arena arena;
    private final FileClaim claim;
    private final Ledger ledger;
    private final Conclusion conclusion;
    private final Suspects suspects;

    /**
     * Translates the claim, or throws {@link OutOfReach}.
     *
     * @param value the Grundy value of a position in the domain
     * @param domain whether a position is in it
     */
    public Deduction(
            Arena arena,
            FileClaim claim,
            Session session,
            Names names,
            Function<List<Formula>, Formula> value,
            Function<List<Formula>, Formula> domain) {
        this.arena = arena;
        this.claim = claim;
        ledger = new Ledger(session);
        conclusion = new Conclusion(
                claim,
                new ClaimFormulas(
                        arena.rules(),
                        claim,
                        names,
                        new Valuation(new Coordinates(arena.rules().mechanics(), names), Measure.GRUNDY, value)),
                domain,
                "the period");
        suspects = new Suspects(session, statement());
    }

    public ClaimFormulas statement() {
        return conclusion.statement;
    }

    /** Puts into the certificate the scripts that the values rest on. */
    public void restOn(List<Script> scripts) {
        scripts.forEach(ledger::add);
    }

    /** That nothing goes wrong at the claim's symbols: no error, no position outside the domain, and no false case. */
    public Formula truth() {
        return Logic.and(
                Check.all(statement().checks()),
                conclusion.covered(),
                Logic.implies(statement().cases(), statement().condition()));
    }

    /** Has Z3 prove the whole claim. Empty if it did, and otherwise why not. */
    public Optional<String> conclude() {
        try {

            conclusion.prove(ledger, suspects);
            return Optional.empty();
        } catch (Ledger.NotShown failure) {
            return Optional.of(failure.reason());
        } catch (OutOfReach e) {
            return Optional.of(e.reason());
        }
    }

    /** Decides an obligation. One that is valid joins the certificate. */
    public Decision decide(Obligation obligation) {
        return ledger.attempt(obligation);
    }

    /** Notes a case that seems to fail, and whether the claim is proved true for all smaller values of its symbols. */
    public void suspect(Decision.Broken values, boolean isLeast) {
        if (isLeast && conclusion.isOrderedBySymbols()) {
            suspects.addFirst(statement(), values);
        } else {
            suspects.add(statement(), values);
        }
    }

    /** The first suspected case that evaluation confirms to be false, or else this reason. */
    public ProofResult refute(long steps, String method, String reason) {
        return new Confirmation(arena, claim).search(suspects, steps, () -> method, reason);
    }

    /** The proof that was made, with some notes for the head of its certificate. */
    public ProofResult.Proof proof(String method, String words, List<String> notes) {
        List<String> heading = Heading.of(arena.rules(), claim, words, statement());
        heading.addAll(notes);
        return new ProofResult.Proof(method, words, ledger.certificate(heading));
    }
}
