package dev.umpire.cli.text;

import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.rules.play.Words;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.Replay;
import dev.umpire.verifier.compare.Matrix;
import dev.umpire.verifier.compare.Pairing;
import dev.umpire.verifier.compare.Readings;
import dev.umpire.verifier.narration.GridRows;
import dev.umpire.verifier.report.Columns;
import dev.umpire.verifier.report.ExplainLine;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A comparison of readings for a terminal. */
public final class CompareText {
    private CompareText() {}

    public static void print(Readings readings, Console console) {
        PrintWriter out = console.out();
        GameReport stated = readings.reports().get(0);
        var matrix = new Matrix(readings);
        out.println(console.paint(Colour.BOLD, stated.title()));
        indented(
                Columns.aligned(readings.reports().stream()
                        .map(report -> List.of(report.reading(), about(report)))
                        .toList()),
                out);
        if (!matrix.rows().isEmpty()) {
            out.println();
            indented(grid(readings, matrix.rows(), console), out);
        }
        out.println();
        if (readings.pairings().isEmpty()) {
            out.println("There is only one reading. A `reading` block in the file states another.");
            return;
        }
        matrix.findings().forEach(out::println);
        out.println();
        out.println(console.paint(Colour.BOLD, "Answers, two readings at a time"));
        indented(
                Columns.aligned(readings.pairings().stream()
                        .map(pair ->
                                List.of(pair.readings().get(0), pair.readings().get(1), Matrix.words(pair)))
                        .toList()),
                out);
        for (Pairing.Differ test : matrix.testsToAdd()) {
            out.println();
            out.println(advice(test));
            indented(GridRows.of(test.input()), out);
            indented(replays(stated.file(), test), out);
        }
    }

    /** What a reading is, in words. */
    public static String about(GameReport report) {
        return report.isStated() ? "the rules as written" : report.words();
    }

    public static String advice(Pairing.Differ test) {
        return "Add a test at " + Words.values(test.input()) + ": no sample tells "
                + String.join(" from ", test.readings()) + ", and this does.";
    }

    /** The commands that show how each of the two readings plays the input. */
    public static List<String> replays(String file, Pairing.Differ test) {
        return test.readings().stream()
                .map(reading -> ExplainLine.of(file, reading, Replay.arguments(test.input())))
                .toList();
    }

    private static List<String> grid(Readings readings, List<Matrix.ResultRow> rows, Console console) {
        List<List<String>> cells = new ArrayList<>();
        cells.add(Stream.concat(Stream.of(""), readings.reports().stream().map(GameReport::reading))
                .toList());
        for (Matrix.ResultRow row : rows) {
            cells.add(Stream.concat(
                            Stream.of(row.label()),
                            row.cells().stream().map(cell -> (cell.word() + " " + cell.detail()).strip()))
                    .toList());
        }
        List<String> lines = new ArrayList<>(Columns.aligned(cells));
        for (int i = 0; i < rows.size(); i++) {
            // Rows on which the readings agree step back, so that the dispute stands out.
            if (readings.reports().size() > 1 && !rows.get(i).divides()) {
                lines.set(i + 1, console.paint(Colour.DIM, lines.get(i + 1)));
            }
        }
        return lines;
    }

    private static void indented(List<String> lines, PrintWriter out) {
        lines.forEach(line -> out.println(("  " + line).stripTrailing()));
    }
}
