package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.plus;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.rules.tree.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Where an expression stands.
 *
 * @param path true whenever evaluation gets here
 * @param calls how many calls of defs are open
 */
record Environment(Map<Variable, Symbolic> values, Formula path, int calls) {
    static final Environment EMPTY = new Environment(Map.of(), Logic.TRUE, 0);

    /** How many bounds in a row are followed to a number. */
    private static final int MOST_LINKS = 4;

    Environment with(Variable variable, Symbolic value) {
        return with(Map.of(variable, value));
    }

    Environment with(Map<Variable, Symbolic> more) {
        Map<Variable, Symbolic> wider = new HashMap<>(values);
        wider.putAll(more);
        return new Environment(wider, path, calls);
    }

    Environment given(Formula condition) {
        return new Environment(values, Logic.and(path, condition), calls);
    }

    /** The scope of a def's body or of the rules, which see none of these variables. */
    Environment entered() {
        return new Environment(Map.of(), path, calls + 1);
    }

    /** Whether the path plainly shows that an int is not negative. */
    boolean isNatural(Formula value) {
        return isAtMost(ZERO, value);
    }

    /** Whether the path plainly shows that one int is at most another. */
    boolean isAtMost(Formula low, Formula high) {
        return isAtMost(low, high, MOST_LINKS);
    }

    private boolean isAtMost(Formula low, Formula high, int links) {
        Formula gap = Arithmetic.gap(high, low);
        if (gap.isNumber()) {
            return gap.number().signum() >= 0;
        }
        if (high.head() == Formula.Head.MOD) {
            return isAtMost(low, ZERO, links);
        }
        for (Formula bound : links > 0 ? Logic.conjuncts(path) : List.<Formula>of()) {
            if (bound.head() == Formula.Head.AT_MOST || bound.head() == Formula.Head.LESS) {
                // If the bound's upper side is the higher int but for a number, its lower side plus that number is no
                // higher.
                Formula spare = Arithmetic.gap(high, bound.arg(1));
                if (spare.isNumber()
                        && !high.isNumber()
                        && isAtMost(
                                low,
                                plus(plus(bound.arg(0), spare), bound.head() == Formula.Head.LESS ? 1 : 0),
                                links - 1)) {
                    return true;
                }
            }
        }
        return false;
    }
}
