package dev.umpire.cli.text;

import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.judge.Failure;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.Ruling;
import dev.umpire.judge.program.Block;
import dev.umpire.judge.program.Submission;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.check.Replay;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

    /** The command that shows the play for the case that went wrong. */
    public static Optional<String> explain(String game, Failure failure) {
        List<String> arguments = Replay.arguments(failure.culprit().values());
        return Optional.of(ExplainLine.of(game, Rules.STATED, arguments))
                .filter(line -> line.length() <= LONGEST_COMMAND);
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
        Colour colour = judgement.ruling() == Ruling.AC ? Colour.GREEN : Colour.RED;
        out.println(
                "  " + console.paint(colour, Columns.padded(judgement.ruling().name(), 4)) + " "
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
            judgement.passed().forEach(tally -> lines.add(passed(tally)));
        }
        notes(judgement).forEach(note -> lines.add(Excerpt.line(note)));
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
                            + (judgement.isExhaustive() ? ": every input within the limits" : "");
        }
        Failure failure = judgement.failure().get();
        if (failure.cases() > 1 && failure.scope() != Failure.Scope.AFTER_OTHERS) {
            return failure.reason() + " on " + Words.count(failure.cases(), "case");
        }
        return failure.reason() + " at " + failure.culprit().describe();
    }

    private static String passed(Judgement.Tally tally) {
        String count = String.format(Locale.ROOT, "%,d", tally.cases());
        return switch (tally.stage()) {
            case SAMPLES -> Words.count(tally.cases(), "sample");
            case ORDERED -> count + " in size order, by " + tally.oracle();
            case RANDOM -> count + " larger, by " + tally.oracle();
            case LIMITS -> count + " up to the true limits, by " + tally.oracle();
        };
    }

    private static List<String> failure(Failure failure) {
        List<String> lines = new ArrayList<>();
        Function<String, List<String>> shown =
                failure.reason().equals(Failure.ONLY_IN_FORM) ? Excerpt::spelt : Excerpt::start;
        lines.addAll(labelled("input", Excerpt.start(failure.input())));
        lines.addAll(labelled("expected", shown.apply(failure.expected())));
        lines.addAll(labelled(
                "printed", failure.printed().isEmpty() ? List.of("(nothing)") : shown.apply(failure.printed())));
        lines.addAll(labelled("stderr", Excerpt.end(failure.errors())));
        lines.addAll(labelled("oracle", List.of(failure.culprit().answer().oracle())));
        switch (failure.scope()) {
            case ALONE ->
                lines.addAll(
                        failure.isSmallest() ? List.of("This is the smallest input on which it fails.") : List.of());
            case AFTER_OTHERS ->
                lines.add(
                        "It passes that case alone, and fails only after other cases; this is the shortest batch found.");
            case TOGETHER ->
                lines.add("No one case is to blame: their times add up. This is the shortest batch found.");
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
