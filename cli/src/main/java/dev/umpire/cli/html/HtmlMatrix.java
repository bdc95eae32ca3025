package dev.umpire.cli.html;

import dev.umpire.cli.text.CompareText;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.compare.Matrix;
import dev.umpire.verifier.compare.Pairing;
import dev.umpire.verifier.compare.Readings;
import java.util.Locale;
import java.util.Map;

/** What the page's templates show of a comparison of readings. */
final class HtmlMatrix {
    private HtmlMatrix() {}

    static Map<String, Object> of(Readings readings) {
        var matrix = new Matrix(readings);
        String file = readings.reports().get(0).file();
        return Map.of(
                "columns",
                        readings.reports().stream()
                                .map(report -> column(readings, report))
                                .toList(),
                "rows", matrix.rows().stream().map(HtmlMatrix::row).toList(),
                "findings", matrix.findings(),
                "pairs", readings.pairings().stream().map(HtmlMatrix::pair).toList(),
                "tests",
                        matrix.testsToAdd().stream()
                                .map(test -> test(file, test))
                                .toList());
    }

    private static Map<String, Object> column(Readings readings, GameReport report) {
        return Map.of(
                "reading",
                report.reading(),
                "about",
                CompareText.about(report),
                "ruledOut",
                readings.ruledOut().contains(report.reading()));
    }

    private static Map<String, Object> row(Matrix.ResultRow row) {
        return Map.of(
                "label",
                row.label(),
                "cells",
                row.cells().stream().map(HtmlMatrix::cell).toList());
    }

    private static Map<String, String> cell(Matrix.Cell cell) {
        return Map.of(
                "tone",
                cell.mark().name().toLowerCase(Locale.ROOT),
                "word",
                cell.word().toLowerCase(Locale.ROOT),
                "detail",
                cell.detail());
    }

    private static Map<String, String> pair(Pairing pair) {
        return Map.of("one", pair.readings().get(0), "other", pair.readings().get(1), "outcome", Matrix.words(pair));
    }

    private static Map<String, String> test(String file, Pairing.Differ test) {
        return Map.of(
                "advice", CompareText.advice(test), "commands", String.join("\n", CompareText.replays(file, test)));
    }
}
