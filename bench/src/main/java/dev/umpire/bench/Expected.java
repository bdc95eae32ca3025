package dev.umpire.bench;

/** Stops a benchmark whose result is wrong: the time of a wrong answer means nothing. */
public final class Expected {
    private Expected() {}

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
