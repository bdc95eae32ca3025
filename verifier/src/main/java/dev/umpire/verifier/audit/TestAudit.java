package dev.umpire.verifier.audit;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.layout.LayoutReader;
import dev.umpire.rules.layout.MalformedInputException;
import dev.umpire.rules.layout.OfficialOutput;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.verifier.check.SampleResult;
import dev.umpire.verifier.narration.Narration;
import dev.umpire.verifier.oracle.Answer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Holds one test's official output against the rules, answer by answer, as far as the first that fails or is unknown. */
final class TestAudit {
    private static final long LARGEST_FILE = 128 << 20;

    private static final int LONGEST_SHOWN = 200;

    private final Arena arena;
    private final TestData.TestFiles test;
    private final Function<Bindings, Answer> oracle;

    private OfficialOutput official = new OfficialOutput("");
    private long answers;
    private String firstAnswer = "";
    private Optional<SampleResult> trouble = Optional.empty();

    TestAudit(Arena arena, TestData.TestFiles test, Function<Bindings, Answer> oracle) {
        this.arena = arena;
        this.test = test;
        this.oracle = oracle;
    }

    /** Empty if the test cannot be read. After trouble with an answer, the rest of the input is still held to its limits. */
    Optional<SampleResult> run(LayoutReader reader, Consumer<Diagnostic> diagnostics) {
        try {
            StopSignal.check();
            official = new OfficialOutput(read(test.output()));
            String input = read(test.input());
            return Optional.of(arena.withinMemory(() -> {
                reader.read(
                        input,
                        each -> each.inputs().forEachAnswer(arena.rules(), inputs -> {
                            if (trouble.isEmpty()) {
                                trouble = compare(
                                        inputs, "case " + each.number() + ", on line " + each.line(), diagnostics);
                            }
                        }));
                return trouble.orElseGet(this::afterEveryAnswer);
            }));
        } catch (LimitReached stop) {
            return trouble.or(() -> Optional.of(undecided(Map.of(), String.valueOf(stop.getMessage()))));
        } catch (MalformedInputException e) {
            diagnostics.accept(
                    Diagnostic.about(test.input().toString(), "line " + e.line() + ": " + e.getMessage(), ""));
        } catch (InvalidGame e) {
            e.diagnostics().forEach(diagnostics);
        }
        return Optional.empty();
    }

    private Optional<SampleResult> compare(Bindings inputs, String place, Consumer<Diagnostic> diagnostics) {
        Answer right;
        try {
            right = oracle.apply(inputs);
        } catch (LimitReached stop) {
            stop.rethrowIfStop();
            return Optional.of(undecided(
                    named(inputs), place + ": " + stop.getMessage() + ", and no proved claim gives the answer"));
        } catch (EvaluationError error) {
            Diagnostic diagnostic = error.diagnostic("for " + test.input() + ", " + place);
            diagnostics.accept(diagnostic);
            return Optional.of(undecided(named(inputs), place + ": " + Narration.stoppedBy(diagnostic)));
        }
        String says = official.next(right.outputs());
        if (!official.isAstray()) {
            firstAnswer = answers++ == 0 ? says : firstAnswer;
            return Optional.empty();
        }
        String basis = right.oracle().equals(Answer.SEARCH) ? "" : ", by " + right.oracle();
        return Optional.of(result(named(inputs), brief(says), Optional.of(right.text()), Optional.of(place + basis)));
    }

    private SampleResult afterEveryAnswer() {
        return official.atEnd()
                ? result(Map.of(), firstAnswer, Optional.of(firstAnswer), Optional.empty())
                : result(
                        Map.of(),
                        brief(official.rest()),
                        Optional.of(""),
                        Optional.of("after its " + Words.count(answers, "answer")));
    }

    /** An official output may be one very long line. */
    private static String brief(String words) {
        return words.length() <= LONGEST_SHOWN ? words : words.substring(0, LONGEST_SHOWN) + "...";
    }

    private Map<String, Value> named(Bindings inputs) {
        return inputs.named(arena.rules().inputVariables());
    }

    private SampleResult undecided(Map<String, Value> input, String reason) {
        String after = answers == 0 ? "" : ", after " + Words.count(answers, "answer") + " that agreed";
        return result(input, "", Optional.empty(), Optional.of(reason + after));
    }

    private SampleResult result(
            Map<String, Value> input, String expected, Optional<String> answer, Optional<String> reason) {
        return new SampleResult(
                input,
                expected,
                answer,
                reason,
                Optional.empty(),
                Optional.of(test.input().toString()),
                0);
    }

    private static String read(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw InvalidGame.about(file.toString(), "the file is larger than the limit of 128 MiB", "");
            }
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw InvalidGame.about(file.toString(), "cannot read it", "see that it exists, and that you may read it");
        }
    }
}
