package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.plus;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Solves equations in which a symbol is only added or subtracted, and so does without some quantifiers. */
public final class OnePoint {
    private OnePoint() {}

    /** As {@link Logic#exists}, but a symbol that an equation of the body fixes is replaced by its value. */
    public static Formula exists(List<Formula> symbols, Formula body) {
        Formula result = body;
        List<Formula> left = new ArrayList<>();
        for (Formula symbol : symbols) {
            Optional<Formula> value = Logic.conjuncts(result).stream()
                    .filter(each -> each.head() == Formula.Head.EQUAL)
                    .flatMap(each -> solve(symbol, each.arg(0), each.arg(1)).stream())
                    .findFirst();
            if (value.isPresent()) {
                result = result.with(Map.of(symbol, value.get()));
            } else {
                left.add(symbol);
            }
        }
        return Logic.exists(left, result);
    }

    /** The one value of a symbol that makes a side equal to a target which does not use it. */
    public static Optional<Formula> solve(Formula symbol, Formula side, Formula target) {
        if (target.free().contains(symbol)) {
            return Optional.empty();
        }
        if (side.equals(symbol)) {
            return Optional.of(target);
        }
        if (side.head() != Formula.Head.ADD && side.head() != Formula.Head.SUBTRACT) {
            return Optional.empty();
        }
        boolean adds = side.head() == Formula.Head.ADD;
        Formula a = side.arg(0);
        Formula b = side.arg(1);
        return a.free().contains(symbol)
                ? solve(symbol, a, adds ? minus(target, b) : plus(target, b))
                : solve(symbol, b, adds ? minus(target, a) : minus(a, target));
    }
}
