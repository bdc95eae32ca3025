package dev.umpire.prover.periods;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Bounds the size of every number that the rules compute. Z3's ints never overflow, but the language's do, and the fast
 * solver must not answer where search would report that. The bound of a sequence covers its elements and its length.
 */
final class Magnitudes {
    /** Far enough below 2^63 to absorb the rounding of doubles. */
    private static final double SAFE = 9e18;

    private static final int MOST_VISITS = 20_000;

    private final Rules rules;
    private final Set<String> openCalls = new HashSet<>();
    private int visits;
    private boolean fits = true;

    private Magnitudes(Rules rules) {
        this.rules = rules;
    }

    /** A size up to which no heap of either sign overflows in rules whose one position variable it is; it may be 0. */
    static long reach(Rules rules) {
        long reach = 0;
        for (long bit = 1L << 62; bit > reach >> 8; bit >>= 1) {
            if (new Magnitudes(rules).fit((double) (reach + bit))) {
                reach += bit;
            }
        }
        return reach;
    }

    private boolean fit(double heap) {
        Map<Variable, Double> start = Map.of(rules.mechanics().position().get(0), heap);
        rules.mechanics().endings().forEach(ending -> of(ending.condition(), start));
        for (Move move : rules.mechanics().moves()) {
            Map<Variable, Double> scope = new HashMap<>(start);
            bind(move.clauses(), scope);
            largest(move.results(), scope);
        }
        return fits;
    }

    /** Adds the clauses' variables to the scope, and bounds the number of ways through them. */
    private double bind(List<? extends Clause> clauses, Map<Variable, Double> scope) {
        double ways = 1;
        for (Clause clause : clauses) {
            double bound = largest(Uses.evaluatedBy(clause), scope);
            if (clause instanceof Clause.For loop) {
                fits &= !loop.domain().isEndless();
                scope.put(loop.variable(), bound);
                ways *= 2 * bound + 1;
            } else if (clause instanceof Clause.Let let) {
                scope.put(let.variable(), bound);
            }
        }
        return ways;
    }

    private double largest(List<Expr> exprs, Map<Variable, Double> scope) {
        double largest = 0;
        for (Expr expr : exprs) {
            largest = Math.max(largest, of(expr, scope));
        }
        return largest;
    }

    private double of(Expr expr, Map<Variable, Double> scope) {
        double bound = fits && ++visits <= MOST_VISITS ? unchecked(expr, scope) : SAFE;
        fits &= bound < SAFE;
        return bound;
    }

    private double unchecked(Expr expr, Map<Variable, Double> scope) {
        if (expr instanceof Expr.Constant constant) {
            return constant(constant.value());
        }
        if (expr instanceof Expr.Ref ref) {
            return Objects.requireNonNull(scope.get(ref.variable()));
        }
        if (expr instanceof Expr.Apply apply) {
            return apply(apply, scope);
        }
        if (expr instanceof Expr.InRange test) {
            of(test.value(), scope);
            largest(test.range().parts(), scope);
            return 1;
        }
        if (expr instanceof Expr.Call call) {
            return call(call, scope);
        }
        Map<Variable, Double> inner = new HashMap<>(scope);
        if (expr instanceof Expr.Let let) {
            inner.put(let.variable(), of(let.value(), scope));
            return of(let.body(), inner);
        }
        var fold = (Expr.Fold) expr;
        double ways = bind(fold.clauses(), inner);
        double element = of(fold.element(), inner);
        return switch (fold.reducer()) {
            case ANY, ALL -> 1;
            case MIN, MAX, GCD -> element;
            case XOR -> 2 * element + 1;
            case LIST, MEX, COUNT -> Math.max(ways, element);
            case SUM, JOIN -> ways * element;
        };
    }

    private static double constant(Value value) {
        if (!value.type().isSequence()) {
            return Math.abs((double) value.number());
        }
        double bound = value.shared().length;
        for (long item : value.shared()) {
            bound = Math.max(bound, Math.abs((double) item));
        }
        return bound;
    }

    private double call(Expr.Call call, Map<Variable, Double> scope) {
        Def def = rules.def(call.def());
        Map<Variable, Double> inner = new HashMap<>();
        for (int i = 0; i < call.args().size(); i++) {
            inner.put(def.parameters().get(i), of(call.args().get(i), scope));
        }
        if (!openCalls.add(def.name())) {
            return SAFE;
        }
        double bound = of(def.body(), inner);
        openCalls.remove(def.name());
        return bound;
    }

    private double apply(Expr.Apply apply, Map<Variable, Double> scope) {
        double a = largest(apply.args().stream().limit(1).toList(), scope);
        double b = largest(apply.args().stream().skip(1).toList(), scope);
        return switch (apply.op()) {
            case ADD, SUBTRACT, CONCAT -> a + b;
            case MULTIPLY -> a * b;
            case REPEAT -> a * (b + 1);
            case POWER -> Math.pow(Math.max(a, 1), b);
            case SHIFT_LEFT -> a * Math.pow(2, b);
            case BINOM -> Math.pow(2, a);
            case BIT_AND, BIT_OR, XOR -> 2 * Math.max(a, b) + 1;
            case DIVIDE, SHIFT_RIGHT, INDEX -> a;
            case MODULO, IF -> b;
            case LIST -> Math.max(Math.max(a, b), apply.args().size());
            case EQUAL, NOT_EQUAL, LESS, AT_MOST, GREATER, AT_LEAST, NOT, AND, OR, IS_IN, IS_PRIME -> 1;
            case NEGATE, MIN, MAX, GCD, ABS, ISQRT, POPCOUNT, BIT_LENGTH, LEAST_PRIME_FACTOR, PRIME_COUNT ->
                Math.max(a, b);
            case PRIME_FACTORS, DIVISORS, LENGTH, SLICE, SORTED, REVERSED, DISTINCT, WITHOUT -> a;
            case OCCURRENCES -> a + 1;
            default -> SAFE;
        };
    }
}
