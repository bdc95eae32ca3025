package dev.umpire.judge;

import dev.umpire.judge.program.CannotJudge;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The claims that may answer inputs which search cannot: those that are proved, or those that the user names. */
final class TrustedClaims {
    /** A claim is of use if it answers one of this many inputs from all over the limits. */
    private static final int PROBES = 48;

    private static final long STEPS_TO_PROBE = 200_000_000;

    /** A capped claim is searched however long that takes, which a judge cannot wait for. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Problem problem;
    private final List<Trusted> trusted = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** Whether to allow for draws, in which case {@code not wins} does not name the winner. */
    private BooleanSupplier mayDraw = () -> true;

    private @Nullable Proving proving;

    private record Trusted(Formula formula, String oracle) {}

    private TrustedClaims(Problem problem) {
        this.problem = problem;
    }

    /** Starts to prove the file's claims that give the answer. None is trusted before {@link #awaitProofs}. */
    static TrustedClaims proving(GameFile file, Problem problem) {
        var claims = new TrustedClaims(problem);
        List<Bindings> probes = claims.probes();
        List<Proving.Candidate> useful = problem.arena().rules().claims().stream()
                .filter(claim -> claim.expectation() != Claim.Expectation.REFUTED)
                .map(claim -> new Formula(problem.arena(), claim))
                .filter(formula -> claims.anyProbe(
                        probes, probe -> formula.answer(probe, false).isPresent()))
                .map(formula -> new Proving.Candidate(
                        formula,
                        claims.anyProbe(
                                probes, probe -> !formula.answer(probe, true).equals(formula.answer(probe, false))),
                        claims.isOracle(formula, probes)))
                .toList();
        claims.proving = new Proving(file, useful);
        return claims;
    }

    /** Waits for the proofs, if any are under way, and trusts the claims that have one. */
    void awaitProofs() {
        if (proving == null) {
            return;
        }
        Optional<Proving.Outcome> outcome = proving.await(PATIENCE);
        proving = null;
        if (outcome.isEmpty()) {
            notes.add("The claims were not settled in " + PATIENCE.toSeconds()
                    + " s, so only what search can solve was tried.");
            return;
        }
        List<String> holding = new ArrayList<>();
        boolean hasNoDraws = outcome.get().hasNoDraws();
        mayDraw = () -> !hasNoDraws;
        outcome.get().verdicts().forEach((candidate, verdict) -> {
            if (verdict instanceof Verdict.Proved) {
                trust(candidate.formula(), verdict);
                if (candidate.needsNoDraws() && !hasNoDraws) {
                    notes.add("A draw could not be ruled out, so `"
                            + candidate.formula().claim().name() + "` answered only where it says who wins.");
                }
            } else if (verdict instanceof Verdict.Holds && candidate.canBeNamed()) {
                holding.add(candidate.formula().claim().name());
            }
        });
        if (isEmpty()) {
            notes.add("No proved claim gives the answer, so only what search can solve was tried.");
        }
        if (isEmpty() && !holding.isEmpty()) {
            notes.add(
                    "To try the true limits on the word of a claim that holds: --against " + String.join(",", holding));
        }
    }

    /** Stops the proofs that are under way, and says whether there were any. If so, this is of no more use. */
    boolean abandonProofs() {
        if (proving != null) {
            proving.await(Duration.ZERO);
        }
        return proving != null;
    }

    /** The claims with these names. Throws {@link CannotJudge} unless each gives the answer and at least holds. */
    static TrustedClaims named(GameFile file, Problem problem, List<String> names) {
        var claims = new TrustedClaims(problem);
        List<Claim> asked = names.stream().distinct().map(claims::find).toList();
        List<Formula> formulas =
                asked.stream().map(claim -> new Formula(problem.arena(), claim)).toList();
        List<Verdict> verdicts = Proving.verdicts(file, asked, CheckOptions.DEFAULT);
        List<Bindings> probes = claims.probes();
        for (int i = 0; i < asked.size(); i++) {
            String refusal = "cannot judge against `" + asked.get(i).name() + "`: ";
            if (verdicts.get(i) instanceof Verdict.Refuted refuted) {
                throw new CannotJudge(refusal + "it is refuted"
                        + (refuted.counterexample().values().isEmpty()
                                ? ""
                                : " at " + Words.values(refuted.counterexample().values())));
            }
            if (verdicts.get(i) instanceof Verdict.Undecided undecided) {
                throw new CannotJudge(refusal + "it is undecided: " + undecided.reason());
            }
            if (!claims.isOracle(formulas.get(i), probes)) {
                throw new CannotJudge(refusal + "it does not say what `answer` is for inputs at the true limits;"
                        + " write one such as `answer == ...` or `wins == ...`");
            }
            claims.trust(formulas.get(i), verdicts.get(i));
        }
        // The user's word covers draws too, unless the rules or search show one.
        claims.mayDraw = problem::mayDraw;
        return claims;
    }

    boolean isEmpty() {
        return trusted.isEmpty();
    }

    /** Why there are none, and what to do about it. */
    List<String> notes() {
        return notes;
    }

    /** The answer by the first claim that gives one. It may throw as evaluating does. */
    Optional<Answer> answer(Map<Variable, Value> written) {
        Bindings inputs = Bindings.of(Limits.sorted(written));
        for (Trusted claim : trusted) {
            Optional<Value> answer = claim.formula().answer(inputs, mayDraw.getAsBoolean());
            if (answer.isPresent()) {
                return Optional.of(new Answer(answer.get().printed(), claim.oracle()));
            }
        }
        return Optional.empty();
    }

    private void trust(Formula formula, Verdict verdict) {
        String standing = verdict instanceof Verdict.Proved ? "proved" : "holds, not proved";
        trusted.add(new Trusted(formula, "claim " + formula.claim().name() + " (" + standing + ")"));
    }

    private Claim find(String name) {
        Rules rules = problem.arena().rules();
        String known = rules.claims().stream().map(Claim::name).collect(Collectors.joining(", "));
        return rules.claims().stream()
                .filter(claim -> claim.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new CannotJudge(rules.source().name() + " has no claim `" + name + "`"
                        + (known.isEmpty() ? "" : "; its claims are " + known)));
    }

    /** The largest quarter of some random inputs: a claim about a few small ones is no oracle. */
    private List<Bindings> probes() {
        var draws = new Draws(problem.limits(), new Random(5));
        List<Map<Variable, Value>> inputs = new ArrayList<>();
        for (int i = 0; i < 20 * PROBES && inputs.size() < 4 * PROBES; i++) {
            problem.attempt(STEPS_TO_PROBE / PROBES, draws::anywhere).ifPresent(inputs::add);
        }
        inputs.sort(Comparator.comparingLong(problem.limits()::size));
        return inputs.stream()
                .skip(inputs.size() * 3L / 4)
                .map(input -> Bindings.of(Limits.sorted(input)))
                .toList();
    }

    private boolean isOracle(Formula formula, List<Bindings> probes) {
        return anyProbe(
                probes, probe -> formula.answer(probe, problem.mayDraw()).isPresent());
    }

    private boolean anyProbe(List<Bindings> probes, Predicate<Bindings> test) {
        long end = problem.stepsSpent() + STEPS_TO_PROBE;
        return probes.stream()
                .takeWhile(probe -> problem.stepsSpent() < end)
                .anyMatch(probe -> problem.attempt(
                                STEPS_TO_PROBE / 4, () -> Optional.of(probe).filter(test))
                        .isPresent());
    }
}
