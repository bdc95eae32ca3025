package dev.umpire.bench;

import org.openjdk.jmh.infra.BenchmarkParams;

/** Stops a benchmark whose result is wrong: the time of a wrong answer means nothing. */
public final class Expected {
    private Expected() {}

    /** The name of the method about to be timed. Where operations are slow, a set-up checks that one alone. */
    public static String timed(BenchmarkParams run) {
        return run.getBenchmark().substring(run.getBenchmark().lastIndexOf('.') + 1);
    }

    /** For a set-up to throw when its class has gained a benchmark that it does not know. */
    public static IllegalStateException unchecked(BenchmarkParams run) {
        return new IllegalStateException("nothing checks the result of " + run.getBenchmark());
    }

    /** Two methods must give the same number. */
    public static void same(long one, long other) {
        that(one == other, "one answer from two methods", one + " and " + other);
    }

    public static void that(boolean isRight, String wanted, Object found) {
        if (!isRight) {
            throw new IllegalStateException("expected " + wanted + ", not " + found);
        }
    }
}
