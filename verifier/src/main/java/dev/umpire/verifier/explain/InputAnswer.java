package dev.umpire.verifier.explain;

import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Position;
import dev.umpire.verifier.check.RightOutputs;
import dev.umpire.verifier.oracle.Answer;
import java.util.Optional;
import java.util.function.Function;

/** Finds what a judge would print, if the settings give an input. */
final class InputAnswer {
    private static final String NO_ANSWER = "the answer is left out";

    private final Arena arena;
    private final Settings settings;
    private final Attempts attempts;
    private final Function<Bindings, Optional<Answer>> byClaim;

    InputAnswer(Arena arena, Settings settings, Attempts attempts, Function<Bindings, Optional<Answer>> byClaim) {
        this.arena = arena;
        this.settings = settings;
        this.attempts = attempts;
        this.byClaim = byClaim;
    }

    /** The answer, if the input starts at this position, which that oracle has solved. */
    Optional<Answer> startingAt(Position position, String oracle) {
        return settings.input(arena.rules()).filter(this::isLegal).flatMap(input -> answer(input, position, oracle));
    }

    /** The answer by a claim, if the settings give the inputs and nothing else. */
    Optional<Answer> beyondSearch() {
        return settings.input(arena.rules())
                .filter(input ->
                        settings.named().size() == arena.rules().inputs().size() && isLegal(input))
                .flatMap(this::claimed);
    }

    /** Limits bind inputs only, so a position beyond them is explained, but a judge has no answer for it. */
    private boolean isLegal(Bindings input) {
        Optional<Optional<String>> broken = attempts.attempt(NO_ANSWER, () -> arena.brokenLimit(input));
        broken.flatMap(limit -> limit).ifPresent(limit -> attempts.note("no input starts here: " + limit));
        return broken.filter(Optional::isEmpty).isPresent();
    }

    private Optional<Answer> answer(Bindings input, Position position, String oracle) {
        if (!attempts.attempt(NO_ANSWER, () -> arena.start(input).equals(position))
                .orElse(false)) {
            return Optional.empty();
        }
        return attempts.attempt(
                        "search does not reach the answer",
                        () -> new Answer(RightOutputs.of(arena, input).all(), oracle))
                .or(() -> claimed(input));
    }

    private Optional<Answer> claimed(Bindings input) {
        return attempts.errors().isEmpty()
                ? attempts.attempt(NO_ANSWER, () -> byClaim.apply(input)).flatMap(answer -> answer)
                : Optional.empty();
    }
}
