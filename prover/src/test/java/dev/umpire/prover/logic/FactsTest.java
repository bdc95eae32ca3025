package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.primes.Primes;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.junit.jupiter.api.Test;

/** Every fact that a proof takes on trust, held against the real function. */
@NeedsZ3
class FactsTest {
    private final Names names = new Names();
    private final Formula a = names.integer("a");
    private final Formula b = names.integer("b");
    private final Formula m = names.integer("m");

    @Test
    void noWrapperChangesItsFunction() {
        same(Opaque.XOR.of(a, b), -40, 40, -40, 40, (x, y) -> x ^ y);
        same(Opaque.AND.of(a, b), -40, 40, -40, 40, (x, y) -> x & y);
        same(Opaque.GCD.of(a, b), 0, 60, 0, 60, ArithmeticUtils::gcd);
        same(
                Opaque.BINOM.of(a, b),
                -3,
                50,
                -3,
                53,
                (n, k) -> k < 0 || k > n ? 0 : CombinatoricsUtils.binomialCoefficient((int) n, (int) k));
        same(Opaque.power(a, b), -9, 9, 0, 18, (x, y) -> ArithmeticUtils.pow(x, (int) y));
        for (int base = -2; base <= 18; base++) {
            same(Opaque.power(number(base), b), base, base, 0, 14, (x, y) -> ArithmeticUtils.pow(x, (int) y));
        }
        same(
                Opaque.ISQRT.of(a),
                0,
                3000,
                0,
                0,
                (x, y) -> BigInteger.valueOf(x).sqrt().longValue());
        same(
                Opaque.POPCOUNT.of(a),
                0,
                3000,
                0,
                0,
                (x, y) -> BigInteger.valueOf(x).bitCount());
        same(
                Opaque.BIT_LENGTH.of(a),
                0,
                3000,
                0,
                0,
                (x, y) -> BigInteger.valueOf(x).bitLength());
        same(Opaque.IS_PRIME.of(a), -9, 3000, 0, 0, (x, y) -> Primes.isPrime((int) x) ? 1 : 0);
        same(
                Opaque.LEAST_PRIME_FACTOR.of(a),
                2,
                3000,
                0,
                0,
                (x, y) -> Primes.primeFactors((int) x).get(0));
        same(
                Opaque.PRIME_COUNT.of(a),
                -9,
                100,
                0,
                0,
                (x, y) -> LongStream.rangeClosed(2, x)
                        .filter(p -> Primes.isPrime((int) p))
                        .count());
    }

    @Test
    void bitsOfSmallValuesAndProductsOfResiduesAreExact() {
        for (int modulus : new int[] {2, 3, 7, 15, 16, 17, 40}) {
            Formula small = Arithmetic.floorMod(a, modulus);
            same(
                    Bits.xor(small, Arithmetic.floorMod(b, 11)),
                    -40,
                    40,
                    -11,
                    11,
                    (x, y) -> Math.floorMod(x, modulus) ^ Math.floorMod(y, 11));
            same(Bits.or(small, b), -40, 40, -40, 40, (x, y) -> Math.floorMod(x, modulus) | y);
            same(Bits.xor(a, number(-modulus)), -70, 70, 0, 0, (x, y) -> x ^ -modulus);
            Formula product = Arithmetic.minus(Arithmetic.times(Arithmetic.times(a, b), plus(a, 1)), b);
            same(
                    Arithmetic.floorMod(product, modulus),
                    -17,
                    17,
                    -17,
                    17,
                    (x, y) -> Math.floorMod(x * y * (x + 1) - y, modulus));
        }
    }

    @Test
    void theFactsAboutDivisionAreTrue() {
        Formula facts = Logic.and(Remainders.STEP.of(a, b, m), Remainders.RANGE.of(a, m), Remainders.EXACT.of(a, m));
        for (long divisor = -7; divisor <= 9; divisor++) {
            same(facts.with(Map.of(m, number(divisor))), -25, 25, -25, 25, (x, y) -> 1);
        }
    }

    @Test
    void theFactsAboutShiftedResiduesAreTrue() {
        for (int shift = -20; shift <= 20; shift += 3) {
            List<Formula> facts = Shifts.facts(List.of(Arithmetic.floorMod(plus(a, shift), 7)));
            assertThat(facts).hasSize(1);
            same(facts.get(0), -20, 20, 0, 0, (x, y) -> 1);
        }
    }

    @Test
    void aReplacementIsNotCapturedByAQuantifier() {
        Formula isDouble = Logic.exists(List.of(b), Logic.equal(plus(b, b), a));
        same(isDouble.with(Map.of(a, b, b, number(1))), 0, 0, 0, 20, (x, y) -> 1 - y % 2);
    }

    @Test
    void aSessionStopsWhenItsAllowanceIsSpent() {
        Formula pell = Arithmetic.minus(Arithmetic.times(a, a), Arithmetic.times(number(61), Arithmetic.times(b, b)));
        var hard = new Obligation("", List.of(Logic.less(number(0), b)), Logic.not(Logic.equal(pell, number(1))));
        try (var session = new Session(20_000)) {
            assertThat(session.decide(hard)).isInstanceOf(Decision.Unknown.class);
            assertThatThrownBy(() -> session.decide(hard)).hasMessage("Z3 spent its allowance");
        }
    }

    @Test
    void aUsersTextCannotLeaveItsComment() {
        assertThat(Script.comment("a\r\n(assert false)\u2028é")).isEqualTo("; a  (assert false) é\n");
        assertThat(names.fresh("9 é|)")).isEqualTo("v.1");
    }

    private void same(Formula formula, long fromA, long toA, long fromB, long toB, LongBinaryOperator real) {
        for (long x = fromA; x <= toA; x++) {
            for (long y = fromB; y <= toB; y++) {
                long[] point = {x, y};
                assertThat(Interpreter.value(formula, List.of(a, b), point))
                        .as(() -> formula + " at " + Arrays.toString(point))
                        .hasValue(real.applyAsLong(x, y));
            }
        }
    }

    @Test
    void aStoppedRunAsksZ3NothingMore() {
        var signal = new StopSignal();
        signal.raise("time is up");
        assertThatThrownBy(() -> signal.govern(() -> {
                    try (var session = new Session(Session.ALLOWANCE)) {
                        return session.decide(new Obligation("", List.of(), Logic.less(a, b)));
                    }
                }))
                .isInstanceOf(LimitReached.class)
                .hasMessage("time is up");
    }

    @Test
    void aFailureToLoadZ3GivesTheLoadersOwnCause() {
        assertThat(Z3Loader.failureOf(() -> {
                    throw new ExceptionInInitializerError(new UnsatisfiedLinkError("GLIBC_2.34 not found"));
                }))
                .hasValueSatisfying(
                        reason -> assertThat(reason).startsWith(Session.NO_Z3).contains("GLIBC_2.34 not found"));
    }

    @Test
    void theWitnessesOfNumberTheoryAreWhatTheirNamesSay() {
        same(
                Opaque.ODD_PART.of(a),
                1,
                3000,
                0,
                0,
                (x, y) -> LongStream.iterate(x, half -> half / 2)
                        .filter(part -> part % 2 == 1)
                        .findFirst()
                        .orElseThrow());
        same(
                Opaque.NTH_PRIME.of(a),
                1,
                60,
                0,
                0,
                (x, y) -> IntStream.iterate(2, prime -> Primes.nextPrime(prime + 1))
                        .skip(x - 1)
                        .findFirst()
                        .orElseThrow());
    }

    @Test
    void theFactsOfNumberTheoryAreTrue() {
        Formula least = Opaque.LEAST_PRIME_FACTOR.of(a);
        Formula gcd = Opaque.GCD.of(a, b);
        List<Formula> terms = List.of(
                gcd,
                Opaque.PRIME_COUNT.of(least),
                Opaque.LEAST_PRIME_FACTOR.of(b),
                Opaque.IS_PRIME.of(b),
                Arithmetic.floorMod(a, b),
                Opaque.POPCOUNT.of(a),
                Opaque.BIT_LENGTH.of(b),
                Opaque.ODD_PART.of(a),
                Opaque.NTH_PRIME.of(b),
                Opaque.PRIME_COUNT.of(a));
        List<Formula> facts = NumberFacts.of(new GroundCalls(terms));
        assertThat(facts).hasSizeGreaterThan(50);
        same(Logic.and(facts), 2, 66, 2, 34, (x, y) -> 1);
        // At 0 and 1, and below, only some of the functions have a value.
        same(
                Logic.and(NumberFacts.of(new GroundCalls(List.of(
                        gcd,
                        Opaque.POPCOUNT.of(a),
                        Opaque.BIT_LENGTH.of(b),
                        Opaque.PRIME_COUNT.of(a),
                        Opaque.PRIME_COUNT.of(b))))),
                0,
                20,
                0,
                20,
                (x, y) -> 1);
        same(
                Logic.and(NumberFacts.of(new GroundCalls(
                        List.of(Arithmetic.floorMod(a, b), Opaque.IS_PRIME.of(a), Opaque.PRIME_COUNT.of(b))))),
                -20,
                20,
                -9,
                9,
                (x, y) -> 1);
    }

    @Test
    void theFactsAboutXorAreTrue() {
        Formula all = Bits.xor(Bits.xor(a, b), plus(b, 3));
        var calls = new GroundCalls(List.of(Bits.xor(Bits.xor(a, all), b), Bits.xor(plus(a, -2), plus(b, -2))));
        for (List<Formula> facts :
                List.of(BitFacts.ofWholeInts(calls), BitFacts.ofLowBits(calls), BitFacts.ofTellingBits(calls))) {
            assertThat(facts).isNotEmpty();
            same(Logic.and(facts), -9, 20, -9, 20, (x, y) -> 1);
        }
    }
}
