package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A move whose last {@code for} runs over a range, and whose results change by the same amount at each step of it, as
 * in {@code x - 2 * t}. Such results lie between their values at the two ends, so checking those rules out overflow.
 *
 * @param outer the clauses before that {@code for}
 * @param steady the conditions straight after it that do not depend on it
 * @param rest the clauses after those
 * @param lets those of the rest that the results may use
 */
record RayShape(
        List<Clause> outer,
        Variable variable,
        Domain.Range range,
        List<Clause> steady,
        List<Clause> rest,
        List<Clause> lets) {

    /** The index of the last {@code for}, if it runs over a range. */
    private static OptionalInt lastRange(List<Clause> clauses) {
        for (int i = clauses.size() - 1; i >= 0; i--) {
            if (clauses.get(i) instanceof Clause.For loop) {
                return loop.domain() instanceof Domain.Range ? OptionalInt.of(i) : OptionalInt.empty();
            }
        }
        return OptionalInt.empty();
    }

    static Optional<RayShape> of(Move move) {
        List<Clause> clauses = move.clauses();
        OptionalInt found = lastRange(clauses);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        var loop = (Clause.For) clauses.get(found.getAsInt());
        Set<Variable> even = new HashSet<>(Set.of(loop.variable()));
        int restStart = found.getAsInt() + 1;
        while (restStart < clauses.size()
                && clauses.get(restStart) instanceof Clause.If test
                && Collections.disjoint(Uses.free(test.condition()), even)) {
            restStart++;
        }
        List<Clause> rest = clauses.subList(restStart, clauses.size());
        List<Clause> lets = new ArrayList<>();
        Set<Variable> uneven = new HashSet<>();
        for (Clause clause : rest) {
            if (clause instanceof Clause.Let let && isEven(let.value(), even, uneven)) {
                lets.add(let);
                even.add(let.variable());
            } else if (clause instanceof Clause.Let let) {
                uneven.add(let.variable());
            }
        }
        if (!move.results().stream().allMatch(result -> isEven(result, even, uneven))) {
            return Optional.empty();
        }
        return Optional.of(new RayShape(
                clauses.subList(0, found.getAsInt()),
                loop.variable(),
                (Domain.Range) loop.domain(),
                clauses.subList(found.getAsInt() + 1, restStart),
                rest,
                lets));
    }

    /** Whether every step of the range is a move, and nothing else need be evaluated for it. */
    boolean isUnguarded() {
        return rest.size() == lets.size();
    }

    /** Whether testing a step costs clearly more than looking its result up. */
    boolean hasSlowGuard() {
        return Uses.within(rest, List.of()).stream().anyMatch(RayShape::isSlow);
    }

    private static boolean isSlow(Expr expr) {
        return !isSureToEnd(expr)
                || (expr instanceof Expr.Apply apply && apply.op().quarterSteps() > 1);
    }

    /** The ends of a ray are evaluated even where a condition would reject them, so they must be sure to be quick. */
    private static boolean isSureToEnd(Expr expr) {
        return expr instanceof Expr.Constant
                || expr instanceof Expr.Ref
                || expr instanceof Expr.Let
                || expr instanceof Expr.InRange
                || (expr instanceof Expr.Apply apply && !apply.op().isMetered());
    }

    private static boolean isEven(Expr expr, Set<Variable> even, Set<Variable> uneven) {
        if (!Collections.disjoint(Uses.free(expr), uneven)) {
            return false;
        }
        if (isFixed(expr, even)) {
            return Uses.within(expr).stream().allMatch(RayShape::isSureToEnd);
        }
        if (!(expr instanceof Expr.Apply apply)) {
            return expr instanceof Expr.Ref;
        }
        boolean linear = switch (apply.op()) {
            case ADD, SUBTRACT, NEGATE -> true;
            case MULTIPLY ->
                isFixed(apply.args().get(0), even) || isFixed(apply.args().get(1), even);
            default -> false;
        };
        return linear && apply.args().stream().allMatch(arg -> isEven(arg, even, uneven));
    }

    private static boolean isFixed(Expr expr, Set<Variable> even) {
        return Collections.disjoint(Uses.free(expr), even);
    }
}
