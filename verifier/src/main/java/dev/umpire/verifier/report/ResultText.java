package dev.umpire.verifier.report;

import dev.umpire.rules.play.Words;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.SampleResult;
import dev.umpire.verifier.narration.GridRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One claim's or one sample's entry in a report. {@code paint} may colour the label that starts it. */
public final class ResultText {
    private ResultText() {}

    /** The claim's name is padded to {@code nameWidth} columns. */
    public static List<String> of(GameReport report, ClaimResult claim, int nameWidth, UnaryOperator<String> paint) {
        String heading = paint.apply(VerdictText.label(claim.verdict())) + " "
                + Columns.padded(claim.name(), nameWidth + 2) + claim.words() + expectation(claim);
        return entry(heading.stripTrailing(), VerdictText.details(claim.verdict()), ExplainLine.of(report, claim));
    }

    /** For a sample that did not pass. */
    public static List<String> of(GameReport report, SampleResult sample, UnaryOperator<String> paint) {
        String label = paint.apply(sample.failed() ? "FAILED   " : "UNDECIDED");
        List<String> details = new ArrayList<>(GridRows.of(sample.input()));
        sample.play().map(VerdictText::play).ifPresent(details::addAll);
        return entry(label + " " + sample.name() + ": " + trouble(sample), details, ExplainLine.of(report, sample));
    }

    /** What is wrong with a sample that did not pass, after its input. */
    public static String trouble(SampleResult sample) {
        if (sample.answer().isEmpty()) {
            return sample.reason().orElse("");
        }
        String place = sample.reason()
                .map(where -> where + (sample.input().isEmpty() ? "" : "," + Words.at(sample.input())) + ": ")
                .orElse("");
        return place + "the rules give " + orNothing(sample.answer().get()) + ", but the sample says "
                + orNothing(sample.expected());
    }

    private static String orNothing(String output) {
        return output.isBlank() ? "nothing" : output;
    }

    private static List<String> entry(String heading, List<String> details, Optional<String> command) {
        List<String> lines = new ArrayList<>(List.of("  " + heading));
        details.forEach(line -> lines.add(VerdictText.INDENT + line));
        command.ifPresent(line -> lines.add(VerdictText.INDENT + line));
        return lines;
    }

    private static String expectation(ClaimResult claim) {
        return claim.expected()
                .map(expected -> claim.asExpected() ? "  (as expected)" : "  (expected " + expected + ")")
                .orElse("");
    }
}
