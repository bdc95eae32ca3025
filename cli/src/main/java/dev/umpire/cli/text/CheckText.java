package dev.umpire.cli.text;

import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.syntax.Span;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.SampleResult;
import dev.umpire.verifier.narration.Narration;
import dev.umpire.verifier.report.Columns;
import dev.umpire.verifier.report.ResultText;
import java.io.PrintWriter;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A check's report for a terminal, which can be printed as it grows. */
public final class CheckText {
    private static final int WIDTH = 78;

    private final Console console;
    private final int nameWidth;
    private boolean hasHeading;
    private int claimsPrinted;

    /** For a report that will hold the claims of these names. */
    public CheckText(List<String> names, Console console) {
        this.console = console;
        nameWidth = names.stream().mapToInt(Span::width).max().orElse(0);
    }

    /** Prints a finished report. */
    public static void print(GameReport report, Console console) {
        new CheckText(report.claims().stream().map(ClaimResult::name).toList(), console).printNews(report, false);
    }

    /** Prints what the report has gained since the last call. One that follows another starts with an empty line. */
    public void printNews(GameReport report, boolean followsAnother) {
        if (!hasHeading) {
            console.out().print(followsAnother ? System.lineSeparator() : "");
            heading(report);
            hasHeading = true;
        }
        for (; claimsPrinted < report.claims().size(); claimsPrinted++) {
            claim(report, report.claims().get(claimsPrinted));
        }
        console.out().flush();
    }

    private void heading(GameReport report) {
        PrintWriter out = console.out();
        String title = Narration.underReading(report.title(), report.reading());
        long passed = report.samples().stream().filter(SampleResult::passed).count();
        String samples = report.samples().isEmpty()
                ? ""
                : "samples " + passed + "/" + report.samples().size();
        out.println(console.paint(
                        Colour.BOLD, samples.isEmpty() ? title : Columns.padded(title + "  ", WIDTH - samples.length()))
                + samples);
        if (!report.words().isEmpty()) {
            out.println("  (" + report.words() + ")");
        }
        samples(report, console);
    }

    private void claim(GameReport report, ClaimResult claim) {
        ResultText.of(report, claim, nameWidth, label -> console.paint(colour(report, claim), label))
                .forEach(console.out()::println);
    }

    /** One line for a run over several files or readings. */
    public static String summary(List<GameReport> reports, List<Diagnostic> errors) {
        var counts = new StringJoiner(", ", ": ", "").setEmptyValue("");
        long claims = 0;
        for (VerdictCount tally : VerdictCount.of(reports)) {
            claims += tally.count();
            if (tally.count() > 0) {
                counts.add(tally.count() + " " + tally.word());
            }
        }
        List<String> troubled = Stream.concat(
                        errors.stream().map(Diagnostic::file),
                        reports.stream()
                                .filter(report -> report.status() != Status.AS_EXPECTED)
                                .map(GameReport::file))
                .distinct()
                .toList();
        long files = reports.stream().map(GameReport::file).distinct().count();
        return Words.count(files, "file") + ", " + Words.count(claims, "claim") + counts + ". "
                + (troubled.isEmpty() ? "All is as expected." : "Not as expected: " + String.join(", ", troubled));
    }

    private static void samples(GameReport report, Console console) {
        PrintWriter out = console.out();
        for (SampleResult sample : report.samples()) {
            if (!sample.passed()) {
                Colour colour = sample.failed() ? Colour.RED : Colour.YELLOW;
                ResultText.of(report, sample, label -> console.paint(colour, label))
                        .forEach(out::println);
            }
        }
        if (report.samples().stream().anyMatch(SampleResult::failed)) {
            out.println("  A failed sample puts these rules in doubt, and with them every verdict on them.");
        }
    }

    private static Colour colour(GameReport report, ClaimResult claim) {
        if (claim.verdict() instanceof Verdict.Undecided) {
            return Colour.YELLOW;
        }
        boolean good = report.isStated() ? claim.asExpected() : !(claim.verdict() instanceof Verdict.Refuted);
        return good ? Colour.GREEN : Colour.RED;
    }
}
