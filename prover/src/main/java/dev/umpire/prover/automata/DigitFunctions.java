package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Dfa;
import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.digits.Numeration;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.logic.OutOfReach;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;

/** The language's functions that are not linear, and that automata can still compute in some numeration. */
final class DigitFunctions {
    private static final LinearForm X = LinearForm.track(0);
    private static final LinearForm Y = LinearForm.track(1);
    private static final LinearForm Z = LinearForm.track(2);
    private static final long FAILED = -1;

    private final Quantities ints;
    private final Relations relations;

    DigitFunctions(Quantities ints) {
        this.ints = ints;
        relations = ints.relations;
    }

    /** The divisor is positive. {@code (-n - 1) // m} is {@code -(n // m) - 1}. */
    Quantity quotient(Quantity dividend, long divisor) {
        if (dividend.isConstantInEachBranch()) {
            return dividend.map(form -> LinearForm.of(Math.floorDiv(form.constant(), divisor)));
        }
        LinearForm rest = X.minus(Y.times(divisor));
        Relation divides =
                relations.and(relations.isAtMostZero(rest.times(-1)), relations.isAtMostZero(rest.plus(1 - divisor)));
        return ints.of(ints.naturals(dividend).stream()
                .map(n ->
                        ints.resultOf(divides, List.of(size(n)), n.isInverted()).branch())
                .toList());
    }

    /** The divisor is positive. {@code (-n - 1) % m} is {@code m - 1 - n % m}. */
    Quantity remainder(Quantity given, long divisor) {
        Quantity dividend = ints.flatMap(given, form -> ints.counted(form, divisor, true));
        if (dividend.isConstantInEachBranch()) {
            return dividend.map(form -> LinearForm.of(Math.floorMod(form.constant(), divisor)));
        }
        Relation leaves = relations.exists(
                track -> track == 2,
                relations.and(
                        relations.isAtMostZero(Y.plus(1 - divisor)),
                        relations.isZero(X.minus(Y).minus(Z.times(divisor)))));
        return ints.of(ints.naturals(dividend).stream()
                .map(n -> {
                    Quantity.Branch rest = ints.resultOf(leaves, List.of(size(n)), n.isInverted())
                            .branch();
                    return new Quantity.Branch(rest.guard(), rest.form().plus(n.isInverted() ? divisor : 0));
                })
                .toList());
    }

    private static Quantity size(Quantities.Natural n) {
        return new Quantity(List.of(new Quantity.Branch(n.guard(), LinearForm.track(n.track()))));
    }

    /** An operation on each binary digit. A negative int has the opposite digits of its natural number, without end. */
    Quantity bitwise(Quantity a, Quantity b, LongBinaryOperator operation) {
        require(Numeration.BINARY);
        List<Quantity.Branch> branches = new ArrayList<>();
        List<Quantities.Natural> seconds = ints.naturals(b);
        for (Quantities.Natural x : ints.naturals(a)) {
            for (Quantities.Natural y : seconds) {
                int flipX = x.isInverted() ? 1 : 0;
                int flipY = y.isInverted() ? 1 : 0;
                long flip = operation.applyAsLong(flipX, flipY);
                Relation digits = table(
                        3,
                        (state, letter) ->
                                (operation.applyAsLong((letter & 1) ^ flipX, ((letter >> 1) & 1) ^ flipY) ^ flip)
                                                == letter >> 2
                                        ? state
                                        : FAILED,
                        0);
                branches.add(ints.resultOf(digits, List.of(size(x), size(y)), flip == 1)
                        .branch());
            }
        }
        return ints.of(branches);
    }

    /** {@code popcount}, or with {@code countsZeros} {@code bit_length}, where the argument is not negative. */
    Quantity digitCount(Quantity argument, boolean countsZeros) {
        require(Numeration.BINARY);
        Quantities.Natural n = ints.natural(argument, false);
        // The state is the count, which goes from the modulus back to 1 if it wraps, so that 0 means leading zeros
        // alone.
        LinearForm count = ints.counting((value, modulus, wraps) -> relations.reading(
                relations
                        .table(
                                1,
                                0,
                                (state, digit) -> digit == 0 && (state == 0 || !countsZeros)
                                        ? state
                                        : state < modulus ? state + 1 : wraps ? 1 : state,
                                state -> (wraps ? state % modulus : state) == value)
                        .orElseThrow(),
                n.track()));
        return ints.of(List.of(new Quantity.Branch(n.guard(), count)));
    }

    /** {@code 2 ** bit_length(n)}, where n is not negative. */
    Quantity powerOfTwoAbove(Quantity n) {
        require(Numeration.BINARY);
        Relation isAbove = relations.and(
                relations.isAtMostZero(X.minus(Y).plus(1)),
                relations.isAtMostZero(Y.minus(X.times(2)).plus(-1)));
        return ints.of(List.of(
                ints.resultOf(relations.and(relations.reading(oneDigit(), 1), isAbove), List.of(n), false)
                        .branch()));
    }

    Relation isFibonacci(Quantity n) {
        require(Numeration.ZECKENDORF);
        return ints.holds(relations.or(oneDigit(), relations.isZero(X)), List.of(n));
    }

    private Relation oneDigit() {
        return table(1, (ones, digit) -> Math.min(2, ones + digit), 1);
    }

    /**
     * {@code isqrt(5 * n * n)}, where n is not negative. It is {@code floor(2 * n * phi) - n}, and for y > 0, {@code floor(y *
     * phi)} is one more than the numeral of y - 1 with a zero put after it.
     */
    Quantity timesRootFive(Quantity n) {
        require(Numeration.ZECKENDORF);
        // The second track runs a place ahead, and the state is its last digit.
        Relation shifts = table(2, (last, letter) -> last == (letter & 1) ? letter >> 1 : FAILED, 0);
        Relation positive = ints.holds(
                shifts, List.of(ints.of(X.times(2).plus(-1)), ints.of(Y.plus(X).plus(-1))));
        Relation root = relations.or(positive, relations.isZero(X.plus(Y)));
        return ints.of(List.of(ints.resultOf(root, List.of(n), false).branch()));
    }

    private Relation table(int tracks, Dfa.Transitions transitions, long accepted) {
        return relations
                .table(tracks, 0, transitions, state -> state == accepted)
                .orElseThrow();
    }

    private void require(Numeration needed) {
        if (!relations.numeration().equals(needed)) {
            throw new OutOfReach("it needs " + needed);
        }
    }
}
