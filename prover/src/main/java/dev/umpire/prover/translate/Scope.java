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
record Scope(Map<Variable, Symbolic> values, Formula path, int calls, boolean isRepeated) {
    static final Scope EMPTY = new Scope(Map.of(), Logic.TRUE, 0, false);

    Scope with(Variable variable, Symbolic value) {
        Map<Variable, Symbolic> wider = new HashMap<>(values);
        wider.put(variable, value);
        return new Scope(wider, path, calls, isRepeated);
    }

    Scope with(Variable variable, Formula value) {
        return with(variable, new Symbolic.Scalar(value));
    }

    Scope given(Formula condition) {
        return new Scope(values, Logic.and(path, condition), calls, isRepeated);
    }

    Scope repeated() {
        return new Scope(values, path, calls, true);
    }

    /** The scope of a def's body or of the rules, which see none of these variables. */
    Scope entered() {
        return new Scope(Map.of(), path, calls + 1, isRepeated);
    }
}
