package dev.umpire.rules.runtime;

import dev.umpire.core.numbers.Primes;

/** The language's arithmetic. Overflow and arguments outside a function's domain are errors at the given site. */
public final class Ints {
    private Ints() {}

    public static long add(long a, long b, int site) {
        try {
            return Math.addExact(a, b);
        } catch (ArithmeticException e) {
            throw overflow(a, "+", b, site);
        }
    }

    public static long subtract(long a, long b, int site) {
        try {
            return Math.subtractExact(a, b);
        } catch (ArithmeticException e) {
            throw overflow(a, "-", b, site);
        }
    }

    public static long multiply(long a, long b, int site) {
        try {
            return Math.multiplyExact(a, b);
        } catch (ArithmeticException e) {
            throw overflow(a, "*", b, site);
        }
    }

    public static long divide(long a, long b, int site) {
        if (b == 0) {
            throw new EvaluationError(site, "division by zero: " + a + " // 0");
        }
        if (a == Long.MIN_VALUE && b == -1) {
            throw overflow(a, "//", b, site);
        }
        return areSmall(a, b) ? (int) a / (int) b : Math.floorDiv(a, b);
    }

    public static long modulo(long a, long b, int site) {
        if (b == 0) {
            throw new EvaluationError(site, "division by zero: " + a + " % 0");
        }
        return areSmall(a, b) ? (int) a % (int) b : Math.floorMod(a, b);
    }

    /** Many processors divide ints several times as fast as longs. */
    private static boolean areSmall(long a, long b) {
        return (a | b) >>> 31 == 0;
    }

    public static long power(long base, long exponent, int site) {
        requireNatural(exponent, "an exponent", site);
        if (base >= -1 && base <= 1) {
            return exponent == 0 || (base == -1 && exponent % 2 == 0) ? 1 : base;
        }
        long result = 1;
        try {
            for (long i = 0; i < exponent; i++) {
                result = Math.multiplyExact(result, base);
            }
        } catch (ArithmeticException e) {
            throw overflow(base, "**", exponent, site);
        }
        return result;
    }

    public static long negate(long a, int site) {
        return subtract(0, a, site);
    }

    public static long abs(long a, int site) {
        return a < 0 ? negate(a, site) : a;
    }

    public static long shiftLeft(long a, long count, int site) {
        requireNatural(count, "a shift", site);
        if (a != 0 && (count > 63 || (a << count) >> count != a)) {
            throw overflow(a, "<<", count, site);
        }
        return a << count;
    }

    public static long shiftRight(long a, long count, int site) {
        requireNatural(count, "a shift", site);
        return a >> Math.min(count, 63);
    }

    public static long gcd(long a, long b, int site) {
        if (a == Long.MIN_VALUE || b == Long.MIN_VALUE) {
            // Its only divisors are powers of two.
            return abs(Long.lowestOneBit(a | b), site);
        }
        return Primes.gcd(Math.abs(a), Math.abs(b));
    }

    public static boolean areCoprime(long a, long b, int site) {
        // Only 0 and the least long, whose gcd may overflow, are 0 after the shift.
        return (((a | b) & 1) != 0 || (a | b) << 1 == 0) && gcd(a, b, site) == 1;
    }

    public static long isqrt(long a, int site) {
        requireNatural(a, "the argument of `isqrt`", site);
        long root = (long) Math.sqrt((double) a);
        return root * root > a ? root - 1 : root;
    }

    public static long popcount(long a, int site) {
        requireNatural(a, "the argument of `popcount`", site);
        return Long.bitCount(a);
    }

    public static long bitLength(long a, int site) {
        requireNatural(a, "the argument of `bit_length`", site);
        return (long) Long.SIZE - Long.numberOfLeadingZeros(a);
    }

    /** 0 is the first Fibonacci number. */
    public static boolean isFibonacci(long n) {
        long number = 0;
        // Past the largest that fits, the sum wraps round to a negative one.
        for (long before = 1; number >= 0 && number < n; before = number - before) {
            number += before;
        }
        return n >= 0 && number == n;
    }

    public static long binom(long n, long k, int site) {
        if (k < 0 || k > n) {
            return 0;
        }
        long result = 1;
        try {
            for (long i = 1; i <= Math.min(k, n - k); i++) {
                long shared = Primes.gcd(result, i);
                result = Math.multiplyExact(result / shared, (n - i + 1) / (i / shared));
            }
        } catch (ArithmeticException e) {
            throw new EvaluationError(site, "overflow: binom(" + n + ", " + k + ") does not fit in 64 bits");
        }
        return result;
    }

    /** How many values a range has, or the largest long if it has more. */
    public static long count(long low, long high, long step, int site) {
        requireStep(step, site);
        if (high < low) {
            return 0;
        }
        long gaps =
                step == 1 ? high - low : high - low >= 0 ? (high - low) / step : Long.divideUnsigned(high - low, step);
        return gaps < 0 || gaps == Long.MAX_VALUE ? Long.MAX_VALUE : gaps + 1;
    }

    public static boolean inRange(long value, long low, long high, long step, int site) {
        requireStep(step, site);
        return low <= value && value <= high && (step == 1 || Math.floorMod(value, step) == Math.floorMod(low, step));
    }

    public static void requireStep(long step, int site) {
        if (step < 1) {
            throw new EvaluationError(site, badStep(step));
        }
    }

    public static String badStep(long step) {
        return "a step must be at least 1, and this one is " + step;
    }

    private static void requireNatural(long value, String what, int site) {
        if (value < 0) {
            throw new EvaluationError(site, what + " may not be negative, and it is " + value);
        }
    }

    private static EvaluationError overflow(long a, String operator, long b, int site) {
        return new EvaluationError(site, "overflow: " + a + " " + operator + " " + b + " does not fit in 64 bits");
    }
}
