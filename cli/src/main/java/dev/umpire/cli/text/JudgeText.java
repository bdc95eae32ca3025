package dev.umpire.cli.text;

import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.judge.Failure;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.Ruling;
import dev.umpire.judge.input.InputSizes;
import dev.umpire.judge.program.Block;
import dev.umpire.judge.program.Submission;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.check.Replay;
import dev.umpire.verifier.oracle.Answer;
import dev.umpire.verifier.report.Columns;
import dev.umpire.verifier.report.ExplainLine;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The report of {@code umpire judge}: the game's title, then a row for each program and the details under it. */
public final class JudgeText {
    private static final String UNDER_THE_NAME = " ".repeat(7);
    private static final int LABEL_WIDTH = 10;

    /** Nobody pastes a longer command, and search could not solve its position. */
    private static final int LONGEST_COMMAND = 2_000;

    /** More of a page's other solutions are listed by number alone. */
    private static final int MOST_RIVALS = 3;

    private final String game;
    private final String title;
    private final Console console;
    private boolean hasStarted;

    public JudgeText(String game, String title, Console console) {
        this.game = game;
        this.title = title;
        this.console = console;
    }

    /** The command that shows the play, or the claim's answer, for the case that went wrong. */
    public static Optional<String> explain(String game, Failure failure) {
        List<String> arguments =
                new ArrayList<>(Replay.arguments(failure.culprit().values()));
        failure.culprit()
                .answer()
                .flatMap(Answer::unprovedClaim)
                .ifPresent(claim -> arguments.addAll(List.of("--against", claim)));
        return failure.culprit()
                .answer()
                .map(known -> ExplainLine.of(game, Rules.STATED, arguments))
                .filter(line -> line.length() <= LONGEST_COMMAND);
    }

    /** A verdict as reports give it. */
    public static String word(Ruling ruling) {
        return ruling == Ruling.UNDECIDED ? "undecided" : ruling.name();
    }

    /** Such as "largest: n = 61 of 200,000, len(p) = 61 of 200,000". */
    static String reach(String label, InputSizes sizes) {
        var words = new StringJoiner(", ", label + ": ", "").setEmptyValue(label + ": all are listed values");
        sizes.measures()
                .forEach((name, each) -> words.add(name + " = " + Words.grouped(each.largest())
                        + (!each.hasLimit()
                                ? " (no limit)"
                                : each.largest() < each.limit()
                                        ? " of " + Words.grouped(each.limit())
                                        : " (the limit)")));
        return words.toString();
    }

    /** The judgement's own notes, and those on whether an editorial's block was the one meant. */
    public static List<String> notes(Judgement judgement) {
        List<String> notes = new ArrayList<>(judgement.notes());
        if (judgement.submission() instanceof Submission.Code code) {
            code.block()
                    .filter(block -> judgement.ruling() != Ruling.AC)
                    .flatMap(Block::doubt)
                    .ifPresent(doubt -> notes.add("That block does not look like a whole solution: " + doubt + "."));
            List<Block> rivals = code.rivals();
            if (rivals.size() <= MOST_RIVALS) {
                rivals.forEach(block -> notes.add("The page has another solution in " + block.describe() + "."));
            } else {
                notes.add(rivals.stream()
                        .map(block -> Integer.toString(block.number()))
                        .collect(Collectors.joining(", ", "The page has other solutions in blocks ", ".")));
            }
            if (!rivals.isEmpty()) {
                notes.add("To judge another block: --block " + rivals.get(0).number());
            }
        }
        return notes;
    }

    public void print(JudgedProgram row) {
        PrintWriter out = console.out();
        if (!hasStarted) {
            out.println(console.paint(Colour.BOLD, title));
            hasStarted = true;
        }
        Judgement judgement = row.judgement();
        Colour colour = judgement.ruling() == Ruling.AC
                ? Colour.GREEN
                : judgement.ruling() == Ruling.UNDECIDED ? Colour.YELLOW : Colour.RED;
        out.println("  " + console.paint(colour, Columns.padded(word(judgement.ruling()), 4)) + " "
                + judgement.submission().name() + "  " + summary(judgement));
        List<String> lines = new ArrayList<>();
        if (judgement.submission() instanceof Submission.Code code) {
            code.block().ifPresent(block -> lines.add(Excerpt.line("took " + block.describe())));
        }
        if (judgement.failure().isPresent()) {
            lines.addAll(failure(judgement.failure().get()));
        } else if (judgement.ruling() == Ruling.CE) {
            lines.addAll(Excerpt.start(judgement.compilerMessages()));
        } else {
            lines.addAll(evidence(judgement.evidence()));
        }
        notes(judgement).forEach(note -> lines.addAll(Excerpt.wrapped(note)));
        if (!row.saved().isEmpty()) {
            lines.add("saved as " + String.join(" and ", row.saved()));
        }
        judgement.failure().flatMap(failure -> explain(game, failure)).ifPresent(lines::add);
        lines.forEach(line -> out.println((UNDER_THE_NAME + line).stripTrailing()));
        // The next program may take many seconds.
        out.flush();
    }

    private static String summary(Judgement judgement) {
        if (judgement.failure().isEmpty()) {
            return judgement.ruling() == Ruling.CE
                    ? "does not compile"
                    : Words.count(judgement.cases(), "case")
                            + (judgement.evidence().isExhaustive() ? ": every input within the limits" : "");
        }
        Failure failure = judgement.failure().get();
        if (failure.cases().size() > 1 && failure.scope() != Failure.Circumstance.AFTER_OTHERS) {
            return failure.reason() + " on " + Words.count(failure.cases().size(), "case");
        }
        return failure.reason() + " at " + failure.culprit().words();
    }

    private static List<String> evidence(Judgement.Evidence evidence) {
        List<String> lines = new ArrayList<>();
        evidence.passed().forEach(tally -> lines.add(passed(tally, evidence.reachedLimits())));
        if (!evidence.passed().isEmpty()) {
            lines.addAll(Excerpt.wrapped(
                    reach(evidence.reachedLimits() ? "largest" : "short of the limits", evidence.largest())));
        }
        if (!evidence.unchecked().isEmpty()) {
            String label = evidence.unchecked().size() + " more ran to the end, with no answer to check";
            lines.addAll(Excerpt.wrapped(reach(label, evidence.largestUnchecked())));
        }
        return lines;
    }

    private static String passed(Judgement.PassCount tally, boolean reachedLimits) {
        String count = Words.grouped(tally.cases());
        return switch (tally.stage()) {
            case SAMPLES -> Words.count(tally.cases(), "sample");
            case ORDERED -> count + " in size order, by " + tally.oracle();
            case RANDOM -> count + " larger, by " + tally.oracle();
            case LIMITS ->
                count
                        + (reachedLimits ? " up to the true limits, by " : " towards the true limits, by ")
                        + tally.oracle();
        };
    }

    private static List<String> failure(Failure failure) {
        List<String> lines = new ArrayList<>();
        Function<String, List<String>> shown =
                failure.reason().equals(Failure.ONLY_IN_FORM) ? Excerpt::spelt : Excerpt::start;
        lines.addAll(labelled("input", Excerpt.start(failure.input())));
        int rightOutputs = failure.culprit()
                .answer()
                .map(answer -> Set.copyOf(answer.outputs()).size())
                .orElse(0);
        lines.addAll(
                labelled("expected", rightOutputs == 0 ? List.of("(not known)") : shown.apply(failure.expected())));
        if (rightOutputs > 1) {
            lines.addAll(labelled("", List.of("(one of " + Words.grouped(rightOutputs) + " right outputs)")));
        }
        lines.addAll(labelled(
                "printed", failure.printed().isEmpty() ? List.of("(nothing)") : shown.apply(failure.printed())));
        lines.addAll(labelled("stderr", Excerpt.end(failure.errors())));
        lines.addAll(labelled("oracle", List.of(failure.culprit().oracle())));
        switch (failure.scope()) {
            case ALONE ->
                lines.addAll(
                        failure.isSmallest() ? List.of("This is the smallest input on which it fails.") : List.of());
            case AFTER_OTHERS ->
                lines.add(
                        "It passes that case alone, and fails only after other cases; this is the shortest batch found.");
            case TOGETHER -> lines.add("It passes these cases in smaller batches, so no one of them is to blame.");
            case SOMETIMES ->
                lines.add("It passed when it was run on this input again, so its output varies from run to run.");
        }
        return lines;
    }

    private static List<String> labelled(String label, List<String> lines) {
        return IntStream.range(0, lines.size())
                .mapToObj(i -> Columns.padded(i == 0 ? label : "", LABEL_WIDTH) + lines.get(i))
                .toList();
    }
}
