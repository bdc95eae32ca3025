package dev.umpire.prover.translate;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.rules.tree.Variable;
import java.util.HashMap;
import java.util.Map;

/**
 * Where an expression stands.
 *
 * @param path true whenever evaluation gets here
 * @param calls how many calls of defs are open
 * @param isRepeated whether this is inside a loop whose variable is a symbol
 */
record Environment(Map<Variable, Symbolic> values, Formula path, int calls, boolean isRepeated) {
    static final Environment EMPTY = new Environment(Map.of(), Logic.TRUE, 0, false);

    Environment with(Variable variable, Symbolic value) {
        Map<Variable, Symbolic> wider = new HashMap<>(values);
        wider.put(variable, value);
        return new Environment(wider, path, calls, isRepeated);
    }

    Environment with(Variable variable, Formula value) {
        return with(variable, new Symbolic.Scalar(value));
    }

    Environment given(Formula condition) {
        return new Environment(values, Logic.and(path, condition), calls, isRepeated);
    }

    Environment repeated() {
        return new Environment(values, path, calls, true);
    }

    /** The scope of a def's body or of the rules, which see none of these variables. */
    Environment entered() {
        return new Environment(Map.of(), path, calls + 1, isRepeated);
    }
}
