package dev.umpire.cli;

import dev.umpire.verifier.check.GameReport;
import java.util.List;
import java.util.stream.Stream;

/** How many claims have one verdict. */
record Tally(String verdict, long count) {
    /** One for each verdict, whether or not it occurs. */
    static List<Tally> of(List<GameReport> reports) {
        return Stream.of("proved", "holds", "refuted", "undecided")
                .map(verdict -> new Tally(
                        verdict,
                        reports.stream()
                                .flatMap(report -> report.claims().stream())
                                .filter(claim -> claim.verdict().word().equals(verdict))
                                .count()))
                .toList();
    }

    /** The verdict, as it reads after the count. */
    String word() {
        return verdict.equals("holds") && count != 1 ? "hold" : verdict;
    }
}
