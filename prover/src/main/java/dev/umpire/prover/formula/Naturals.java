package dev.umpire.prover.formula;

import static dev.umpire.prover.formula.Expression.UNDEFINED;

import dev.umpire.core.numbers.Primes;

/** The operators that need a natural number. Search asks millions of times, so those about primes come from a sieve. */
final class Naturals {
    /** Functions of primes count as undefined from here on, which is well past the cases that are solved. */
    private static final int SIEVED = 1 << 17;

    /** Up to here 5n^2 fits in a double exactly. */
    private static final int SQUARED = 1 << 24;

    private static final int[] LEAST_FACTOR = new int[SIEVED];
    private static final int[] PRIMES_UP_TO = new int[SIEVED];

    static {
        for (int n = 2; n < SIEVED; n++) {
            boolean prime = LEAST_FACTOR[n] == 0;
            PRIMES_UP_TO[n] = PRIMES_UP_TO[n - 1] + (prime ? 1 : 0);
            for (int multiple = n; prime && multiple < SIEVED; multiple += n) {
                if (LEAST_FACTOR[multiple] == 0) {
                    LEAST_FACTOR[multiple] = n;
                }
            }
        }
    }

    private Naturals() {}

    static int gcd(int a, int b) {
        return (int) Primes.gcd(Math.abs((long) a), Math.abs((long) b));
    }

    static int ofNatural(Operator operator, int n) {
        return switch (operator) {
            case POPCOUNT -> Integer.bitCount(n);
            case BIT_LENGTH -> Integer.SIZE - Integer.numberOfLeadingZeros(n);
            case LOWEST_BIT -> n & -n;
            case ODD_PART -> n == 0 ? UNDEFINED : n >> Integer.numberOfTrailingZeros(n);
            case POWER_OF_TWO -> n < Integer.SIZE - 1 ? 1 << n : UNDEFINED;
            case ISQRT -> (int) Math.sqrt(n);
            case IS_SQUARE, NOT_SQUARE -> truth(squareBelow(n) == n, operator == Operator.IS_SQUARE);
            case GOLDEN -> n < SQUARED ? (n + (int) Math.sqrt(5.0 * n * n)) / 2 : UNDEFINED;
            // Fibonacci numbers are the n for which 5n^2 is 4 away from a square.
            case IS_FIBONACCI, NOT_FIBONACCI ->
                n < SQUARED
                        ? truth(
                                Math.abs(squareBelow(5L * n * n + 4) - 5L * n * n) == 4,
                                operator == Operator.IS_FIBONACCI)
                        : UNDEFINED;
            default -> n < SIEVED ? ofPrimes(operator, n) : UNDEFINED;
        };
    }

    private static int ofPrimes(Operator operator, int n) {
        return switch (operator) {
            case IS_PRIME, NOT_PRIME -> truth(n > 1 && LEAST_FACTOR[n] == n, operator == Operator.IS_PRIME);
            case PRIME_COUNT -> PRIMES_UP_TO[n];
            case LEAST_PRIME_FACTOR -> n < 2 ? UNDEFINED : LEAST_FACTOR[n];
            case FACTORS, DISTINCT_FACTORS, DIVISORS -> n < 1 ? UNDEFINED : ofExponents(operator, n);
            default -> throw new IllegalArgumentException(operator + " is not a function of one natural number");
        };
    }

    private static int ofExponents(Operator operator, int n) {
        int factors = 0;
        int distinct = 0;
        int divisors = 1;
        for (int rest = n; rest > 1; distinct++) {
            int exponent = 0;
            for (int prime = LEAST_FACTOR[rest]; LEAST_FACTOR[rest] == prime; rest /= prime) {
                exponent++;
            }
            factors += exponent;
            divisors *= exponent + 1;
        }
        return operator == Operator.FACTORS ? factors : operator == Operator.DIVISORS ? divisors : distinct;
    }

    private static long squareBelow(long n) {
        long root = (long) Math.sqrt((double) n);
        return root * root;
    }

    private static int truth(boolean fact, boolean wanted) {
        return fact == wanted ? 1 : 0;
    }
}
