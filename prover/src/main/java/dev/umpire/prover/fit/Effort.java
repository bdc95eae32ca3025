package dev.umpire.prover.fit;

/** The work left to a search, in steps of about a nanosecond. It is never counted in seconds, so a run repeats. */
final class Effort {
    private long left;

    Effort(long steps) {
        left = steps;
    }

    void spend(long steps) {
        left -= steps;
    }

    long left() {
        return Thread.currentThread().isInterrupted() ? 0 : left;
    }
}
