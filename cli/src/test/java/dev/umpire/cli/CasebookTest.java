package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.SampleResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestFactory;

/** One test for each claim in the casebook, so adding a file is all it takes to certify a pattern. */
@NeedsZ3
class CasebookTest {
    /** A nested class runs in the same JVM, and so shares the casebook's reports. */
    @Nested
    class ThePage extends CasebookPageChecks {}

    @TestFactory
    Stream<DynamicNode> everyFileIsAsExpected() {
        assertThat(Casebook.files()).isNotEmpty();
        return Casebook.files().stream()
                .map(file -> dynamicContainer(Casebook.FOLDER.relativize(file).toString(), tests(file)));
    }

    private static List<DynamicTest> tests(Path file) {
        List<GameReport> reports;
        try {
            reports = Casebook.reports(file);
        } catch (InvalidGame invalid) {
            return List.of(dynamicTest("is valid", () -> org.junit.jupiter.api.Assertions.fail(invalid.getMessage())));
        }
        List<DynamicTest> tests = new ArrayList<>();
        GameReport stated = reports.get(0);
        tests.add(dynamicTest("has something to check, and no error in any reading", () -> {
            assertThat(stated.samples().size() + stated.claims().size())
                    .as("%s", file)
                    .isPositive();
            assertThat(reports).flatMap(GameReport::diagnostics).noneMatch(Diagnostic::isError);
        }));
        for (SampleResult sample : stated.samples()) {
            tests.add(dynamicTest(
                    "sample " + sample.input(),
                    () -> assertThat(sample.answer()).as("%s: %s", file, sample).contains(sample.expected())));
        }
        for (ClaimResult claim : stated.claims()) {
            tests.add(dynamicTest(
                    claim.name(),
                    () -> assertThat(claim.asExpected())
                            .as("%s: %s", file, claim)
                            .isTrue()));
        }
        return tests;
    }
}
