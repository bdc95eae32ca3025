package dev.umpire.verifier.compare;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Words;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.Replay;
import dev.umpire.verifier.check.SampleResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The words of a comparison, for the terminal and the page alike. */
public final class Matrix {
    /** A longer counterexample would stretch its column; {@code check --reading} shows it. */
    private static final int LONGEST_CASE = 24;

    private final Readings readings;

    /** What a cell says of its reading. */
    public enum Mark {
        GOOD,
        BAD,
        OPEN
    }

    /** A word, such as "refuted", and what goes with it, such as "n=4", which may be empty. */
    public record Cell(Mark mark, String word, String detail) {}

    /** A sample or a claim, with a cell for each reading. */
    public record ResultRow(String label, List<Cell> cells) {
        /** Whether the readings do not all come to the same. */
        public boolean divides() {
            return cells.stream().map(Cell::mark).distinct().count() > 1;
        }
    }

    public Matrix(Readings readings) {
        this.readings = readings;
    }

    /** The samples, and then the claims. */
    public List<ResultRow> rows() {
        List<ResultRow> rows = new ArrayList<>();
        for (SampleResult sample : stated().samples()) {
            rows.add(row(
                    sample.name(),
                    report -> report.samples().stream()
                            .filter(each -> each.file().equals(sample.file())
                                    && (each.file().isPresent()
                                            || (each.input().equals(sample.input())
                                                    && each.expected().equals(sample.expected()))))
                            .map(Matrix::cell)
                            .findFirst()));
        }
        stated().claims().forEach(claim -> rows.add(claimRow(claim.name())));
        return rows;
    }

    /** Sentences: which readings the samples rule out, and which claims divide those that are left. */
    public List<String> findings() {
        List<String> out = readings.ruledOut();
        List<String> findings = new ArrayList<>();
        if (stated().samples().isEmpty()) {
            findings.add("There is no sample to rule out a reading.");
        } else if (out.size() == readings.reports().size()) {
            findings.add("The samples rule out every reading.");
        } else {
            findings.add("The samples rule out " + (out.isEmpty() ? "no reading" : "only " + listed(out, "and")) + ".");
        }
        for (ClaimResult claim : stated().claims()) {
            ResultRow row = claimRow(claim.name());
            List<String> holding = standing(row, Mark.GOOD);
            List<String> refuting = standing(row, Mark.BAD);
            if (!holding.isEmpty() && !refuting.isEmpty()) {
                findings.add(claim.name() + " holds under " + listed(holding, "and") + ", but not under "
                        + listed(refuting, "or") + ".");
            }
        }
        return findings;
    }

    /** What became of two readings, after their names. */
    public static String words(Pairing pairing) {
        if (pairing instanceof Pairing.Differ differ) {
            return "differ at " + Words.values(differ.input()) + ": "
                    + differ.answers().get(0) + " against " + differ.answers().get(1);
        }
        if (pairing instanceof Pairing.Agree agree) {
            return "agree on " + Words.count(agree.cases(), "input") + ": " + agree.range();
        }
        return "undecided: " + ((Pairing.Undecided) pairing).reason();
    }

    /** For each input that tells apart readings which the samples leave standing, the first such pair. */
    public List<Pairing.Differ> testsToAdd() {
        List<String> out = readings.ruledOut();
        Set<Map<String, Value>> inputs = new HashSet<>();
        return readings.pairings().stream()
                .filter(Pairing.Differ.class::isInstance)
                .map(Pairing.Differ.class::cast)
                .filter(differ -> Collections.disjoint(differ.readings(), out) && inputs.add(differ.input()))
                .toList();
    }

    private GameReport stated() {
        return readings.reports().get(0);
    }

    private List<String> standing(ResultRow row, Mark mark) {
        List<String> out = readings.ruledOut();
        return IntStream.range(0, row.cells().size())
                .filter(i -> row.cells().get(i).mark() == mark)
                .mapToObj(i -> readings.reports().get(i).reading())
                .filter(reading -> !out.contains(reading))
                .toList();
    }

    private ResultRow claimRow(String name) {
        return row(
                name,
                report -> report.claims().stream()
                        .filter(claim -> claim.name().equals(name))
                        .map(claim -> cell(claim.verdict()))
                        .findFirst());
    }

    /** A reading whose check an error cut short has no result for the row. */
    private ResultRow row(String label, Function<GameReport, Optional<Cell>> cell) {
        return new ResultRow(
                label,
                readings.reports().stream()
                        .map(report -> cell.apply(report).orElse(new Cell(Mark.OPEN, "error", "")))
                        .toList());
    }

    private static Cell cell(SampleResult sample) {
        return sample.passed()
                ? new Cell(Mark.GOOD, "passes", "")
                : sample.failed() ? new Cell(Mark.BAD, "FAILS", "") : new Cell(Mark.OPEN, "undecided", "");
    }

    private static Cell cell(Verdict verdict) {
        if (verdict instanceof Verdict.Refuted refuted) {
            String at =
                    String.join(" ", Replay.arguments(refuted.counterexample().values()));
            return new Cell(Mark.BAD, verdict.word(), at.length() <= LONGEST_CASE ? at : "");
        }
        return new Cell(verdict instanceof Verdict.Undecided ? Mark.OPEN : Mark.GOOD, verdict.word(), "");
    }

    private static String listed(List<String> names, String lastJoint) {
        int last = names.size() - 1;
        return last == 0
                ? names.get(0)
                : String.join(", ", names.subList(0, last)) + " " + lastJoint + " " + names.get(last);
    }
}
