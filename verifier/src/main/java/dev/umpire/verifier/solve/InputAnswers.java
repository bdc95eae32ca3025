package dev.umpire.verifier.solve;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.layout.LayoutReader;
import dev.umpire.rules.layout.MalformedInputException;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.oracle.Answer;
import dev.umpire.verifier.oracle.AnswerKey;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The answers to a judge's input for a {@code .game} file, by search or by a trusted claim. */
public final class InputAnswers {
    /**
     * So many cases are read before any is answered. A fault in an input of usual size is then found before a long
     * search, and a huge input need not be held whole.
     */
    private static final int READ_AHEAD = 10_000;

    /**
     * Where a limit stopped the answering.
     *
     * @param untrusted the claims that hold as far as they were tried, and so would answer on the user's word
     */
    public record Stuck(String where, String reason, List<String> untrusted) {}

    private final Arena arena;
    private final AnswerKey key;
    private final List<LayoutReader.Read> waiting = new ArrayList<>();
    private final StringBuilder output = new StringBuilder();
    private final Set<String> unproved = new LinkedHashSet<>();
    private @Nullable Stuck stuck;

    private InputAnswers(Arena arena, AnswerKey key) {
        this.arena = arena;
        this.key = key;
    }

    /**
     * Reads the whole input, and answers as much of it as can be.
     *
     * @param against the claims to take on the user's word; none for those that are proved
     * @throws MalformedInputException if the input breaks the layout or the limits
     * @throws InvalidGame if the file's layout cannot be read back, or its rules fail on a case
     */
    public static InputAnswers of(GameFile file, List<String> against, String input) {
        Rules rules = file.typed().stated();
        return DeepStack.call(() -> {
            Arena arena = HeapOracle.arena(rules, new Budget(), true);
            arena.prepare(List.of());
            try (AnswerKey key = AnswerKey.of(file, arena, against)) {
                var answers = new InputAnswers(arena, key);
                answers.read(input);
                return answers;
            }
        });
    }

    /** Throws {@link InvalidGame} unless the file says how an input is written. */
    public static void requireLayout(GameFile file) {
        Rules rules = file.typed().stated();
        if (rules.layout().isEmpty()) {
            throw rules.error(
                    "the file does not say how an input is written", "add a layout, such as `layout cases: n`");
        }
    }

    /** A line for each case or query, up to the one that is {@link #stuck}. */
    public String output() {
        return output.toString();
    }

    /** Words for each claim that gave an answer without being proved. */
    public List<String> unproved() {
        return List.copyOf(unproved);
    }

    public Optional<Stuck> stuck() {
        return Optional.ofNullable(stuck);
    }

    private void read(String input) {
        try {
            new LayoutReader(arena).read(input, read -> {
                waiting.add(read);
                if (waiting.size() > READ_AHEAD) {
                    answerWaiting();
                }
            });
        } catch (LimitReached stop) {
            if (stuck == null) {
                stuck = new Stuck("while reading", String.valueOf(stop.getMessage()), List.of());
            }
        }
        answerWaiting();
    }

    private void answerWaiting() {
        for (int i = 0; i < waiting.size() && stuck == null; i++) {
            answer(waiting.get(i));
        }
        waiting.clear();
    }

    private void answer(LayoutReader.Read read) {
        try {
            read.inputs().forEachAnswer(arena.rules(), inputs -> {
                Answer answer = key.answer(inputs);
                output.append(answer.text()).append('\n');
                if (answer.unprovedClaim().isPresent()) {
                    unproved.add(answer.oracle());
                }
            });
        } catch (LimitReached stop) {
            List<String> untrusted =
                    key.untrusted().stream().map(claim -> claim.name()).toList();
            stuck = new Stuck(where(read), String.valueOf(stop.getMessage()), untrusted);
        } catch (EvaluationError error) {
            throw new InvalidGame(error.diagnostic(where(read)));
        }
    }

    private static String where(LayoutReader.Read read) {
        return "at case " + read.number() + ", on line " + read.line() + " of the input";
    }
}
