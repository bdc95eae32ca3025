package dev.umpire.prover.translate;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.rules.tree.Variable;
import java.math.BigInteger;
import java.util.HashMap;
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
        return isAtLeast(value, BigInteger.ZERO, MOST_LINKS);
    }

    private boolean isAtLeast(Formula value, BigInteger least, int links) {
        if (value.isNumber() || value.head() == Formula.Head.MOD) {
            return (value.isNumber() ? value.number() : BigInteger.ZERO).compareTo(least) >= 0;
        }
        if (value.head() == Formula.Head.ADD && value.arg(1).isNumber()) {
            return isAtLeast(value.arg(0), least.subtract(value.arg(1).number()), links);
        }
        return links > 0
                && Logic.conjuncts(path).stream()
                        .anyMatch(bound -> (bound.head() == Formula.Head.AT_MOST || bound.head() == Formula.Head.LESS)
                                && bound.arg(1).equals(value)
                                && isAtLeast(
                                        bound.arg(0),
                                        bound.head() == Formula.Head.LESS ? least.subtract(BigInteger.ONE) : least,
                                        links - 1));
    }
}
