package dev.umpire.core.numbers;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Primality and factors, with the work reported as it is done. Nothing is probabilistic. Once trial division has cost
 * as much as a sieve would, small numbers are looked up in one. It belongs to one thread.
 */
public final class Factoriser {
    /** Trial division goes this far; a larger factor is left to Pollard's rho. */
    private static final int TRIAL_LIMIT = 1 << 10;

    /** The sieve takes a byte for each number below this. Several threads may each have one. */
    private static final int SIEVE_LIMIT =
            (int) Math.max(1 << 25, Math.min(1 << 29, Runtime.getRuntime().maxMemory() / 12));

    /** Miller-Rabin with these bases is exact below 2^64. */
    private static final int[] BASES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

    /** The same below 2^32. */
    private static final int[] SMALL_BASES = {2, 7, 61};

    private static final int STEPS_A_DIVISION = 2;
    private static final int STEPS_A_WIDE_PRODUCT = 40;
    private static final int STEPS_A_GCD = 30;

    private final LongConsumer meter;
    private final long[] found = new long[Long.SIZE];

    /** Entry i is the least prime factor of 2i + 1, or 0 if that is prime. */
    private char[] sieve = {};

    private long stepsSinceSieving;

    /** The meter is told of work in steps of a few nanoseconds each, and may end it by throwing. */
    public Factoriser(LongConsumer meter) {
        this.meter = meter;
    }

    /** Whether n is prime; false below 2. Takes O(log n) multiplications. */
    public boolean isPrime(long n) {
        if (n < 2 || isSieved(n)) {
            return n >= 2 && sievedFactor((int) n) == n;
        }
        for (int prime : BASES) {
            spend(STEPS_A_DIVISION);
            if (n % prime == 0) {
                return n == prime;
            }
        }
        if (n < 41 * 41) {
            return true;
        }
        for (int base : n < 1L << 32 ? SMALL_BASES : BASES) {
            if (isWitness(base, n)) {
                return false;
            }
        }
        return true;
    }

    /** The least prime factor of n >= 2. Takes about n^(1/4) steps at worst. */
    public long leastFactor(long n) {
        require(n, 2);
        long small = smallFactor(n, 2);
        return small > 0 ? small : factors(n)[0];
    }

    /** The prime factors of n >= 1, ascending, with repeats. */
    public long[] factors(long n) {
        return Arrays.copyOf(found, findFactors(n));
    }

    /** The divisors of n >= 1, ascending. */
    public long[] divisors(long n) {
        long[] divisors = divisorsInAnyOrder(n);
        meter.accept(3L * divisors.length);
        Arrays.sort(divisors);
        return divisors;
    }

    /** The same, without the cost of sorting. */
    public long[] divisorsInAnyOrder(long n) {
        int primes = findFactors(n);
        int total = 1;
        for (int i = 0, run = 1; i < primes; i++) {
            run = i > 0 && found[i] == found[i - 1] ? run + 1 : 1;
            total = total / run * (run + 1);
        }
        meter.accept(8L + total);
        long[] divisors = new long[total];
        divisors[0] = 1;
        for (int i = 0, known = 1, fresh = 0; i < primes; i++) {
            fresh = i > 0 && found[i] == found[i - 1] ? fresh : known;
            for (int end = known + fresh; known < end; known++) {
                divisors[known] = divisors[known - fresh] * found[i];
            }
        }
        return divisors;
    }

    /** Writes the factors into {@code found}, ascending, and returns how many there are. */
    private int findFactors(long n) {
        require(n, 1);
        int count = 0;
        long rest = n;
        if (isSieved(n)) {
            // Division of ints is quicker than that of longs.
            for (int small = (int) n; small > 1; small /= (int) found[count++]) {
                found[count] = sievedFactor(small);
            }
            return count;
        }
        for (long factor = 2; rest > 1 && (factor = smallFactor(rest, factor)) > 0; rest /= factor) {
            found[count++] = factor;
        }
        if (rest > 1) {
            count = addLargeFactors(rest, count);
            Arrays.sort(found, 0, count);
        }
        return count;
    }

    /** The least prime factor of n, which has none below {@code from}; 0 if only Pollard's rho would find it. */
    private long smallFactor(long n, long from) {
        if (isSieved(n)) {
            return sievedFactor((int) n);
        }
        for (long divisor = from; divisor <= TRIAL_LIMIT; divisor = (divisor + 1) | 1) {
            spend(STEPS_A_DIVISION);
            if (divisor * divisor > n) {
                return n;
            }
            if (n % divisor == 0) {
                return divisor;
            }
        }
        return 0;
    }

    private boolean isSieved(long n) {
        if (n >= 2L * sieve.length && n < SIEVE_LIMIT && stepsSinceSieving > 2 * n) {
            sieveBelow((int) Math.min(SIEVE_LIMIT, 2 * n + 2));
        }
        return n < 2L * sieve.length;
    }

    private void sieveBelow(int end) {
        meter.accept(end);
        stepsSinceSieving = 0;
        char[] least = new char[end / 2];
        for (int prime = 3; prime * prime < end; prime += 2) {
            if (least[prime / 2] == 0) {
                for (int i = prime * prime / 2; i < least.length; i += prime) {
                    least[i] = least[i] == 0 ? (char) prime : least[i];
                }
            }
        }
        sieve = least;
    }

    private int sievedFactor(int n) {
        meter.accept(STEPS_A_DIVISION);
        return n % 2 == 0 ? 2 : sieve[n / 2] == 0 ? n : sieve[n / 2];
    }

    private int addLargeFactors(long n, int count) {
        if (isPrime(n)) {
            found[count] = n;
            return count + 1;
        }
        long divisor = n;
        for (long shift = 1; divisor == n; shift++) {
            divisor = rho(n, shift);
        }
        return addLargeFactors(n / divisor, addLargeFactors(divisor, count));
    }

    /** A divisor of a composite above 1; the number itself when this shift fails. */
    private long rho(long n, long shift) {
        long slow = 2;
        long fast = 2;
        long divisor = 1;
        while (divisor == 1) {
            spend(STEPS_A_GCD);
            slow = Math.floorMod(multiply(slow, slow, n) - shift, n);
            fast = Math.floorMod(multiply(fast, fast, n) - shift, n);
            fast = Math.floorMod(multiply(fast, fast, n) - shift, n);
            divisor = Primes.gcd(Math.abs(slow - fast), n);
        }
        return divisor;
    }

    private boolean isWitness(long base, long n) {
        int twos = Long.numberOfTrailingZeros(n - 1);
        long power = 1;
        long square = base;
        for (long exponent = (n - 1) >> twos; exponent > 0; exponent >>= 1) {
            power = (exponent & 1) == 1 ? multiply(power, square, n) : power;
            square = multiply(square, square, n);
        }
        if (power == 1) {
            return false;
        }
        for (int i = 0; i < twos; i++, power = multiply(power, power, n)) {
            if (power == n - 1) {
                return false;
            }
        }
        return true;
    }

    private long multiply(long a, long b, long modulus) {
        if (Math.multiplyHigh(a, b) == 0 && a * b >= 0) {
            spend(STEPS_A_DIVISION);
            return a * b % modulus;
        }
        spend(STEPS_A_WIDE_PRODUCT);
        return BigInteger.valueOf(a)
                .multiply(BigInteger.valueOf(b))
                .mod(BigInteger.valueOf(modulus))
                .longValue();
    }

    private void spend(int steps) {
        stepsSinceSieving += steps;
        meter.accept(steps);
    }

    private static void require(long n, long least) {
        if (n < least) {
            throw new IllegalArgumentException(n + " is outside " + least + ".." + Long.MAX_VALUE);
        }
    }
}
