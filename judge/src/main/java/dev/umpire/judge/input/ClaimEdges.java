package dev.umpire.judge.input;

import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClauseWalk;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Finds the places where a claim's value can turn: its comparisons of ints and its remainders, in its defs too. Each gets a
 * gap, which is 0 for an input that is right on that edge.
 */
public final class ClaimEdges implements Expr.Visitor<Stream<ToLongFunction<Bindings>>> {
    /** Defs that call defs can hold a great many. */
    private static final int MOST = 24;

    private static final int DEEPEST_CALL = 3;

    private final Arena arena;
    private final List<Expr> evaluated = new ArrayList<>();
    private final Deque<String> entered = new ArrayDeque<>();

    private ClaimEdges(Arena arena) {
        this.arena = arena;
    }

    /** The gaps, each a function of the inputs that may throw as evaluating does. */
    public static List<ToLongFunction<Bindings>> of(Arena arena, List<FileClaim> claims) {
        var edges = new ClaimEdges(arena);
        List<ToLongFunction<Bindings>> gaps = new ArrayList<>();
        for (FileClaim claim : claims) {
            edges.under(claim.clauses(), claim.condition(), claim.forVariables().isEmpty())
                    .forEach(gaps::add);
        }
        arena.evaluator().prepare(edges.evaluated);
        return gaps.stream().limit(MOST).toList();
    }

    @Override
    public Stream<ToLongFunction<Bindings>> apply(Expr.Apply apply) {
        boolean isEdge =
                (apply.op().isComparison() || apply.op() == Op.MODULO || apply.op() == Op.MIN || apply.op() == Op.MAX)
                        && apply.arg(0).type() == ValueType.INT
                        && !Uses.asks(apply);
        if (!isEdge) {
            return within(apply.args());
        }
        evaluated.addAll(apply.args());
        ToLongFunction<Bindings> gap = bindings -> {
            long a = arena.evaluate(apply.arg(0), bindings).number();
            long b = arena.evaluate(apply.arg(1), bindings).number();
            if (apply.op() != Op.MODULO || b <= 0) {
                return a - b;
            }
            long rest = Math.floorMod(a, b);
            return rest > b / 2 ? rest - b : rest;
        };
        return Stream.concat(Stream.of(gap), within(apply.args()));
    }

    @Override
    public Stream<ToLongFunction<Bindings>> let(Expr.Let let) {
        return under(List.of(new Clause.Let(let.variable(), let.value())), let.body(), true);
    }

    @Override
    public Stream<ToLongFunction<Bindings>> fold(Expr.Fold fold) {
        return under(fold.clauses(), fold.element(), true);
    }

    @Override
    public Stream<ToLongFunction<Bindings>> inRange(Expr.InRange test) {
        Stream<Expr> ends = Stream.concat(Stream.of(test.range().low()), test.range().high().stream());
        return within(ends.<Expr>map(
                        end -> new Expr.Apply(Op.EQUAL, List.of(test.value(), end), ValueType.BOOL, test.span()))
                .toList());
    }

    @Override
    public Stream<ToLongFunction<Bindings>> call(Expr.Call call) {
        if (Uses.asks(call) || entered.contains(call.def()) || entered.size() == DEEPEST_CALL) {
            return within(call.args());
        }
        evaluated.addAll(call.args());
        entered.push(call.def());
        List<ToLongFunction<Bindings>> inside =
                arena.rules().def(call.def()).body().accept(this).limit(MOST).toList();
        entered.pop();
        return Stream.concat(
                within(call.args()),
                inside.stream().map(gap -> bindings -> gap.applyAsLong(Shortfall.entering(arena, call, bindings))));
    }

    @Override
    public Stream<ToLongFunction<Bindings>> constant(Expr.Constant constant) {
        return Stream.empty();
    }

    @Override
    public Stream<ToLongFunction<Bindings>> ref(Expr.Ref ref) {
        return Stream.empty();
    }

    @Override
    public Stream<ToLongFunction<Bindings>> query(Expr.Query query) {
        return Stream.empty();
    }

    @Override
    public Stream<ToLongFunction<Bindings>> canMove(Expr.CanMove query) {
        return Stream.empty();
    }

    private Stream<ToLongFunction<Bindings>> within(List<Expr> exprs) {
        return exprs.stream().flatMap(expr -> expr.accept(this)).toList().stream();
    }

    /** The gaps in some clauses and in what they govern. Of all the ways through them, the one nearest its edge counts. */
    private Stream<ToLongFunction<Bindings>> under(List<Clause> clauses, Expr result, boolean isFinite) {
        if (!isFinite || Uses.within(clauses, List.of()).stream().anyMatch(Uses::asks)) {
            return Stream.empty();
        }
        List<ToLongFunction<Bindings>> gaps = new ArrayList<>();
        for (int i = 0; i <= clauses.size(); i++) {
            List<Clause> before = clauses.subList(0, i);
            List<Expr> here = i < clauses.size() ? Uses.evaluatedBy(clauses.get(i)) : List.of(result);
            evaluated.addAll(i < clauses.size() ? here : List.of());
            within(here).forEach(gap -> gaps.add(bindings -> nearest(before, gap, bindings)));
        }
        return gaps.stream();
    }

    private long nearest(List<Clause> clauses, ToLongFunction<Bindings> gap, Bindings bindings) {
        long[] nearest = {HillClimb.FAR};
        new ClauseWalk(arena, clauses, new Clipping(Caps.NONE)).until(bindings, () -> {
            long here = gap.applyAsLong(bindings);
            nearest[0] = IntSet.magnitude(here) < IntSet.magnitude(nearest[0]) ? here : nearest[0];
            return nearest[0] == 0;
        });
        return nearest[0];
    }
}
