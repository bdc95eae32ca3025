package dev.umpire.cli;

import dev.umpire.junit.GameTests;
import dev.umpire.prover.logic.NeedsZ3;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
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
        return GameTests.checkedBy(Casebook::reports, Casebook.FOLDER);
    }
}
