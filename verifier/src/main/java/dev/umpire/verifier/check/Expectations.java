package dev.umpire.verifier.check;

import dev.umpire.prover.proof.ProofResult;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.verifier.Verdict;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Holds a verdict against what the file expects of it. */
final class Expectations {
    private Expectations() {}

    static ClaimResult judge(Arena arena, FileClaim claim, Verdict verdict) {
        String words = claim.words();
        int line = claim.span().line();
        if (!arena.rules().isStated()) {
            boolean settled = !(verdict instanceof Verdict.Undecided)
                    || claim.meaningless().isPresent();
            return new ClaimResult(claim.name(), words, verdict, Optional.empty(), settled, line);
        }
        return switch (claim.expectation()) {
            case TRUE ->
                new ClaimResult(
                        claim.name(),
                        words,
                        verdict,
                        Optional.empty(),
                        verdict instanceof Verdict.Proved || verdict instanceof Verdict.Holds,
                        line);
            case PROVED ->
                new ClaimResult(
                        claim.name(),
                        words,
                        unlessZ3IsMissing(verdict),
                        Optional.of("proved"),
                        verdict instanceof Verdict.Proved,
                        line);
            case REFUTED -> {
                Map<String, Value> at = new LinkedHashMap<>();
                claim.at()
                        .forEach((variable, value) ->
                                at.put(variable.name(), arena.evaluator().setting(value)));
                boolean met = verdict instanceof Verdict.Refuted refuted
                        && refuted.counterexample().values().entrySet().containsAll(at.entrySet());
                yield new ClaimResult(
                        claim.name(),
                        words,
                        verdict,
                        Optional.of(at.isEmpty() ? "refuted" : "refuted at " + Words.values(at)),
                        met,
                        line);
            }
        };
    }

    /** Where Z3 cannot load, that a claim only holds says nothing against the file. */
    private static Verdict unlessZ3IsMissing(Verdict verdict) {
        if (verdict instanceof Verdict.Holds holds
                && holds.whyNotProved().orElse("").startsWith(ProofResult.Nothing.NO_Z3)) {
            String reason = holds.whyNotProved().orElseThrow() + "; " + Words.count(holds.cases(), "case") + " held: "
                    + holds.range();
            return new Verdict.Undecided(holds.cases(), holds.method(), reason, Optional.empty());
        }
        return verdict;
    }
}
