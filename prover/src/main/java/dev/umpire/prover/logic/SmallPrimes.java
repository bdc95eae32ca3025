package dev.umpire.prover.logic;

import dev.umpire.core.numbers.Primes;
import java.util.Arrays;
import java.util.stream.LongStream;

/** The first primes, listed when they are first asked for. */
final class SmallPrimes {
    static final int LIMIT = 100_000;

    private static final long[] ALL =
            LongStream.rangeClosed(2, LIMIT).filter(Primes::isPrime).toArray();

    private SmallPrimes() {}

    /** How many primes are at most a number, which is at most {@link #LIMIT}. */
    static long count(long most) {
        int found = Arrays.binarySearch(ALL, most);
        return found < 0 ? -found - 1 : found + 1;
    }

    /** The first is 2. */
    static long nth(long rank) {
        return ALL[(int) rank - 1];
    }
}
