package dev.umpire.bench.gate;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The result as a table, for a terminal or for a pull request.
 *
 * @param notes sentences on what makes this comparison less sure
 */
record Report(String title, List<Row> rows, Gate gate, List<String> notes) {
    private static final List<String> HEADINGS = List.of(
            "Benchmark", "Old", "New", "New/old [95%]", "Growth", "Allocated", "New/old [95%]", "Forks", "Finding");
    private static final int LAST = HEADINGS.size() - 1;

    boolean failed() {
        return count(Finding.SLOWER) > 0;
    }

    String text() {
        List<List<String>> lines = new ArrayList<>(List.of(HEADINGS));
        rows.forEach(row -> lines.add(cells(row)));
        int[] widths = new int[LAST];
        lines.forEach(cells ->
                Arrays.setAll(widths, i -> Math.max(widths[i], cells.get(i).length())));
        StringBuilder text = new StringBuilder(title).append("\n\n");
        for (List<String> cells : lines) {
            for (int i = 0; i < LAST; i++) {
                String padding = " ".repeat(widths[i] - cells.get(i).length());
                text.append(i == 0 ? cells.get(i) + padding : padding + cells.get(i))
                        .append("  ");
            }
            text.append(cells.get(LAST)).append('\n');
        }
        return text + "\n" + String.join("\n", summary(UnaryOperator.identity())) + "\n";
    }

    String markdown() {
        StringBuilder text = new StringBuilder(escape(title)).append("\n\n").append(line(HEADINGS));
        text.append("|:--").append("|--:".repeat(LAST - 1)).append("|:--|\n");
        for (Row row : rows) {
            List<String> cells = new ArrayList<>(cells(row));
            cells.set(0, escape(cells.get(0)));
            if (row.finding() == Finding.SLOWER) {
                cells.set(LAST, "**" + cells.get(LAST) + "**");
            }
            text.append(line(cells));
        }
        return text + "\n" + String.join("\n\n", summary(Report::escape)) + "\n";
    }

    /** Such as "1 SLOWER, 4 ok". */
    static String tally(List<Row> rows) {
        Map<Finding, Integer> counts = new EnumMap<>(Finding.class);
        rows.forEach(row -> counts.merge(row.finding(), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(each -> each.getValue() + " " + each.getKey().words())
                .collect(Collectors.joining(", "));
    }

    private List<String> summary(UnaryOperator<String> asText) {
        String slowdown = "slowdown of over " + digits(100 * (gate.limit() - 1)) + "%";
        List<Row.Figures> measured =
                rows.stream().flatMap(row -> row.figures().stream()).toList();
        boolean doubt = rows.stream().anyMatch(row -> row.finding().inDoubt());
        List<String> lines = new ArrayList<>(List.of(tally(rows) + "."));
        if (measured.stream().anyMatch(figures -> !figures.paired())) {
            lines.add(
                    "These results were not measured side by side: a change in the machine looks like one in the code.");
        }
        if (measured.stream().anyMatch(figures -> !figures.paired() && figures.forks() == 1)) {
            lines.add("With one fork, an interval rests on that fork's iterations and is likely too narrow.");
        }
        notes.stream().map(asText).forEach(lines::add);
        if (!failed()) {
            rows.stream()
                    .filter(gate::awaitsConfirmation)
                    .map(row -> row.of().label() + " looks slower, and needs more rounds to be sure.")
                    .map(asText)
                    .forEach(lines::add);
        }
        if (failed()) {
            lines.add("FAILED: a significant " + slowdown + ".");
        } else if (doubt) {
            lines.add("Passed, with doubt: no " + slowdown + " was shown, but not every benchmark rules one out.");
        } else {
            lines.add(
                    measured.isEmpty()
                            ? "Nothing was compared: no benchmark is in both."
                            : "Passed: no " + slowdown + ".");
        }
        return lines;
    }

    private long count(Finding finding) {
        return rows.stream().filter(row -> row.finding() == finding).count();
    }

    private List<String> cells(Row row) {
        boolean ambiguous = rows.stream()
                .anyMatch(other -> !other.of().equals(row.of())
                        && other.of().label().equals(row.of().label()));
        String label = ambiguous ? row.of().fullLabel() : row.of().label();
        if (row.figures().isEmpty()) {
            return List.of(label, "", "", "", "", "", "", "", row.finding().words());
        }
        Row.Figures figures = row.figures().get();
        return List.of(
                label,
                time(figures.time().before()),
                time(figures.time().after()),
                ratio(figures.time()),
                growth(row, figures),
                figures.allocation().map(change -> bytes(change.after())).orElse(""),
                figures.allocation().map(Report::ratio).orElse(""),
                String.valueOf(figures.forks()),
                row.finding().words());
    }

    /** The new build's time at this size over its time at the size before. */
    private String growth(Row row, Row.Figures figures) {
        return rows.subList(0, rows.indexOf(row)).stream()
                .filter(earlier -> row.of().differsOnlyInSize(earlier.of()))
                .reduce((earlier, later) -> later)
                .flatMap(Row::figures)
                .map(smaller ->
                        "x" + digits(figures.time().after() / smaller.time().after()))
                .orElse("");
    }

    private static String ratio(Row.Change change) {
        Estimate estimate = change.estimate();
        return estimate.hasInterval()
                ? String.format(Locale.ROOT, "%.2f [%.2f, %.2f]", estimate.ratio(), estimate.low(), estimate.high())
                : String.format(Locale.ROOT, "%.2f [   ?,    ?]", estimate.ratio());
    }

    private static String time(double nanoseconds) {
        return scaled(nanoseconds, List.of("ns", "us", "ms", "s"));
    }

    private static String bytes(double bytes) {
        return scaled(Math.rint(bytes), List.of("B", "kB", "MB", "GB"));
    }

    private static String scaled(double value, List<String> units) {
        return value < 999.5 || units.size() == 1
                ? digits(value) + " " + units.get(0)
                : scaled(value / 1000, units.subList(1, units.size()));
    }

    private static String digits(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String line(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }

    private static String escape(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<>|&~$#@]", "\\\\$0").replaceAll("\\R", " ");
    }
}
