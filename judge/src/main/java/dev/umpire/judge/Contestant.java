package dev.umpire.judge;

import dev.umpire.judge.cases.ContestProblem;
import dev.umpire.judge.cases.TestCase;
import dev.umpire.judge.program.Build;
import dev.umpire.judge.program.Execution;
import dev.umpire.judge.program.Workspace;
import dev.umpire.verifier.oracle.Answer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** A compiled program, and what it has passed so far. */
final class Contestant {
    /** How much a program may print beyond twice the answers. */
    private static final int SPARE_OUTPUT = 8 << 20;

    /** How much it may print where the answer is not known. */
    private static final int UNCHECKED_OUTPUT = 64 << 20;

    private final Workspace workspace;
    private final Build.Ready build;
    private final ContestProblem problem;
    private final Judge.Options options;
    private final Set<String> passed = new HashSet<>();
    private Duration fastest;

    Contestant(Workspace workspace, Build.Ready build, ContestProblem problem, Judge.Options options) {
        this.workspace = workspace;
        this.build = build;
        this.problem = problem;
        this.options = options;
        this.fastest = options.timeLimit();
    }

    Trial run(List<TestCase> cases) {
        return run(cases, timeLimit());
    }

    /** A time-out at less than {@link #timeLimit} is not the program's fault. A case with no answer comes alone. */
    Trial run(List<TestCase> cases, Duration patience) {
        boolean isChecked = cases.get(0).isAnswered();
        int outputLimit =
                isChecked ? SPARE_OUTPUT + 2 * problem.answerFile(cases).length() : UNCHECKED_OUTPUT;
        Execution run = workspace.run(build.launch(), problem.inputFile(cases), patience, outputLimit);
        OptionalInt wrong =
                isChecked ? options.comparison().firstWrong(outputs(cases), run.output()) : OptionalInt.empty();
        Ruling ruling = switch (run.ending()) {
            case OUT_OF_TIME -> Ruling.TLE;
            case TOO_MUCH_OUTPUT -> Ruling.OLE;
            case EXITED -> run.status() != 0 ? Ruling.RTE : wrong.isPresent() ? Ruling.WA : Ruling.AC;
        };
        fastest = Collections.min(List.of(fastest, run.elapsed()));
        int index = 0;
        int query = wrong.orElse(Integer.MAX_VALUE);
        for (; index < cases.size() - 1 && query >= cases.get(index).answers().size(); index++) {
            query -= cases.get(index).answers().size();
        }
        return new Trial(
                List.copyOf(cases),
                ruling,
                index,
                query < cases.get(index).answers().size() ? query : 0,
                run);
    }

    private List<List<String>> outputs(List<TestCase> cases) {
        return problem.padded(cases).stream()
                .flatMap(each -> each.answers().stream())
                .map(Answer::outputs)
                .toList();
    }

    /** Puts on record that a case has passed, and says whether that is news. */
    boolean credit(TestCase right) {
        return passed.add(right.text());
    }

    boolean hasPassed(TestCase wanted) {
        return passed.contains(wanted.text());
    }

    /** About what the program takes to start. */
    Duration fastest() {
        return fastest;
    }

    Duration timeLimit() {
        return options.timeLimit();
    }

    /** How a trial failed, in a few words. */
    String reason(Trial trial) {
        Execution run = trial.execution();
        return switch (trial.ruling()) {
            case RTE -> run.statusInWords();
            case TLE ->
                "still running after "
                        + BigDecimal.valueOf(timeLimit().toMillis(), 3)
                                .stripTrailingZeros()
                                .toPlainString() + " s";
            case OLE -> "too much output";
            default ->
                run.output().isBlank()
                        ? "no output"
                        : Comparison.TOKENS
                                        .firstWrong(outputs(trial.cases()), run.output())
                                        .isEmpty()
                                ? Failure.ONLY_IN_FORM
                                : "wrong answer";
        };
    }

    /** A trial that failed, for the report. */
    Failure failure(Trial trial, Failure.Circumstance scope, boolean isSmallest) {
        TestCase last = trial.lastCase();
        int query = trial.firstWrong() == trial.cases().size() - 1 ? trial.wrongQuery() : 0;
        var culprit = new Failure.Culprit(
                problem.describe(last, query),
                problem.values(last, query),
                last.answers().stream().skip(query).findFirst());
        return new Failure(
                trial.ruling(),
                reason(trial),
                scope,
                trial.cases(),
                culprit,
                isSmallest,
                problem.inputFile(trial.cases()),
                problem.answerFile(trial.cases()),
                trial.execution().outputText(),
                build.renaming().apply(trial.execution().errors()));
    }
}
