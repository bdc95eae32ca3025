package dev.umpire.prover.periods;

import dev.umpire.prover.translate.KnownOperation;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
            ways *= clause.accept(new Clause.Visitor<Double>() {
                @Override
                public Double loop(Clause.For loop) {
                    fits &= loop.domain() instanceof Domain.Elements
                            || (loop.domain() instanceof Domain.Range range && !range.isEndless());
                    scope.put(loop.variable(), bound);
                    return 2 * bound + 1;
                }

                @Override
                public Double test(Clause.If test) {
                    return 1.0;
                }

                @Override
                public Double let(Clause.Let let) {
                    scope.put(let.variable(), bound);
                    return 1.0;
                }
            });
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
        double bound = fits && ++visits <= MOST_VISITS ? expr.accept(new Bound(scope)) : SAFE;
        fits &= bound < SAFE;
        return bound;
    }
    /** Bounds one node, given bounds on the variables. What it does not know is taken to overflow. */
    private final class Bound implements Expr.Visitor<Double> {
        private final Map<Variable, Double> scope;

        Bound(Map<Variable, Double> scope) {
            this.scope = scope;
        }

        @Override
        public Double constant(Expr.Constant constant) {
            return size(constant.value());
        }

        @Override
        public Double ref(Expr.Ref ref) {
            return scope.getOrDefault(ref.variable(), SAFE);
        }

        @Override
        public Double inRange(Expr.InRange test) {
            of(test.value(), scope);
            largest(test.range().parts(), scope);
            return 1.0;
        }

        @Override
        public Double let(Expr.Let let) {
            Map<Variable, Double> inner = new HashMap<>(scope);
            inner.put(let.variable(), of(let.value(), scope));
            return of(let.body(), inner);
        }

        @Override
        public Double fold(Expr.Fold fold) {
            Map<Variable, Double> inner = new HashMap<>(scope);
            double ways = bind(fold.clauses(), inner);
            double element = of(fold.element(), inner);
            return switch (fold.reducer()) {
                case ANY, ALL -> 1.0;
                case MIN, MAX, GCD -> element;
                case XOR -> 2 * element + 1;
                case LIST, MEX, COUNT -> Math.max(ways, element);
                case SUM, JOIN -> ways * element;
            };
        }

        @Override
        public Double call(Expr.Call call) {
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

        @Override
        public Double apply(Expr.Apply apply) {
            double a = largest(apply.args().stream().limit(1).toList(), scope);
            double b = largest(apply.args().stream().skip(1).toList(), scope);
            return switch (apply.op()) {
                case AND, OR, IS_IN -> 1.0;
                case IF -> b;
                case CONCAT -> a + b;
                case REPEAT -> a * (b + 1);
                case LIST -> Math.max(Math.max(a, b), apply.args().size());
                case INDEX, PRIME_FACTORS, DIVISORS, LENGTH, SLICE, SORTED, REVERSED, DISTINCT, WITHOUT -> a;
                case OCCURRENCES -> a + 1;
                default ->
                    KnownOperation.of(apply.op())
                            .map(known -> known.size().applyAsDouble(a, b))
                            .orElse(SAFE);
            };
        }

        @Override
        public Double query(Expr.Query query) {
            return SAFE;
        }

        @Override
        public Double canMove(Expr.CanMove canMove) {
            return SAFE;
        }
    }

    private static double size(Value value) {
        return ValueType.of(value).isScalar()
                ? Math.abs((double) value.number())
                : value.isFlat()
                        ? Arrays.stream(value.shared())
                                .mapToDouble(item -> Math.abs((double) item))
                                .reduce(value.length(), Math::max)
                        : SAFE;
    }
}
