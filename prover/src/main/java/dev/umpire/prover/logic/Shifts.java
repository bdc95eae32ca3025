package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.plus;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Says how {@code (x + c) % m} follows from {@code x % m} for numbers c and m. A solver could work that out, but it takes
 * the two for unrelated unknowns, and with a long period gets lost among their quotients.
 */
final class Shifts {
    /** Solvers need no help with parity. */
    private static final int SMALLEST = 3;

    private final Set<Formula> seen = new HashSet<>();
    private final List<Formula> facts = new ArrayList<>();

    private Shifts() {}

    static List<Formula> facts(List<Formula> formulas) {
        var shifts = new Shifts();
        formulas.forEach(shifts::find);
        return shifts.facts;
    }

    private void find(Formula formula) {
        if (!seen.add(formula) || formula.head() == Formula.Head.EXISTS) {
            return;
        }
        formula.args().forEach(this::find);
        if (formula.head() == Formula.Head.CALL) {
            Definition called = formula.called();
            called.body()
                    .ifPresent(body -> body.within().stream()
                            .filter(part ->
                                    isWorthIt(part) && called.parameters().containsAll(part.free()))
                            .forEach(part -> find(part.with(Definition.pairing(called.parameters(), formula.args())))));
        } else if (isWorthIt(formula)
                && formula.arg(0).head() == Formula.Head.ADD
                && formula.arg(0).arg(1).isNumber()) {
            Formula modulus = formula.arg(1);
            Formula moved = plus(
                    floorMod(formula.arg(0).arg(0), modulus),
                    floorMod(formula.arg(0).arg(1), modulus));
            facts.add(Logic.equal(formula, Logic.ite(Logic.less(moved, modulus), moved, minus(moved, modulus))));
        }
    }

    private static boolean isWorthIt(Formula formula) {
        return formula.head() == Formula.Head.MOD && formula.arg(1).number().doubleValue() >= SMALLEST;
    }
}
