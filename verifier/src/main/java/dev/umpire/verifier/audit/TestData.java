package dev.umpire.verifier.audit;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Activity;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.layout.LayoutReader;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.SampleResult;
import dev.umpire.verifier.oracle.Answer;
import dev.umpire.verifier.oracle.AnswerKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A contest's test files, each of which counts as one sample. */
public final class TestData {
    private final GameFile file;
    private final List<TestFiles> tests;
    private final long effort;

    /** A judge's input, and the official output for it. */
    public record TestFiles(Path input, Path output) {}

    /**
     * Tests for this file, which must have a layout.
     *
     * @param effort the steps that each answer may take
     */
    public TestData(GameFile file, List<TestFiles> tests, long effort) {
        Rules rules = file.typed().stated();
        if (rules.layout().isEmpty()) {
            throw rules.error(
                    "test files are read by the `layout`, and this file has none",
                    "add one, such as `layout cases: n`");
        }
        this.file = file;
        this.tests = tests;
        this.effort = effort;
    }

    /** A result for each test that can be read. The others, and errors in the rules, are reported as diagnostics. */
    public List<SampleResult> check(Arena arena, Consumer<Diagnostic> diagnostics) {
        List<SampleResult> results = new ArrayList<>();
        var reader = new LayoutReader(arena);
        try (var key = AnswerKey.of(file, arena, List.of())) {

            for (TestFiles test : tests) {
                var audit = new TestAudit(arena, test, inputs -> answer(arena, key, inputs));
                Activity.during(() -> "test " + test.input().getFileName(), () -> audit.run(reader, diagnostics))
                        .ifPresent(results::add);
            }
        }
        return results;
    }

    private Answer answer(Arena arena, AnswerKey key, Bindings inputs) {
        // Claims are proved of the stated rules, and say nothing of another reading.
        if (!arena.rules().isStated()) {
            return arena.budget().within(effort, () -> key.bySearch(inputs));
        }
        try {
            return arena.budget().within(effort, () -> key.answer(inputs));
        } catch (LimitReached stop) {
            // A small effort can go on search before any claim is tried.
            stop.rethrowIfStop();
            return arena.budget().within(effort, () -> key.byClaim(inputs)).orElseThrow(() -> stop);
        }
    }
}
