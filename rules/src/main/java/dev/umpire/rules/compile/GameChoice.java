package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the variables of a fold that choose which game its questions are about. Threads that take different values of
 * those have no table in common, so they solve nothing twice.
 */
public final class GameChoice {
    private GameChoice() {}

    /** The variables on which the constants of the questions depend, and those on which their domains do. */
    public static Set<Variable> variables(Expr.Fold fold, Mechanics mechanics) {
        Set<Variable> needed = new HashSet<>();
        for (Expr expr : Uses.within(fold)) {
            if (expr instanceof Expr.Query query) {
                needed.addAll(variables(query.place(), mechanics));
            }
        }
        return tracedBack(needed, fold.clauses(), true);
    }

    /** The innermost loop over one of the {@link #variables}. */
    public static Optional<Clause.For> lastLoop(Expr.Fold fold, Mechanics mechanics) {
        Set<Variable> choosing = variables(fold, mechanics);
        return fold.clauses().stream()
                .filter(Clause.For.class::isInstance)
                .map(Clause.For.class::cast)
                .filter(loop -> choosing.contains(loop.variable()))
                .reduce((earlier, later) -> later);
    }

    private static Set<Variable> variables(Place place, Mechanics mechanics) {
        Set<Variable> needed = new HashSet<>();
        place.values().forEach((variable, value) -> {
            if (!mechanics.moving().contains(variable) || CodingKinds.isWindow(variable, mechanics)) {
                needed.addAll(Uses.free(value));
            }
        });
        // The parts of a sum are few beside the ways to put them together, so each thread can afford its own table.
        place.sum()
                .ifPresent(sum -> needed.addAll(Uses.free(List.of(), sum.parts().expressions())));
        return tracedBack(needed, place.lets(), false);
    }

    private static Set<Variable> tracedBack(Set<Variable> needed, List<? extends Clause> clauses, boolean keepsBound) {
        for (int i = clauses.size() - 1; i >= 0; i--) {
            Optional<Variable> bound = Uses.boundBy(clauses.get(i)).filter(needed::contains);
            if (bound.isPresent()) {
                if (!keepsBound) {
                    needed.remove(bound.get());
                }
                needed.addAll(Uses.free(List.of(), Uses.evaluatedBy(clauses.get(i))));
            }
        }
        return needed;
    }
}
