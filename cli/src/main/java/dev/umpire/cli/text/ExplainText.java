package dev.umpire.cli.text;

import dev.umpire.bruteforce.Outcome;
import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.explain.Explanation;
import dev.umpire.verifier.explain.Worth;
import dev.umpire.verifier.narration.GridRows;
import dev.umpire.verifier.narration.Narration;
import dev.umpire.verifier.report.Columns;
import dev.umpire.verifier.report.VerdictText;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** An explanation for a terminal. */
public final class ExplainText {
    private static final int MOST_PARTS = 12;
    private static final int MOST_OUTPUTS = 6;

    private ExplainText() {}

    public static void print(Rules rules, Explanation explanation, Console console) {
        PrintWriter out = console.out();
        out.println(console.paint(Colour.BOLD, Narration.underReading(rules.title(), rules.reading())));
        Map<String, Value> position = position(explanation);
        out.println("  " + (position.isEmpty() ? "the start" : Words.values(position)) + ", " + explanation.turn()
                + " to move");
        GridRows.of(position).forEach(row -> out.println("  " + row));
        out.println("  " + headline(explanation, console));
        explanation
                .worth()
                .filter(worth -> worth.finalResult().isEmpty())
                .flatMap(ExplainText::number)
                .ifPresent(number -> out.println("  " + number));
        explanation
                .answer()
                .filter(answer ->
                        !answer.outputs().equals(explanation.winner().stream().toList()))
                .ifPresent(answer -> out.println("  answer " + answer.text() + otherOutputs(answer.outputs())
                        + explanation.claim().map(claim -> ", by " + claim).orElse("")));
        if (explanation.isSum() && explanation.worth().isPresent()) {
            section("Parts", parts(explanation), console);
        }
        var moves = new MovesText(explanation);
        section(moves.heading(), moves.lines(console), console);
        explanation
                .play()
                .ifPresent(play -> section(
                        explanation.worth().isPresent() ? "Best play" : "Search was on this line",
                        play(play),
                        console));
        section("Notes", explanation.notes(), console);
    }

    /** The numbers that are known of a position or a move, in words. */
    public static Optional<String> number(Worth worth) {
        var words = new StringJoiner(", ");
        worth.finalResult()
                .ifPresentOrElse(
                        result -> words.add("result " + result),
                        () -> worth.score().ifPresent(score -> words.add("score " + score)));
        worth.grundy().ifPresent(grundy -> words.add("Grundy value " + grundy));
        worth.remoteness().ifPresent(moves -> words.add("remoteness " + moves));
        return Optional.of(words.toString()).filter(text -> !text.isEmpty());
    }

    private static String otherOutputs(List<String> outputs) {
        if (outputs.size() == 1) {
            return "";
        }
        String others = outputs.stream().skip(1).limit(MOST_OUTPUTS - 1).collect(Collectors.joining("; "));
        return "  (also right: " + others
                + (outputs.size() > MOST_OUTPUTS ? "; ... " + Words.grouped(outputs.size()) + " in all" : "") + ")";
    }

    private static void section(String heading, List<String> lines, Console console) {
        if (!lines.isEmpty()) {
            console.out().println();
            console.out().println(console.paint(Colour.BOLD, heading));
            lines.forEach(line -> console.out().println(("  " + line).stripTrailing()));
        }
    }

    /** What the user gave, and then the rest of the position. */
    private static Map<String, Value> position(Explanation explanation) {
        Map<String, Value> values = new LinkedHashMap<>(explanation.given());
        values.remove(Variable.TURN.name());
        if (explanation.parts().size() == 1) {
            values.putAll(explanation.parts().get(0).values());
        }
        return values;
    }

    private static String headline(Explanation explanation, Console console) {
        String reason = explanation.reason().isEmpty() ? "" : ": " + explanation.reason();
        if (explanation.worth().isEmpty()) {
            return console.paint(Colour.YELLOW, explanation.claim().isPresent() ? "beyond search" : "undecided")
                    + reason;
        }
        if (explanation.worth().get().finalResult().isPresent()) {
            return console.paint(Colour.CYAN, number(explanation.worth().get()).orElseThrow()) + reason;
        }
        boolean drawn = explanation.worth().get().outcome() == Outcome.DRAW;
        return console.paint(
                        Colour.CYAN, drawn ? "a draw" : explanation.winner().orElseThrow() + " wins")
                + reason;
    }

    private static List<String> parts(Explanation explanation) {
        List<Explanation.Part> parts = explanation.parts();
        List<String> lines = new ArrayList<>(Columns.aligned(parts.stream()
                .limit(MOST_PARTS)
                .map(part -> List.of(
                        Words.values(part.values()),
                        part.grundy().isPresent() ? "value " + part.grundy().getAsLong() : ""))
                .toList()));
        if (parts.size() > MOST_PARTS) {
            lines.add("... and " + Words.count(parts.size() - MOST_PARTS, "more part"));
        }
        explanation.worth().orElseThrow().grundy().ifPresent(total -> lines.add(xor(parts) + " = " + total));
        return lines;
    }

    static String xor(List<Explanation.Part> parts) {
        return parts.stream()
                        .limit(MOST_PARTS)
                        .flatMapToLong(part -> part.grundy().stream())
                        .mapToObj(Long::toString)
                        .collect(Collectors.joining(" xor "))
                + (parts.size() > MOST_PARTS ? " xor ..." : "");
    }

    private static List<String> play(Play play) {
        long leftOut = play.steps().isEmpty()
                ? 0
                : play.steps().get(play.steps().size() - 1).number()
                        - play.steps().size();
        return VerdictText.play(play).stream()
                .map(line -> line.equals("...") ? "... " + Words.count(leftOut, "step") + " left out" : line)
                .toList();
    }
}
