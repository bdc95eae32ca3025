package dev.umpire.judge.input;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of the conditions that the {@code require}s join with {@code and}, and what it takes to repair a draft that breaks it. */
final class Requirement {
    private final InputLimits limits;
    private final Arena arena;
    private final Expr condition;
    private final List<Integer> inputs;
    private final ToLongFunction<Bindings> shortfall;
    private final Optional<Redrawing> redrawing;

    private Requirement(InputLimits limits, Expr condition, List<Expr> evaluated) {
        this.limits = limits;
        this.arena = limits.arena();
        this.condition = condition;
        Set<Variable> named = Uses.free(condition);
        inputs = IntStream.range(0, limits.count())
                .filter(i -> named.contains(limits.variable(i)))
                .boxed()
                .toList();
        shortfall = condition.accept(new Shortfall(arena, true, evaluated));
        evaluated.add(condition);
        redrawing = condition instanceof Expr.Fold all
                        && all.reducer() == Reducer.ALL
                        && all.clauses().get(0) instanceof Clause.For
                ? Optional.of(new Redrawing(limits, last(), all, evaluated))
                : Optional.empty();
    }

    static List<Requirement> all(InputLimits limits) {
        List<Expr> evaluated = new ArrayList<>();
        List<Requirement> all = limits.arena().rules().requires().stream()
                .flatMap(require -> require.chained(Op.AND))
                .map(condition -> new Requirement(limits, condition, evaluated))
                .toList();
        limits.arena().evaluator().prepare(evaluated);
        return all;
    }

    String text() {
        return condition.span().text();
    }

    /** The indices of the inputs that it names. */
    List<Integer> inputs() {
        return inputs;
    }

    /** The index of the last input that it needs. */
    int last() {
        return inputs.isEmpty() ? 0 : inputs.get(inputs.size() - 1);
    }

    boolean holds(Bindings bindings) {
        try {
            return arena.isTrue(condition, bindings);
        } catch (EvaluationError noValue) {
            return false;
        }
    }

    /** 0 exactly if it holds. */
    long shortfall(Bindings bindings) {
        return holds(bindings) ? 0 : Math.max(1, shortfall.applyAsLong(bindings));
    }

    /** Mends many elements of its last input at once, where its form shows how. The result may still break it. */
    Draft mended(Draft draft, Random random) {
        if (holds(draft.bindings())
                || inputs.isEmpty()
                || !ValueNumbers.hasLength(draft.written().get(last()))) {
            return draft;
        }
        if (condition instanceof Expr.Apply equal && equal.op() == Op.EQUAL) {
            return equal.args().stream()
                    .filter(side -> side.type() == limits.variable(last()).type() && !side.is(limits.variable(last())))
                    .flatMap(side -> copies(draft.written().get(last()), arena.evaluate(side, draft.bindings())))
                    .flatMap(copy -> limits.fit(draft, draft.replacing(last(), copy)).stream())
                    .filter(copy -> holds(copy.bindings()))
                    .findFirst()
                    .orElse(draft);
        }
        return redrawing.map(each -> each.mended(draft, random)).orElse(draft);
    }

    /** For {@code a == sorted(a)} the other side will do, and for {@code s == reversed(s)} its second half. */
    private static Stream<Value> copies(Value own, Value other) {
        long[] numbers = ValueNumbers.of(own);
        long[] others = ValueNumbers.of(other);
        if (numbers.length != others.length) {
            return Stream.of(other);
        }
        System.arraycopy(others, numbers.length / 2, numbers, numbers.length / 2, numbers.length - numbers.length / 2);
        return Stream.of(other, ValueNumbers.with(own, numbers));
    }
}
