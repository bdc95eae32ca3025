package dev.umpire.judge;

import dev.umpire.judge.program.Build;
import dev.umpire.judge.program.CannotJudge;
import dev.umpire.judge.program.Submission;
import dev.umpire.judge.program.Workspace;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.check.GameFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Judges programs against one file's stated rules. The cases are made as they are needed, and shared by the programs.
 * Programs run with the user's rights.
 */
public final class Judge {
    private static final int RANDOM_CASES = 1_000;
    private static final int CASES_AT_THE_LIMITS = 600;

    /** Where each case takes a run of its own, only a fifth as many are made: there is time for no more. */
    private static final int FEWER_UNBATCHED = 5;

    private static final long STEPS_TO_CONFIRM = 50_000_000;

    /**
     * How to judge.
     *
     * @param timeLimit for one run
     * @param against the claims to trust at the true limits; none for those that are proved
     */
    public record Options(Duration timeLimit, Comparison comparison, List<String> against) {}

    private final GameFile file;
    private final Options options;
    private final Problem problem;
    private final OrderedCases inOrder;
    private final Round samples;
    private final Round ordered;
    private final List<Round> random = new ArrayList<>();
    private final List<Round> atTheLimits = new ArrayList<>();
    private @Nullable TrustedClaims claims;

    private Judge(GameFile file, Options options) {
        this.file = file;
        this.options = options;
        problem = new Problem(file.typed().stated());
        List<Case> official = SampleCases.of(problem);
        samples = new Round(Supply.atOnce(() -> official), Integer.MAX_VALUE, Duration.ofDays(1));
        inOrder = new OrderedCases(problem);
        ordered = new Round(new Supply(inOrder), 300, Duration.ofMillis(2500));
        int divisor = problem.text().allowsBatches() ? 1 : FEWER_UNBATCHED;
        var larger = new RandomCases(problem);
        random.add(
                new Round(Supply.atOnce(() -> larger.scattered(RANDOM_CASES / divisor)), 100, Duration.ofSeconds(1)));
        if (problem.text().allowsBatches()) {
            Supply swept = Supply.atOnce(
                    () -> ordered.cases().get(0).map(larger::swept).orElse(List.of()));
            random.add(new Round(swept, 40, Duration.ofSeconds(3)));
        }
        var largest = new LimitCases(problem, input -> claims().answer(input));
        atTheLimits.add(new Round(new Supply(largest::nextCorner), 8, Duration.ofMillis(1500)));
        atTheLimits.add(new Round(
                Supply.atOnce(() -> largest.spread(CASES_AT_THE_LIMITS / divisor)), 60, Duration.ofSeconds(1)));
        if (!options.against().isEmpty()) {
            // A draw among the first cases shows that `wins` alone does not name the winner.
            ordered.cases().get(0);
            claims = TrustedClaims.named(file, problem, options.against());
        }
    }

    /**
     * A judge for a file.
     *
     * @throws InvalidGame if it has no layout, or its rules contradict its samples
     * @throws CannotJudge if a claim that the options name is no oracle
     */
    public static Judge of(GameFile file, Options options) {
        Rules rules = file.typed().stated();
        if (rules.layout().isEmpty()) {
            String items = rules.inputVariables().stream()
                    .map(input -> input.type() == ValueType.LIST
                            ? "len(" + input.name() + "); " + input.name()
                            : input.name())
                    .collect(Collectors.joining(", "));
            throw new InvalidGame(Diagnostic.about(
                    rules.source().name(),
                    "this file has no `layout`, so there is no way to write a program's input",
                    "add a line such as `layout: " + items + "` or `layout cases: " + items + "`"));
        }
        return reportingErrors(() -> new Judge(file, options));
    }

    /**
     * Compiles a program and runs it until it fails or the budget is spent.
     *
     * @param onStage told of each stage as it starts
     * @throws CannotJudge if it cannot be compiled or run for no fault of its own, or there is no case to run
     * @throws InvalidGame if the rules fail on an input
     */
    public Judgement judge(Submission submission, Consumer<Stage> onStage) {
        try (Workspace workspace = Workspace.open()) {
            Build build = Build.of(submission, workspace);
            if (build instanceof Build.Refused refused) {
                return new Judgement(
                        submission, Ruling.CE, List.of(), false, Optional.empty(), refused.messages(), List.of());
            }
            var contestant = new Contestant(workspace, (Build.Ready) build, problem.text(), options);
            return reportingErrors(() -> examine(submission, contestant, onStage));
        } finally {
            if (claims != null && claims.abandonProofs()) {
                claims = null;
            }
        }
    }

    private Judgement examine(Submission submission, Contestant contestant, Consumer<Stage> onStage) {
        var exam = new Examination(contestant, problem.text().allowsBatches());
        List<String> notes = new ArrayList<>();
        onStage.accept(Stage.SAMPLES);
        Optional<Isolation.Finding> found = exam.sit(samples, any -> true);
        onStage.accept(Stage.ORDERED);
        found = found.isEmpty()
                ? exam.sit(ordered, any -> true)
                : Optional.of(smallerThanSample(exam, found.get(), notes));
        boolean isExhaustive = found.isEmpty() && exam.finishedRound() && inOrder.isComplete();
        if (found.isEmpty() && !isExhaustive) {
            onStage.accept(Stage.RANDOM);
            // Most wrong programs have failed by now, so the proofs are likely to be needed.
            claims();
            found = sitAll(exam, random);
        }
        if (found.isEmpty() && !isExhaustive) {
            onStage.accept(Stage.LIMITS);
            claims().awaitProofs();
            notes.addAll(claims().notes());
            found = claims().isEmpty() ? found : sitAll(exam, atTheLimits);
        }
        if (found.isEmpty() && exam.passed().isEmpty()) {
            throw new CannotJudge("no case could be run: "
                    + problem.arena().rules().source().name() + " has no sample, and no input that search can solve");
        }
        notes.addAll(exam.notes());
        Optional<Failure> failure = found.map(finding -> cutDown(contestant, finding));
        Ruling ruling = failure.map(Failure::ruling).orElse(Ruling.AC);
        return new Judgement(submission, ruling, exam.passed(), isExhaustive, failure, "", List.copyOf(notes));
    }

    private static Optional<Isolation.Finding> sitAll(Examination exam, List<Round> rounds) {
        Optional<Isolation.Finding> found = Optional.empty();
        for (int i = 0; i < rounds.size() && found.isEmpty(); i++) {
            found = exam.sit(rounds.get(i), any -> true);
        }
        return found;
    }

    /** A sample is seldom the smallest input that a program gets wrong. Waiting out more time limits is not worth it. */
    private Isolation.Finding smallerThanSample(Examination exam, Isolation.Finding sample, List<String> notes) {
        if (sample.trial().ruling() == Ruling.TLE) {
            return sample;
        }
        long size = sample.isAlone() ? problem.limits().size(sample.lastCase().written()) : Long.MAX_VALUE;
        Isolation.Finding best = exam.sit(ordered, each -> problem.limits().size(each.written()) <= size)
                .filter(found -> found.isAlone() || !sample.isAlone())
                .orElse(sample);
        if (sample.isAlone()) {
            notes.add(
                    "It fails the sample " + Problem.describe(sample.lastCase().written()) + ".");
        }
        return best;
    }

    private Failure cutDown(Contestant contestant, Isolation.Finding finding) {
        Trial trial = finding.trial();
        Stage stage = finding.lastCase().stage();
        // What only just times out would pass on another machine, so a slow case is left as it is.
        if (finding.isAlone() && stage != Stage.ORDERED && trial.ruling() != Ruling.TLE) {
            Function<Map<Variable, Value>, Optional<Answer>> oracle =
                    stage == Stage.LIMITS ? claims()::answer : input -> Optional.of(problem.search(input));
            trial = new Shrinker(problem, contestant, oracle).shrink(trial);
        }
        Failure failure = contestant.failure(trial, finding.scope(), finding.isAlone() && stage == Stage.ORDERED);
        if (stage == Stage.LIMITS && failure.ruling() == Ruling.WA) {
            confirm(failure.culprit());
        }
        return failure;
    }

    /** Where a program and a claim disagree on an input that search can solve, search decides. */
    private void confirm(Case disputed) {
        Optional<Answer> searched =
                problem.attempt(STEPS_TO_CONFIRM, () -> Optional.of(problem.search(disputed.written())));
        if (searched.isPresent()
                && !searched.get().text().equals(disputed.answer().text())) {
            throw new CannotJudge(
                    "cannot judge against the " + disputed.answer().oracle() + ": at "
                            + Problem.describe(disputed.written()) + " it gives "
                            + disputed.answer().text()
                            + ", but search gives " + searched.get().text());
        }
    }

    /** Starts the proofs if need be, without waiting for them. */
    private TrustedClaims claims() {
        if (claims == null) {
            claims = TrustedClaims.proving(file, problem);
        }
        return claims;
    }

    private static <T> T reportingErrors(Supplier<T> work) {
        try {
            return DeepStack.call(work);
        } catch (EvaluationError error) {
            throw new InvalidGame(error.diagnostic(""));
        }
    }
}
