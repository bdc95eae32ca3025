package dev.umpire.rules.family;

/** Arithmetic on sizes and counts, which are never negative and stop at the largest long. */
public final class Sizes {
    private Sizes() {}

    public static long plus(long a, long b) {
        return a + b < 0 ? Long.MAX_VALUE : a + b;
    }

    static long times(long a, long b) {
        return Math.multiplyHigh(a, b) != 0 || a * b < 0 ? Long.MAX_VALUE : a * b;
    }

    static long power(long base, long exponent) {
        long power = 1;
        for (long i = Math.min(exponent, Long.SIZE); i > 0; i--) {
            power = times(power, base);
        }
        return power;
    }

    /** The number of ways to pick k of n things, where k is at most n. It may stop somewhat before the largest long. */
    static long choose(long n, long k) {
        long ways = 1;
        for (long i = 0; i < Math.min(k, n - k) && ways < Long.MAX_VALUE; i++) {
            long product = times(ways, n - i);
            ways = product == Long.MAX_VALUE ? product : product / (i + 1);
        }
        return n == Long.MAX_VALUE ? n : ways;
    }

    /** The number of ways to pick two of n things, which is also 1 + 2 + ... + (n - 1). */
    static long pairs(long n) {
        return n < 2 ? 0 : times(n / 2, (n - 1) | 1);
    }
}
