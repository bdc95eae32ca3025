package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.abs;
import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.isEven;
import static dev.umpire.prover.logic.Arithmetic.max;
import static dev.umpire.prover.logic.Arithmetic.min;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.between;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.core.numbers.Primes;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The functions that Z3 does not know. Each is an unknown function, forced by a wrapper to obey a few true facts. The
 * wrapper leaves the real function as it is, so what is proved for every unknown function is true of the real one. No
 * axiom is asserted, and so none can make the assumptions contradict each other.
 */
public final class Opaque {
    private static final Formula A = Names.parameter("a");
    private static final Formula B = Names.parameter("b");
    private static final Formula TWO = number(2);

    /** The largest argument at which a guess computes a function whose cost grows with it. */
    private static final long COSTLY = 100_000;

    public static final Definition BINOM = wrap(
            "binom",
            "0 outside 0..a; 1 at the ends; a next to them; at least a between.",
            List.of(A, B),
            x -> binom(x[0], x[1]),
            raw -> ite(
                    between(ZERO, B, A),
                    ite(
                            or(equal(B, ZERO), equal(B, A)),
                            ONE,
                            ite(or(equal(B, ONE), equal(B, plus(A, -1))), A, max(A, raw))),
                    ZERO));

    public static final Definition XOR = wrap(
            "bit-xor",
            "Symmetric; 0 exactly for equal ints; 0 changes nothing; not negative if neither is.",
            List.of(A, B),
            true,
            x -> x[0] ^ x[1],
            raw -> ite(
                    equal(A, B),
                    ZERO,
                    ite(
                            or(equal(A, ZERO), equal(B, ZERO)),
                            plus(A, B),
                            ite(equal(less(A, ZERO), less(B, ZERO)), max(ONE, raw), min(number(-1), raw)))));

    static final Definition AND = wrap(
            "bit-and",
            "Symmetric; between 0 and the smaller, if neither is negative.",
            List.of(A, B),
            true,
            x -> x[0] & x[1],
            raw -> ite(equal(A, B), A, ite(atMost(ZERO, min(A, B)), clamp(ZERO, raw, min(A, B)), raw)));

    public static final Definition GCD = wrap(
            "gcd-of",
            "For a, b >= 0. Symmetric; the other if one is 0 or both are equal; 1 for neighbours; else in 1..min(a, b),"
                    + " and even exactly when both are.",
            List.of(A, B),
            true,
            x -> BigInteger.valueOf(x[0]).gcd(BigInteger.valueOf(x[1])).longValueExact(),
            raw -> ite(
                    or(equal(A, ZERO), equal(B, ZERO), equal(A, B)),
                    max(A, B),
                    ite(
                            equal(abs(minus(A, B)), ONE),
                            ONE,
                            withParity(clamp(ONE, raw, min(A, B)), and(isEven(A), isEven(B))))));

    private static final Definition POWER = wrap(
            "power",
            "For b >= 0. 1 for b = 0; a for b = 1; above b and at least a for a >= 2, with the parity of a.",
            List.of(A, B),
            x -> BigInteger.valueOf(x[0]).pow((int) bounded(0, x[1], 64)).longValueExact(),
            raw -> ite(
                    equal(B, ZERO),
                    ONE,
                    ite(
                            or(equal(B, ONE), between(ZERO, A, ONE)),
                            A,
                            ite(atMost(TWO, A), withParity(max(max(A, plus(B, 1)), raw), isEven(A)), raw))));

    public static final Definition ISQRT = wrap(
            "isqrt",
            "For a >= 0. Exact below 4, and then in 2..a // 2.",
            List.of(A),
            x -> BigInteger.valueOf(x[0]).sqrt().longValueExact(),
            raw -> ite(less(A, number(4)), min(A, ONE), clamp(TWO, raw, floorDiv(A, TWO))));

    public static final Definition POPCOUNT = wrap(
            "popcount",
            "For a >= 0. Exact below 3, and then in 1..a - 1.",
            List.of(A),
            x -> Long.bitCount(x[0]),
            raw -> ite(less(A, number(3)), min(A, ONE), clamp(ONE, raw, plus(A, -1))));

    public static final Definition BIT_LENGTH = wrap(
            "bit-length",
            "For a >= 0. Exact below 3, and then in 2..a - 1.",
            List.of(A),
            x -> (long) Long.SIZE - Long.numberOfLeadingZeros(x[0]),
            raw -> ite(less(A, number(3)), A, clamp(TWO, raw, plus(A, -1))));

    public static final Definition IS_PRIME = wrap(
            "is-prime",
            "Exact below 25, and false for larger multiples of 2 and 3.",
            List.of(A),
            x -> x[0] >= 2 && Primes.isPrime(x[0]) ? 1 : 0,
            raw -> or(
                    between(TWO, A, number(3)),
                    and(
                            less(number(3), A),
                            not(isEven(A)),
                            not(equal(floorMod(A, 3), ZERO)),
                            implies(atMost(number(25), A), equal(raw, ONE)))));

    public static final Definition LEAST_PRIME_FACTOR = wrap(
            "least-prime-factor",
            "For a >= 2. 2 for an even a; else odd and in 3..a.",
            List.of(A),
            x -> Primes.leastFactor(bounded(2, x[0], COSTLY * COSTLY)),
            raw -> ite(isEven(A), TWO, withParity(clamp(number(3), raw, A), Logic.FALSE)));

    public static final Definition PRIME_COUNT = wrap(
            "prime-count",
            "0 below 2, and then in 1..a - 1.",
            List.of(A),
            x -> SmallPrimes.count(bounded(0, x[0], SmallPrimes.LIMIT)),
            raw -> ite(less(A, TWO), ZERO, clamp(ONE, raw, plus(A, -1))));

    /** No file can call this or the next. They serve to name a winning move. */
    public static final Definition NTH_PRIME = wrap(
            "nth-prime",
            "Above a, for a >= 1.",
            List.of(A),
            x -> SmallPrimes.nth(bounded(1, x[0], SmallPrimes.count(SmallPrimes.LIMIT))),
            raw -> max(raw, plus(A, 1)));

    public static final Definition ODD_PART = wrap(
            "odd-part",
            "For a >= 1. Odd and in 1..a; a itself if that is odd.",
            List.of(A),
            x -> bounded(1, x[0], Long.MAX_VALUE) >> Long.numberOfTrailingZeros(x[0]),
            raw -> ite(isEven(A), withParity(clamp(ONE, raw, floorDiv(A, TWO)), Logic.FALSE), A));

    private static final int LARGEST_BASE = 16;

    private static final List<Definition> POWERS_OF =
            IntStream.rangeClosed(2, LARGEST_BASE).mapToObj(Opaque::powersOf).toList();

    private Opaque() {}

    /** For an exponent that is not negative. More is known of the powers of a small number. */
    public static Formula power(Formula base, Formula exponent) {
        return base.isNumber() && between(TWO, base, number(LARGEST_BASE)).equals(Logic.TRUE)
                ? POWERS_OF.get(base.number().intValue() - 2).of(exponent)
                : POWER.of(base, exponent);
    }

    /** The spellings of those that a formula uses, however indirectly, each in backquotes. */
    public static Set<String> within(Formula formula) {
        Set<String> names = new TreeSet<>();
        Set<Definition> seen = new HashSet<>();
        Deque<Formula> waiting = new ArrayDeque<>(List.of(formula));
        while (!waiting.isEmpty()) {
            for (Formula part : waiting.pop().within()) {
                if (part.head() == Formula.Head.CALL && seen.add(part.called())) {
                    part.called().body().ifPresent(waiting::add);
                    part.called()
                            .spelling()
                            .filter(name -> part.called().body().isPresent())
                            .ifPresent(name -> names.add("`" + name + "`"));
                }
            }
        }
        return names;
    }

    private static Definition powersOf(int base) {
        long square = (long) base * base;
        Formula modulus = number(square + base);
        return wrap(
                "power-of-" + base,
                "For a >= 0. Exact below 3; then above " + square + ", and modulo " + modulus + " it is " + base
                        + " for an odd a and " + square + " for an even one.",
                List.of(A),
                x -> BigInteger.valueOf(base).pow((int) bounded(0, x[0], 64)).longValueExact(),
                raw -> {
                    Formula rest = ite(isEven(A), number(square), number(base));
                    Formula shaped = plus(times(modulus, max(ONE, floorDiv(raw, modulus))), rest);
                    return ite(equal(A, ZERO), ONE, ite(less(A, number(3)), rest, shaped));
                });
    }

    private static Definition wrap(
            String name,
            String facts,
            List<Formula> parameters,
            ToLongFunction<long[]> meaning,
            UnaryOperator<Formula> wrapper) {
        return wrap(name, facts, parameters, false, meaning, wrapper);
    }

    private static Definition wrap(
            String name,
            String facts,
            List<Formula> parameters,
            boolean isSymmetric,
            ToLongFunction<long[]> meaning,
            UnaryOperator<Formula> wrapper) {
        Definition unknown = Definition.opaque("any-" + name, "", parameters, meaning);
        Formula raw = isSymmetric ? unknown.of(min(A, B), max(A, B)) : unknown.of(parameters);
        return Definition.of(name, "Opaque, with these facts. " + facts, parameters, wrapper.apply(raw))
                .spelt(spelling(name));
    }

    private static String spelling(String name) {
        return switch (name) {
            case "bit-and" -> "&";
            case "bit-xor" -> "xor";
            case "gcd-of" -> "gcd";
            default -> name.startsWith("power") ? "**" : name.replace('-', '_');
        };
    }

    private static Formula clamp(Formula low, Formula value, Formula high) {
        return max(low, min(value, high));
    }

    /** The value itself if it has this parity, and else a neighbour that has. */
    private static Formula withParity(Formula value, Formula isEven) {
        return plus(times(TWO, floorDiv(value, TWO)), ite(isEven, ZERO, ONE));
    }

    private static long bounded(long low, long value, long high) {
        if (value < low || value > high) {
            throw new OutOfReach("the function is not computed here");
        }
        return value;
    }

    private static long binom(long n, long k) {
        BigInteger result = BigInteger.ONE;
        for (long i = 1; i <= bounded(0, Math.min(k, n - k), 64); i++) {
            result = result.multiply(BigInteger.valueOf(n - i + 1)).divide(BigInteger.valueOf(i));
        }
        return result.longValueExact();
    }
}
