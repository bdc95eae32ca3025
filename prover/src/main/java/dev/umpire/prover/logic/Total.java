package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.isEven;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.between;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.not;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What some values come to together: one for each index from {@code low} to {@code high} that passes the guard. With no
 * such index it is 0, or false. The index is bound in the guard and the value, and the two ends do not use it.
 */
public record Total(Kind kind, Formula index, Formula low, Formula high, Formula guard, Formula value) {
    /** How the values are combined. */
    public enum Kind {
        SUM("sum"),
        XOR("xor"),
        MIN("min"),
        MAX("max"),
        /** Whether there is such an index. The value plays no part. */
        ANY("any"),
        /** An index with the greatest value. Which one is left open, so it serves only to name a move. */
        BEST("best");

        final String word;

        Kind(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    /** The parts of a formula whose head is {@code TOTAL}. */
    public static Total of(Formula f) {
        return new Total(f.kind(), f.arg(0), f.arg(1), f.arg(2), f.arg(3), f.arg(4));
    }

    /** Whether some total in a formula depends on a symbol that is bound around it. No solver can be told of such a one. */
    public static boolean areNested(Formula f) {
        return f.hasTotal()
                && (((f.head() == Formula.Head.TOTAL || f.head() == Formula.Head.EXISTS)
                                && f.args().stream()
                                        .anyMatch(arg -> arg.within().stream()
                                                .anyMatch(part -> part.head() == Formula.Head.TOTAL
                                                        && part.free().contains(f.arg(0)))))
                        || f.args().stream().anyMatch(Total::areNested));
    }

    /** The formula, in a form that does not depend on the index's name or on how the guard was put. */
    public Formula formula() {
        if ((kind == Kind.SUM || kind == Kind.XOR)
                && value.head() == Formula.Head.ITE
                && value.arg(2).equals(ZERO)) {
            return new Total(kind, index, low, high, and(guard, value.arg(0)), value.arg(1)).formula();
        }
        Formula test = filter();
        Formula term = kind == Kind.ANY ? ONE : value;
        if (test.equals(FALSE)) {
            return kind == Kind.ANY ? FALSE : ZERO;
        }
        if (!test.free().contains(index) && !term.free().contains(index)) {
            return ofCopies(test);
        }
        Set<Formula> taken = new HashSet<>();
        Stream.of(low, high, test, term).forEach(part -> taken.addAll(part.free()));
        taken.remove(index);
        Formula bound = Names.parameter("i");
        while (taken.contains(bound)) {
            bound = Names.parameter(bound.name() + "i");
        }
        Map<Formula, Formula> renamed = bound.equals(index) ? Map.of() : Map.of(index, bound);
        return new Formula(
                Formula.Head.TOTAL,
                List.of(bound, low, high, test.with(renamed), term.with(renamed)),
                kind == Kind.ANY,
                kind);
    }

    /** The guard, less what the range says already. */
    public Formula filter() {
        List<Formula> tests = new ArrayList<>(Logic.conjuncts(guard));
        tests.removeAll(List.of(atMost(low, index), atMost(index, high)));
        return and(tests);
    }

    private Formula ofCopies(Formula test) {
        Formula count = plus(minus(high, low), 1);
        Formula isSome = and(test, atMost(low, high));
        return switch (kind) {
            case SUM -> ite(isSome, times(value, count), ZERO);
            case XOR -> ite(and(isSome, not(isEven(count))), value, ZERO);
            case MIN, MAX -> ite(isSome, value, ZERO);
            case ANY -> isSome;
            case BEST -> ite(isSome, low, ZERO);
        };
    }

    /** Whether an index is one of those that count. */
    public Formula includes(Formula at) {
        return and(between(low, at, high), guard.with(Map.of(index, at)));
    }

    public Formula valueAt(Formula at) {
        return value.with(Map.of(index, at));
    }

    /** Another total over the same indices. */
    public Total of(Kind other, Formula term) {
        return new Total(other, index, low, high, guard, term);
    }

    /** The same over the indices that also pass a test. */
    public Total where(Formula test) {
        return new Total(kind, index, low, high, and(guard, test), value);
    }

    /** The subformulas of the guard and the value that use the index, and no symbol that is bound within them. */
    public List<Formula> varying() {
        return Stream.of(guard, value)
                .flatMap(whole -> whole.within().stream()
                        .filter(part ->
                                part.free().contains(index) && whole.free().containsAll(part.free())))
                .distinct()
                .toList();
    }
}
