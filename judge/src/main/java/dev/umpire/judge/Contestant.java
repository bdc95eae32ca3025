package dev.umpire.judge;

import dev.umpire.judge.program.Build;
import dev.umpire.judge.program.Execution;
import dev.umpire.judge.program.Workspace;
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

    private final Workspace workspace;
    private final Build.Ready build;
    private final InputText text;
    private final Judge.Options options;
    private final Set<String> passed = new HashSet<>();
    private Duration fastest;

    Contestant(Workspace workspace, Build.Ready build, InputText text, Judge.Options options) {
        this.workspace = workspace;
        this.build = build;
        this.text = text;
        this.options = options;
        this.fastest = options.timeLimit();
    }

    Trial run(List<Case> cases) {
        return run(cases, timeLimit());
    }

    /** A time-out at less than {@link #timeLimit} is not the program's fault. */
    Trial run(List<Case> cases, Duration patience) {
        List<String> answers = cases.stream().map(each -> each.answer().text()).toList();
        int outputLimit =
                SPARE_OUTPUT + 2 * answers.stream().mapToInt(String::length).sum();
        Execution run = workspace.run(build.launch(), text.file(cases), patience, outputLimit);
        OptionalInt wrong = options.comparison().firstWrong(answers, run.output());
        Ruling ruling = switch (run.ending()) {
            case OUT_OF_TIME -> Ruling.TLE;
            case TOO_MUCH_OUTPUT -> Ruling.OLE;
            case EXITED -> run.status() != 0 ? Ruling.RTE : wrong.isPresent() ? Ruling.WA : Ruling.AC;
        };
        fastest = Collections.min(List.of(fastest, run.elapsed()));
        return new Trial(List.copyOf(cases), ruling, wrong.orElse(cases.size() - 1), run);
    }

    /** Puts on record that a case has passed, and says whether that is news. */
    boolean credit(Case right) {
        return passed.add(right.text());
    }

    boolean hasPassed(Case wanted) {
        return passed.contains(wanted.text());
    }

    /** About what the program takes to start. */
    Duration fastest() {
        return fastest;
    }

    Duration timeLimit() {
        return options.timeLimit();
    }

    /** A trial that failed, for the report. */
    Failure failure(Trial trial, Failure.Scope scope, boolean isSmallest) {
        Execution run = trial.execution();
        List<String> answers =
                trial.cases().stream().map(each -> each.answer().text()).toList();
        String reason = switch (trial.ruling()) {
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
                        : Comparison.TOKENS.firstWrong(answers, run.output()).isEmpty()
                                ? Failure.ONLY_IN_FORM
                                : "wrong answer";
        };
        return new Failure(
                trial.ruling(),
                reason,
                scope,
                trial.cases().size(),
                trial.cases().get(trial.cases().size() - 1),
                isSmallest,
                text.file(trial.cases()),
                String.join("\n", answers) + "\n",
                run.outputText(),
                build.renaming().apply(run.errors()));
    }
}
