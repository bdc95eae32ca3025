package dev.umpire.junit;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.syntax.Span;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.SampleResult;
import dev.umpire.verifier.narration.Narration;
import dev.umpire.verifier.report.ResultText;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/** Makes tests of one file's results. Each test's source is its line in that file. */
record FileTests(Path file) {
    /** The errors, then the samples, then the claims. */
    Stream<DynamicNode> of(GameReport report) {
        List<DynamicNode> tests = new ArrayList<>(errors(report.diagnostics()).toList());
        UnaryOperator<String> noColour = UnaryOperator.identity();
        for (SampleResult sample : report.samples()) {
            Status status = report.statusOf(sample);
            tests.add(
                    test(report, sample.name(), sample.line(), status, () -> ResultText.of(report, sample, noColour)));
        }
        for (ClaimResult claim : report.claims()) {
            int width = Span.width(claim.name());
            tests.add(test(
                    report,
                    claim.name(),
                    claim.line(),
                    claim.status(),
                    () -> ResultText.of(report, claim, width, noColour)));
        }
        return tests.stream();
    }

    /** A failing test for each error. Warnings fail nothing. */
    Stream<DynamicNode> errors(List<Diagnostic> diagnostics) {
        return diagnostics.stream().filter(Diagnostic::isError).map(error -> {
            int line = error.file().equals(file.toString()) ? error.line() : 0;
            return dynamicTest(line > 0 ? "error at line " + line : "error", source(line), () -> {
                throw failure(error.toString());
            });
        });
    }

    private DynamicNode test(GameReport report, String name, int line, Status status, Supplier<List<String>> entry) {
        return dynamicTest(Narration.underReading(name, report.reading()), source(line), () -> {
            if (status != Status.AS_EXPECTED) {
                String title = Narration.underReading(report.title(), report.reading());
                throw failure(report.file() + ":" + line + ": " + title + "\n" + String.join("\n", entry.get()));
            }
        });
    }

    private URI source(int line) {
        return line > 0 ? URI.create(file.toUri() + "?line=" + line) : file.toUri();
    }

    /** The fault is in the game's file, so Java's stack would only hide the report. */
    private static AssertionError failure(String report) {
        var failure = new AssertionError(report);
        failure.setStackTrace(new StackTraceElement[0]);
        return failure;
    }
}
