package dev.umpire.verifier.oracle;

import dev.umpire.rules.Value;
import dev.umpire.rules.compile.Evaluator;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A claim used as an oracle. It answers an input only if, taken as true, it leaves no doubt of that input's right outputs:
 * {@code wins if n > 9} says nothing of 9, and {@code not wins} does not name the winner of a game that can be drawn.
 */
final class ClaimOracle {
    private final Arena arena;
    private final Rules rules;
    private final FileClaim claim;
    private final List<Equation> equations;
    private final List<Supposition> suppositions;

    ClaimOracle(Arena arena, FileClaim claim) {
        this.arena = arena;
        this.rules = arena.rules();
        this.claim = claim;
        equations = Equation.in(claim, rules);
        suppositions = Supposition.about(claim, rules);
    }

    FileClaim claim() {
        return claim;
    }

    /** False if the claim's form rules out an answer to any input. */
    boolean mayAnswer() {
        return !equations.isEmpty() || !suppositions.isEmpty();
    }

    /** All that answering evaluates. */
    Stream<Expr> expressions() {
        return Stream.concat(
                equations.stream().flatMap(Equation::expressions),
                suppositions.stream().flatMap(each -> Stream.of(each.claim(), each.answer())));
    }

    /**
     * The right outputs that the claim leaves. It may throw as evaluating does.
     *
     * @param mayDraw false if the starting position is known not to be a draw
     */
    Optional<List<String>> outputs(Bindings inputs, boolean mayDraw) {
        return equations.stream()
                .filter(equation -> equation.restated().isPresent() && equation.applies(arena, inputs, List.of()))
                .findFirst()
                .flatMap(equation -> deduced(equation.restated().orElseThrow(), inputs, mayDraw))
                .or(() -> suppositions.isEmpty()
                        ? deduced(Answer.asked(rules), inputs, mayDraw)
                        : supposed(inputs, mayDraw))
                .map(value -> Answer.outputs(rules, value))
                .filter(outputs -> !outputs.isEmpty());
    }

    private Optional<Value> supposed(Bindings inputs, boolean mayDraw) {
        Evaluator evaluator = arena.evaluator();
        List<Value> possible = suppositions.stream()
                .filter(each -> (mayDraw || each.winner() != Rules.DRAW)
                        && evaluator.evaluate(each.claim(), inputs, Oracle.NONE).number() != 0)
                .map(each -> evaluator.evaluate(each.answer(), inputs, Oracle.NONE))
                .distinct()
                .toList();
        return possible.size() == 1 ? Optional.of(possible.get(0)) : Optional.empty();
    }

    private Optional<Value> deduced(Expr asked, Bindings inputs, boolean mayDraw) {
        try {
            Oracle oracle = Unanswered.oracle((term, position) -> deduce(term, position, inputs, mayDraw));
            return Optional.of(arena.evaluator().evaluate(asked, inputs, oracle));
        } catch (Unanswered silent) {
            return Optional.empty();
        }
    }

    private OptionalLong deduce(Term term, Position position, Bindings inputs, boolean mayDraw) {
        return switch (term) {
            case GRUNDY -> grundy(position, inputs);
            case SCORE, RESULT -> points(term, position, inputs);
            case REMOTENESS -> stated(term, position, inputs);
            case WINS, WINNER -> outcome(term, position, inputs, mayDraw);
        };
    }

    private OptionalLong outcome(Term term, Position position, Bindings inputs, boolean mayDraw) {
        int mover = position.turn();
        OptionalLong wins = stated(Term.WINS, position, inputs);
        if (wins.isPresent() && term == Term.WINS) {
            return wins;
        }
        if (wins.isPresent() && (wins.getAsLong() != 0 || (!mayDraw && position.equals(arena.start(inputs))))) {
            return OptionalLong.of(wins.getAsLong() != 0 ? mover : 1 - mover);
        }
        return Stream.<Supplier<LongStream>>of(
                        () -> stated(Term.WINNER, position, inputs).stream(),
                        () -> grundy(position, inputs).stream().map(value -> value != 0 ? mover : 1 - mover),
                        () -> points(Term.SCORE, position, inputs).stream()
                                .map(score -> score == 0 ? Rules.DRAW : score > 0 ? mover : 1 - mover))
                .flatMapToLong(Supplier::get)
                .map(winner -> term == Term.WINNER ? winner : winner == mover ? 1 : 0)
                .findFirst();
    }

    /** The score or the result, each of which is the other up to its sign. */
    private OptionalLong points(Term term, Position position, Bindings inputs) {
        OptionalLong own = stated(term, position, inputs);
        Optional<Mechanics.Goal> goal = rules.mechanics().goal();
        return own.isPresent() || goal.isEmpty()
                ? own
                : stated(term == Term.SCORE ? Term.RESULT : Term.SCORE, position, inputs).stream()
                        .filter(other -> other != Long.MIN_VALUE)
                        .map(other -> other * goal.get().sign(position.turn()))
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
            OptionalLong value = equation.term(term, position, arena, inputs);
            if (value.isPresent()) {
                return value;
            }
        }
        return OptionalLong.empty();
    }
}
