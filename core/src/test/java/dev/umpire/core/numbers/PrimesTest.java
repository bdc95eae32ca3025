package dev.umpire.core.numbers;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.junit.jupiter.api.Test;

class PrimesTest {
    private long steps;
    private final Factoriser factoriser = new Factoriser(more -> steps += more);

    @Test
    void workIsReportedAndASieveSavesIt() {
        factoriser.leastFactor(999_999_937L * 999_999_929L);
        assertThat(steps).isGreaterThan(1_000_000);
        LongStream.range(1, 5000).forEach(factoriser::factors);
        steps = 0;
        assertThat(factoriser.isPrime(1009)).isTrue();
        assertThat(steps).isEqualTo(2);
    }

    @Test
    void smallNumbersAgreeWithCommonsMath() {
        var counter = new PrimeCounter();
        int primes = 0;
        for (int n = 2; n < 70_000; n++) {
            boolean prime = org.apache.commons.math3.primes.Primes.isPrime(n);
            primes += prime ? 1 : 0;
            List<Integer> factors = org.apache.commons.math3.primes.Primes.primeFactors(n);
            assertThat(Primes.isPrime(n)).isEqualTo(prime).isEqualTo(factoriser.isPrime(n));
            assertThat(counter.count(n)).isEqualTo(primes);
            assertThat(Primes.leastFactor(n)).isEqualTo((long) factors.get(0));
            assertThat(factoriser.factors(n))
                    .isEqualTo(factors.stream().mapToLong(each -> each).toArray());
        }
    }

    @Test
    void divisorsAreThoseThatDivide() {
        for (long n = 1; n < 1500; n++) {
            long number = n;
            assertThat(factoriser.divisors(n))
                    .isEqualTo(LongStream.rangeClosed(1, n)
                            .filter(d -> number % d == 0)
                            .toArray());
        }
    }

    @Property(seed = "1", tries = 150)
    void largeNumbersFactorIntoPrimes(@ForAll long seed) {
        long n = Math.max(2, new Random(seed).nextLong() >>> (1 + (seed & 31)));
        long[] factors = factoriser.factors(n);
        assertThat(Arrays.stream(factors).reduce(1, Math::multiplyExact)).isEqualTo(n);
        assertThat(Arrays.stream(factors))
                .isSorted()
                .allMatch(p -> BigInteger.valueOf(p).isProbablePrime(40));
        assertThat(Primes.leastFactor(n)).isEqualTo(factors[0]);
        assertThat(Primes.gcd(n, seed >>> 1)).isEqualTo(ArithmeticUtils.gcd(n, seed >>> 1));
    }

    @Test
    void hardCasesAndPublishedCounts() {
        assertThat(Primes.isPrime(3_215_031_751L)).isFalse();
        assertThat(Primes.isPrime(3_825_123_056_546_413_051L)).isFalse();
        assertThat(factoriser.factors(1_000_000_007L * 1_000_000_007L)).containsExactly(1_000_000_007L, 1_000_000_007L);
        assertThat(new PrimeCounter().count(10_000_000)).isEqualTo(664_579);
        assertThat(new PrimeCounter().count(1_000_000_000)).isEqualTo(50_847_534);
    }
}
