package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * A loop that counts up by one, while its body is being written.
 *
 * @param last the code of the counter's last value
 * @param outside the variables that have their values before the loop starts
 * @param before where to declare what must be made anew each time that it starts
 * @param lines those of its questions so far whose answers are read ahead, in the order in which they were written
 */
record CountingLoop(Variable counter, String last, Set<Variable> outside, StringBuilder before, List<Line> lines) {
    /**
     * A question whose answers are read ahead. Each use of {@code answer} has its own, though they share a node.
     *
     * @param values the code of the array that has them
     * @param asked a local with the counter's value when it was last asked; the array starts with the next one
     * @param length a local with how many answers the array has, or -1 if it has not been asked
     */
    record Line(String values, String asked, String length) {}

    /** Starts one here, in front of the loop's code. */
    static CountingLoop open(ExpressionWriter writer, Variable counter, String last) {
        return new CountingLoop(counter, last, writer.defined(counter), writer.out.gap(), new ArrayList<>());
    }

    /** The moving int that counts up from pass to pass, if the positions that they ask about differ in nothing else. */
    Optional<Variable> runner(Place place, Mechanics mechanics) {
        Set<Variable> steady = new HashSet<>(outside);
        Map<Variable, Expr> counting = new HashMap<>();
        for (Clause.Let let : place.lets()) {
            Expr value = resolved(let.value(), counting);
            counting.remove(let.variable());
            if (steady.containsAll(Uses.free(let.value()))) {
                steady.add(let.variable());
            } else if (countsUp(value, place)) {
                steady.remove(let.variable());
                counting.put(let.variable(), value);
            } else {
                return Optional.empty();
            }
        }
        List<Variable> changing = mechanics.position().stream()
                .filter(each -> !steady.containsAll(
                        Uses.free(Objects.requireNonNull(place.values().get(each)))))
                .toList();
        if (changing.size() != 1 || !steady.containsAll(Uses.free(place.turn()))) {
            return Optional.empty();
        }
        Expr value = resolved(Objects.requireNonNull(place.values().get(changing.get(0))), counting);
        return Optional.of(changing.get(0))
                .filter(each -> each.type() == ValueType.INT
                        && mechanics.moving().contains(each)
                        && counting.values().stream().allMatch(other -> other == value)
                        && countsUp(value, place));
    }

    private static Expr resolved(Expr expr, Map<Variable, Expr> counting) {
        return expr instanceof Expr.Ref ref ? counting.getOrDefault(ref.variable(), expr) : expr;
    }

    /** Whether it is the counter, give or take something steady, and means the same before the lets as after them. */
    private boolean countsUp(Expr expr, Place place) {
        Set<Variable> free = Uses.free(expr);
        return countsUp(expr) && place.lets().stream().noneMatch(let -> free.contains(let.variable()));
    }

    private boolean countsUp(Expr expr) {
        if (expr instanceof Expr.Apply apply && (apply.op() == Op.ADD || apply.op() == Op.SUBTRACT)) {
            return countsUp(apply.args().get(0))
                    && outside.containsAll(Uses.free(apply.args().get(1)))
                    && !Uses.asks(expr);
        }
        return expr instanceof Expr.Ref ref && ref.variable().equals(counter);
    }
}
