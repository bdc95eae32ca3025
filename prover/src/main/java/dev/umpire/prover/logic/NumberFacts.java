package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.abs;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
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
import static dev.umpire.prover.logic.Logic.or;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** What is true of the divisors, primes and powers of two that some formulas speak of. No fact is about any one game. */
final class NumberFacts {
    private static final Formula TWO = number(2);

    private static final Definition DIVIDES = Definition.opaque(
            "divides",
            "1 if n is a multiple of d.",
            List.of(Names.parameter("d"), Names.parameter("n")),
            x -> (x[0] == 0 ? x[1] : x[1] % x[0]) == 0 ? 1 : 0);

    /** The facts grow with the square of this. */
    private static final int MOST_TERMS = 8;

    private final GroundCalls calls;
    private final List<Formula> facts = new ArrayList<>();

    private NumberFacts(GroundCalls calls) {
        this.calls = calls;
    }

    static List<Formula> of(GroundCalls calls) {
        var numbers = new NumberFacts(calls);
        numbers.ofDivisors();
        numbers.ofPrimes();
        numbers.ofBinaryDigits();
        return numbers.facts;
    }

    private void ofDivisors() {
        List<Formula> factors = calls.of(Opaque.GCD, Opaque.LEAST_PRIME_FACTOR, Opaque.ODD_PART);
        List<Formula> remainders = calls.of(Remainders.REMAINDER);
        List<Formula> multiples = first(Stream.concat(
                remainders.stream().map(call -> call.arg(0)),
                calls
                        .arguments(
                                Opaque.GCD,
                                Opaque.LEAST_PRIME_FACTOR,
                                Opaque.ODD_PART,
                                Opaque.POPCOUNT,
                                Opaque.IS_PRIME)
                        .stream()));
        List<Formula> divisors =
                first(Stream.concat(factors.stream(), remainders.stream().map(call -> call.arg(1))));
        for (Formula call : remainders) {
            facts.add(implies(less(ZERO, call.arg(1)), equal(equal(call, ZERO), divides(call.arg(1), call.arg(0)))));
        }
        for (Formula factor : factors) {
            Formula least =
                    factor.called().equals(Opaque.GCD) ? ZERO : factor.called().equals(Opaque.ODD_PART) ? ONE : TWO;
            facts.add(implies(
                    and(factor.args().stream().map(n -> atMost(least, n)).toList()),
                    and(factor.args().stream().map(n -> divides(factor, n)).toList())));
        }
        // A common divisor of two ints divides their difference. That is said of the two that a gcd or a remainder is
        // taken of.
        for (Formula d : divisors) {
            ofDivisor(d, multiples);
            for (Formula pair : first(calls.of(Opaque.GCD, Remainders.REMAINDER).stream())) {
                Formula one = divides(d, pair.arg(0));
                Formula other = divides(d, pair.arg(1));
                Formula gap = divides(d, abs(minus(pair.arg(0), pair.arg(1))));
                facts.add(and(implies(one, equal(other, gap)), implies(and(other, gap), one)));
            }
        }
    }

    private void ofDivisor(Formula d, List<Formula> multiples) {
        facts.add(divides(d, d));
        for (Formula n : multiples) {
            Formula isSmallMultiple = or(equal(n, ZERO), equal(n, d), equal(n, times(TWO, d)));
            facts.add(implies(or(isSmallMultiple, equal(d, ONE)), divides(d, n)));
            facts.add(implies(
                    and(divides(d, n), less(ZERO, d), less(ZERO, n)),
                    or(isSmallMultiple, atMost(times(number(3), d), n))));
            facts.add(implies(and(divides(d, n), isEven(d)), isEven(n)));
        }
        for (Formula gcd : calls.of(Opaque.GCD)) {
            Formula isCommon = and(
                    atMost(ZERO, gcd.arg(0)), atMost(ZERO, gcd.arg(1)), divides(d, gcd.arg(0)), divides(d, gcd.arg(1)));
            facts.add(implies(and(isCommon, less(ZERO, gcd)), atMost(d, gcd)));
        }
        for (Formula least : calls.of(Opaque.LEAST_PRIME_FACTOR)) {
            facts.add(implies(
                    and(atMost(TWO, least.arg(0)), atMost(TWO, d), divides(d, least.arg(0))), atMost(least, d)));
        }
        for (Formula n : calls.arguments(Opaque.IS_PRIME)) {
            facts.add(implies(and(Opaque.IS_PRIME.of(n), atMost(TWO, d), divides(d, n)), equal(d, n)));
        }
        for (Formula n : calls.arguments(Opaque.POPCOUNT)) {
            facts.add(implies(and(isPowerOfTwo(n), atMost(TWO, d), divides(d, n)), isEven(d)));
        }
    }

    private void ofPrimes() {
        for (Formula least : calls.of(Opaque.LEAST_PRIME_FACTOR)) {
            Formula n = least.arg(0);
            facts.add(implies(
                    atMost(TWO, n), and(Opaque.IS_PRIME.of(least), equal(Opaque.IS_PRIME.of(n), equal(least, n)))));
        }
        for (Formula prime : calls.of(Opaque.NTH_PRIME)) {
            facts.add(implies(
                    atMost(ONE, prime.arg(0)),
                    and(Opaque.IS_PRIME.of(prime), equal(Opaque.PRIME_COUNT.of(prime), prime.arg(0)))));
        }
        List<Formula> counted =
                first(Stream.concat(calls.of(Opaque.NTH_PRIME).stream(), calls.arguments(Opaque.PRIME_COUNT).stream()));
        counted.forEach(n -> facts.add(implies(less(TWO, n), atMost(TWO, Opaque.PRIME_COUNT.of(n)))));
        forPairs(
                counted,
                (m, n) -> implies(
                        less(m, n),
                        atMost(
                                plus(Opaque.PRIME_COUNT.of(m), asInt(Opaque.IS_PRIME.of(n))),
                                Opaque.PRIME_COUNT.of(n))));
    }

    private void ofBinaryDigits() {
        for (Formula odd : calls.of(Opaque.ODD_PART)) {
            facts.add(implies(less(ZERO, odd.arg(0)), equal(equal(odd, ONE), isPowerOfTwo(odd.arg(0)))));
        }
        List<Formula> ints = first(calls.arguments(Opaque.POPCOUNT, Opaque.BIT_LENGTH).stream());
        ints.forEach(n -> facts.add(implies(and(isPowerOfTwo(n), less(ONE, n)), isEven(n))));
        forPairs(
                ints,
                (m, n) -> implies(
                        and(less(ZERO, m), less(m, n)),
                        and(
                                atMost(Opaque.BIT_LENGTH.of(m), Opaque.BIT_LENGTH.of(n)),
                                implies(
                                        or(atMost(times(TWO, m), n), isPowerOfTwo(n)),
                                        less(Opaque.BIT_LENGTH.of(m), Opaque.BIT_LENGTH.of(n))),
                                implies(
                                        atMost(floorDiv(n, TWO), m),
                                        atMost(Opaque.BIT_LENGTH.of(n), plus(Opaque.BIT_LENGTH.of(m), 1))),
                                implies(
                                        equal(floorDiv(n, TWO), m),
                                        equal(Opaque.POPCOUNT.of(n), plus(Opaque.POPCOUNT.of(m), floorMod(n, 2)))),
                                implies(and(isPowerOfTwo(m), isPowerOfTwo(n)), atMost(times(TWO, m), n)))));
    }

    private void forPairs(List<Formula> ints, BinaryOperator<Formula> fact) {
        ints.forEach(m -> ints.stream().filter(n -> !n.equals(m)).forEach(n -> facts.add(fact.apply(m, n))));
    }

    private static List<Formula> first(Stream<Formula> terms) {
        return terms.distinct().limit(MOST_TERMS).toList();
    }

    private static Formula divides(Formula d, Formula n) {
        return equal(DIVIDES.of(d, n), ONE);
    }

    private static Formula isPowerOfTwo(Formula n) {
        return and(less(ZERO, n), equal(Opaque.POPCOUNT.of(n), ONE));
    }
}
