package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.isEven;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Division by a variable, which is not linear. The quotient and the remainder are opaque functions, and each use of
 * them brings a few linear facts. These are enough when a move changes a number by about one divisor at most.
 */
final class Remainders {
    private static final Formula A = Names.parameter("a");
    private static final Formula B = Names.parameter("b");
    private static final Formula M = Names.parameter("m");

    static final Definition QUOTIENT = Definition.opaque(
                    "quotient", "a // m, rounded down", List.of(A, M), x -> Math.floorDiv(x[0], x[1]))
            .spelt("//");
    static final Definition REMAINDER = Definition.opaque(
                    "remainder", "a % m, with the sign of m", List.of(A, M), x -> Math.floorMod(x[0], x[1]))
            .spelt("%");

    static final Definition STEP = Definition.of(
            "division-step",
            "True of all ints: how the quotient and remainder of b follow from those of a nearby a.",
            List.of(A, B, M),
            implies(less(ZERO, M), and(step(-1), step(0), step(1))));

    static final Definition RANGE = Definition.of(
            "division-range",
            "True of all ints: the range and parity of a remainder, and the range of a quotient.",
            List.of(A, M),
            range());

    static final Definition EXACT = Definition.of(
            "division-exact",
            "True of all ints: a = m * quotient + remainder.",
            List.of(A, M),
            implies(not(equal(M, ZERO)), equal(A, plus(times(M, QUOTIENT.of(A, M)), REMAINDER.of(A, M)))));

    /** Each dividend is related to this many of the first, which keeps the facts linear in number. */
    private static final int ANCHORS = 4;

    /** For each divisor, its dividends. */
    private final Map<Formula, Set<Formula>> divisions = new LinkedHashMap<>();

    Remainders(GroundCalls calls) {
        for (Formula call : calls.of(QUOTIENT, REMAINDER)) {
            divisions
                    .computeIfAbsent(call.arg(1), divisor -> new LinkedHashSet<>(List.of(ZERO)))
                    .add(call.arg(0));
        }
    }

    private static Formula step(int wraps) {
        Formula moved = minus(plus(REMAINDER.of(A, M), minus(B, A)), times(number(wraps), M));
        return implies(
                and(atMost(ZERO, moved), less(moved, M)),
                and(equal(REMAINDER.of(B, M), moved), equal(QUOTIENT.of(B, M), plus(QUOTIENT.of(A, M), wraps))));
    }

    private static Formula range() {
        Formula r = REMAINDER.of(A, M);
        Formula q = QUOTIENT.of(A, M);
        return and(
                implies(less(ZERO, M), and(atMost(ZERO, r), less(r, M))),
                implies(less(M, ZERO), and(less(M, r), atMost(r, ZERO))),
                implies(and(less(ZERO, M), atMost(ZERO, A)), and(atMost(ZERO, q), atMost(plus(q, r), A))),
                implies(and(less(ZERO, M), atMost(M, A)), less(ZERO, q)),
                implies(and(less(Arithmetic.ONE, M), less(ZERO, A)), less(q, A)),
                implies(equal(M, Arithmetic.ONE), equal(q, A)),
                implies(and(less(ZERO, M), equal(A, ZERO)), and(equal(q, ZERO), equal(r, ZERO))),
                implies(and(less(ZERO, M), isEven(M)), isEven(minus(A, r))));
    }

    /** Facts about the divisions outside quantifiers: the linear ones, and if asked those that are not. */
    List<Formula> facts(boolean exact) {
        List<Formula> facts = new ArrayList<>();
        divisions.forEach((divisor, each) -> {
            List<Formula> dividends = List.copyOf(each);
            for (int i = 0; i < dividends.size(); i++) {
                facts.add(RANGE.of(dividends.get(i), divisor));
                for (int j = 0; j < Math.min(i, ANCHORS); j++) {
                    facts.add(STEP.of(dividends.get(j), dividends.get(i), divisor));
                }
                if (exact && i > 0) {
                    facts.add(EXACT.of(dividends.get(i), divisor));
                }
            }
        });
        return facts;
    }
}
