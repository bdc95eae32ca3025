package dev.umpire.judge.input;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.Sizes;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClauseWalk;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * How far a condition is from being true: 0 if it is, and less the nearer it comes. {@code a <= b} falls short by a - b, and
 * {@code all(...)} by the total over its elements. This only guides repair, and never decides that an input is legal.
 */
final class Shortfall implements Expr.Visitor<ToLongFunction<Bindings>> {
    /** What it costs to go once through a generator's clauses here, outside compiled code. */
    private static final int STEPS_A_WAY = 40;

    private final Arena arena;
    private final boolean wanted;
    private final List<Expr> evaluated;

    /** Whatever the measures will evaluate is added to the list, so that it can be compiled in one go. */
    Shortfall(Arena arena, boolean wanted, List<Expr> evaluated) {
        this.arena = arena;
        this.wanted = wanted;
        this.evaluated = evaluated;
    }

    @Override
    public ToLongFunction<Bindings> apply(Expr.Apply apply) {
        List<Expr> args = apply.args();
        if (apply.op() == Op.NOT) {
            return args.get(0).accept(new Shortfall(arena, !wanted, evaluated));
        }
        if (apply.op() == Op.AND || apply.op() == Op.OR) {
            ToLongFunction<Bindings> left = args.get(0).accept(this);
            ToLongFunction<Bindings> right = args.get(1).accept(this);
            boolean needsBoth = wanted == (apply.op() == Op.AND);
            // As in the language, the left side may guard the right.
            return bindings -> {
                long first = left.applyAsLong(bindings);
                return (first == 0) != needsBoth
                        ? first
                        : needsBoth ? right.applyAsLong(bindings) : Math.min(first, right.applyAsLong(bindings));
            };
        }
        ToLongFunction<Bindings> truth = truth(apply);
        if (!apply.op().isComparison() || apply.op() == (wanted ? Op.NOT_EQUAL : Op.EQUAL)) {
            return truth;
        }
        evaluated.addAll(args);
        return bindings -> truth.applyAsLong(bindings) == 0
                ? 0
                : Sizes.plus(
                        difference(arena.evaluate(args.get(0), bindings), arena.evaluate(args.get(1), bindings)),
                        isStrict(apply.op()) ? 1 : 0);
    }

    private boolean isStrict(Op op) {
        return wanted ? op == Op.LESS || op == Op.GREATER : op == Op.AT_MOST || op == Op.AT_LEAST;
    }

    /** Of two numbers, or else the count of the places at which two sequences differ. */
    private static long difference(Value a, Value b) {
        if (!a.type().isSequence()) {
            long difference = Math.max(a.number(), b.number()) - Math.min(a.number(), b.number());
            return difference < 0 ? Long.MAX_VALUE : difference;
        }
        return Math.abs(a.length() - b.length())
                + IntStream.range(0, Math.min(a.length(), b.length()))
                        .filter(i -> !a.at(i).equals(b.at(i)))
                        .count();
    }

    @Override
    public ToLongFunction<Bindings> let(Expr.Let let) {
        evaluated.add(let.value());
        ToLongFunction<Bindings> body = let.body().accept(this);
        return bindings -> {
            bindings.set(let.variable(), arena.evaluate(let.value(), bindings));
            return body.applyAsLong(bindings);
        };
    }

    @Override
    public ToLongFunction<Bindings> fold(Expr.Fold fold) {
        if (fold.reducer() != (wanted ? Reducer.ALL : Reducer.ANY)) {
            return truth(fold);
        }
        fold.clauses().forEach(clause -> evaluated.addAll(Uses.evaluatedBy(clause)));
        ToLongFunction<Bindings> element = fold.element().accept(this);
        return bindings -> {
            long[] total = {0};
            new ClauseWalk(arena, fold.clauses(), new Clipping(Caps.NONE)).until(bindings, () -> {
                arena.budget().spend(STEPS_A_WAY);
                total[0] = Sizes.plus(total[0], element.applyAsLong(bindings));
                return false;
            });
            return total[0];
        };
    }

    @Override
    public ToLongFunction<Bindings> inRange(Expr.InRange test) {
        ToLongFunction<Bindings> truth = truth(test);
        evaluated.add(test.value());
        evaluated.addAll(test.range().parts());
        return bindings -> {
            long missed = truth.applyAsLong(bindings);
            if (missed == 0 || !wanted) {
                return missed;
            }
            Value value = arena.evaluate(test.value(), bindings);
            ValueSet range = arena.evaluator().values(test.range(), bindings, Oracle.NONE);
            return range.isEmpty() ? missed : difference(value, ValueFitting.fit(range, value, arena.budget()));
        };
    }

    @Override
    public ToLongFunction<Bindings> constant(Expr.Constant constant) {
        return truth(constant);
    }

    @Override
    public ToLongFunction<Bindings> ref(Expr.Ref ref) {
        return truth(ref);
    }

    @Override
    public ToLongFunction<Bindings> call(Expr.Call call) {
        Def def = arena.rules().def(call.def());
        if (Uses.defs(def.body(), arena.rules()).contains(def.name())) {
            return truth(call);
        }
        evaluated.addAll(call.args());
        ToLongFunction<Bindings> body = def.body().accept(this);
        return bindings -> body.applyAsLong(entering(arena, call, bindings));
    }

    /** What the body of the def sees. */
    static Bindings entering(Arena arena, Expr.Call call, Bindings outside) {
        var inside = new Bindings();
        List<Variable> parameters = arena.rules().def(call.def()).parameters();
        for (int i = 0; i < parameters.size(); i++) {
            inside.set(parameters.get(i), arena.evaluate(call.args().get(i), outside));
        }
        return inside;
    }

    @Override
    public ToLongFunction<Bindings> query(Expr.Query query) {
        return truth(query);
    }

    @Override
    public ToLongFunction<Bindings> canMove(Expr.CanMove query) {
        return truth(query);
    }

    private ToLongFunction<Bindings> truth(Expr condition) {
        evaluated.add(condition);
        return bindings -> arena.isTrue(condition, bindings) == wanted ? 0 : 1;
    }
}
