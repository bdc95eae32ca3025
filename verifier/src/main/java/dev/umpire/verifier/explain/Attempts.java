package dev.umpire.verifier.explain;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.verifier.narration.Narration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Runs the pieces of an explanation, each with an effort of its own, and keeps note of those that had to be left out. */
final class Attempts {
    private final Arena arena;
    private final long effort;
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<Diagnostic> errors = new ArrayList<>();

    Attempts(Arena arena, long effort) {
        this.arena = arena;
        this.effort = effort;
    }

    <T> T withinEffort(Supplier<T> work) {
        return arena.budget().within(effort, () -> arena.withinMemory(work));
    }

    /** Empty, with a note that starts with these words, if a limit or an error stops the work. */
    <T> Optional<T> attempt(String otherwise, Supplier<T> work) {
        try {
            return Optional.of(withinEffort(work));
        } catch (LimitReached stop) {
            notes.add(otherwise + ": " + stop.getMessage());
        } catch (EvaluationError error) {
            notes.add(otherwise + ": " + record(error));
        }
        return Optional.empty();
    }

    /** Keeps the first error, which the rest are likely to repeat. */
    String record(EvaluationError error) {
        Diagnostic diagnostic = error.diagnostic("");
        if (errors.isEmpty()) {
            errors.add(diagnostic);
        }
        return Narration.stoppedBy(diagnostic);
    }

    void note(String words) {
        notes.add(words);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    List<Diagnostic> errors() {
        return List.copyOf(errors);
    }
}
