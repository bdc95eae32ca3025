package dev.umpire.cli.text;

import dev.umpire.rules.Diagnostic;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.GameReport;
import java.util.List;
import java.util.stream.Stream;

/** How many claims have one verdict. */
public record VerdictCount(String verdict, long count) {
    /** One for each verdict, whether or not it occurs. */
    public static List<VerdictCount> of(List<GameReport> reports) {
        return Stream.of("proved", "holds", "refuted", "undecided")
                .map(verdict -> new VerdictCount(
                        verdict,
                        reports.stream()
                                .flatMap(report -> report.claims().stream())
                                .filter(claim -> claim.verdict().word().equals(verdict))
                                .count()))
                .toList();
    }

    /** The verdict, as it reads after the count. */
    public String word() {
        return verdict.equals("holds") && count != 1 ? "hold" : verdict;
    }

    /** How a run ends that has these reports, and these errors in files that it could not check. */
    public static Status status(List<GameReport> reports, List<Diagnostic> errors) {
        return reports.stream()
                .map(GameReport::status)
                .reduce(errors.isEmpty() ? Status.AS_EXPECTED : Status.BAD_INPUT, Status::and);
    }
}
