package dev.umpire.core.numbers;

/** Single questions about primes and factors. {@link Factoriser} answers many more cheaply. */
public final class Primes {
    private Primes() {}

    /** Whether n is prime; false below 2. */
    public static boolean isPrime(long n) {
        return new Factoriser(steps -> {}).isPrime(n);
    }

    /** The least prime factor of n >= 2. */
    public static long leastFactor(long n) {
        return new Factoriser(steps -> {}).leastFactor(n);
    }

    /** The greatest common divisor of two numbers that are not negative, by Stein's algorithm. */
    public static long gcd(long first, long second) {
        if (first == 0 || second == 0) {
            return first | second;
        }
        long a = first >> Long.numberOfTrailingZeros(first);
        long b = second >> Long.numberOfTrailingZeros(second);
        while (a != b) {
            // Without a branch, which would be mispredicted half of the time.
            long difference = a - b;
            long sign = difference >> 63;
            b += difference & sign;
            a = ((difference ^ sign) - sign) >> Long.numberOfTrailingZeros(difference);
        }
        return a << Long.numberOfTrailingZeros(first | second);
    }
}
