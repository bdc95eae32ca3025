package dev.umpire.verifier.explain;

import dev.umpire.bruteforce.Outcome;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.Locale;
import java.util.OptionalLong;

/**
 * What a position or a move is worth to the player whose turn it is.
 *
 * @param grundy for a move, the Grundy value of what it leaves
 * @param score for a move, its gain included
 * @param finalResult what best play ends with, under {@code maximise} or {@code minimise}
 * @param remoteness how many moves are left, if that was asked; for a move, itself included
 */
public record Worth(
        Outcome outcome, OptionalLong grundy, OptionalLong score, OptionalLong finalResult, OptionalLong remoteness) {
    private static final OptionalLong NONE = OptionalLong.empty();

    /** Solves a position. Ask for its Grundy value only where the rules allow one. */
    public static Worth of(Arena arena, Position position, boolean withGrundy) {
        Mechanics mechanics = arena.rules().mechanics();
        if (mechanics.isScoring()) {
            OptionalLong result = mechanics.goal().isPresent()
                    ? OptionalLong.of(arena.oracle().ask(Term.RESULT, position))
                    : NONE;
            return ofScore(arena.oracle().ask(Term.SCORE, position), result);
        }
        if (withGrundy) {
            return ofGrundy(arena.oracle().ask(Term.GRUNDY, position));
        }
        long winner = arena.oracle().ask(Term.WINNER, position);
        Outcome outcome = winner == Rules.DRAW ? Outcome.DRAW : winner == position.turn() ? Outcome.WIN : Outcome.LOSS;
        return new Worth(outcome, NONE, NONE, NONE, NONE);
    }

    static Worth ofGrundy(long grundy) {
        return new Worth(grundy == 0 ? Outcome.LOSS : Outcome.WIN, OptionalLong.of(grundy), NONE, NONE, NONE);
    }

    /** The outcome as reports name it: win, loss or draw. */
    public String result() {
        return outcome.name().toLowerCase(Locale.ROOT);
    }

    /** With the remoteness of its position, which is neither a sum nor played for points. A draw has none. */
    Worth withRemoteness(Arena arena, Position position) {
        return outcome == Outcome.DRAW
                ? this
                : new Worth(
                        outcome,
                        grundy,
                        score,
                        finalResult,
                        OptionalLong.of(arena.oracle().ask(Term.REMOTENESS, position)));
    }

    /** The worth of a move that gains this much and leaves this position, to the opponent or {@code again} to the mover. */
    Worth toTheMover(long gain, boolean again) {
        if (score.isPresent()) {
            // Solving the position that the move is made in has ruled out an overflow.
            return ofScore(
                    again ? Math.addExact(gain, score.getAsLong()) : Math.subtractExact(gain, score.getAsLong()),
                    finalResult);
        }
        Outcome reversed = switch (outcome) {
            case WIN -> Outcome.LOSS;
            case DRAW -> Outcome.DRAW;
            case LOSS -> Outcome.WIN;
        };
        return new Worth(
                again ? outcome : reversed,
                grundy,
                score,
                finalResult,
                remoteness.stream().map(moves -> moves + 1).findFirst());
    }

    /** Greater for what the player would rather have: the higher score, the quicker win, the slower loss. */
    long rank() {
        return score.orElse(outcome.compareTo(Outcome.DRAW) * (Long.MAX_VALUE - 1 - remoteness.orElse(0)));
    }

    private static Worth ofScore(long score, OptionalLong finalResult) {
        Outcome outcome = score > 0 ? Outcome.WIN : score < 0 ? Outcome.LOSS : Outcome.DRAW;
        return new Worth(outcome, NONE, OptionalLong.of(score), finalResult, NONE);
    }
}
