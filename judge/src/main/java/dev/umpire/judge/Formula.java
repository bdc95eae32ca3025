package dev.umpire.judge;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A claim used as an oracle. It answers an input only if, taken as true, it leaves that input one possible answer:
 * {@code wins if n > 9} says nothing of 9, and {@code not wins} does not name the winner of a game that can be drawn.
 */
final class Formula {
    private final Arena arena;
    private final Claim claim;
    private final List<Equation> equations;
    private final List<Supposition> suppositions;

    Formula(Arena arena, Claim claim) {
        this.arena = arena;
        this.claim = claim;
        equations = Equation.in(claim, arena.rules());
        suppositions = Supposition.about(claim, arena.rules());
        arena.evaluator()
                .prepare(Stream.concat(
                                equations.stream().flatMap(Equation::expressions),
                                suppositions.stream().flatMap(each -> Stream.of(each.claim(), each.answer())))
                        .toList());
    }

    Claim claim() {
        return claim;
    }

    /**
     * The answer that the claim leaves. It may throw as evaluating does.
     *
     * @param mayDraw false if the starting position is known not to be a draw
     */
    Optional<Value> answer(Bindings inputs, boolean mayDraw) {
        for (Equation equation : equations) {
            Optional<Value> stated = equation.answer(arena.evaluator(), inputs);
            if (stated.isPresent()) {
                return stated;
            }
        }
        if (!suppositions.isEmpty()) {
            List<Value> possible = suppositions.stream()
                    .filter(each -> (mayDraw || each.winner() != Rules.DRAW)
                            && evaluate(each.claim(), inputs).number() != 0)
                    .map(each -> evaluate(each.answer(), inputs))
                    .distinct()
                    .toList();
            return possible.size() == 1 ? Optional.of(possible.get(0)) : Optional.empty();
        }
        if (equations.isEmpty()) {
            return Optional.empty();
        }
        try {
            Oracle oracle = Unanswered.oracle((term, position) -> deduce(term, position, inputs, mayDraw));
            return Optional.of(arena.evaluator().evaluate(arena.rules().answer(), inputs, oracle));
        } catch (Unanswered silent) {
            return Optional.empty();
        }
    }

    private Value evaluate(Expr expr, Bindings inputs) {
        return arena.evaluator().evaluate(expr, inputs, Oracle.NONE);
    }

    private OptionalLong deduce(Term term, Position position, Bindings inputs, boolean mayDraw) {
        if (term == Term.GRUNDY) {
            return grundy(position, inputs);
        }
        if (term == Term.SCORE) {
            return stated(term, position, inputs);
        }
        int mover = position.turn();
        OptionalLong wins = stated(Term.WINS, position, inputs);
        if (wins.isPresent()
                && (term == Term.WINS || wins.getAsLong() != 0 || (!mayDraw && position.equals(arena.start(inputs))))) {
            return term == Term.WINS ? wins : OptionalLong.of(wins.getAsLong() != 0 ? mover : 1 - mover);
        }
        return Stream.<Supplier<LongStream>>of(
                        () -> stated(Term.WINNER, position, inputs).stream(),
                        () -> grundy(position, inputs).stream().map(value -> value != 0 ? mover : 1 - mover),
                        () -> stated(Term.SCORE, position, inputs).stream()
                                .map(score -> score == 0 ? Rules.DRAW : score > 0 ? mover : 1 - mover))
                .flatMapToLong(Supplier::get)
                .map(winner -> term == Term.WINNER ? winner : winner == mover ? 1 : 0)
                .findFirst();
    }

    /** Of the whole position, or else the xor of its parts'. */
    private OptionalLong grundy(Position position, Bindings inputs) {
        OptionalLong whole = stated(Term.GRUNDY, position, inputs);
        if (whole.isPresent() || position.parts().size() < 2) {
            return whole;
        }
        long sum = 0;
        for (List<Value> part : position.parts()) {
            OptionalLong value = stated(Term.GRUNDY, Position.of(position.turn(), part), inputs);
            if (value.isEmpty()) {
                return value;
            }
            sum ^= value.getAsLong();
        }
        return OptionalLong.of(sum);
    }

    private OptionalLong stated(Term term, Position position, Bindings inputs) {
        for (Equation equation : equations) {
            OptionalLong value = equation.term(term, position, arena.evaluator(), inputs);
            if (value.isPresent()) {
                return value;
            }
        }
        return OptionalLong.empty();
    }
}
