package dev.umpire.prover.fit;

import dev.umpire.bruteforce.StopSignal;

/** The work left to a search, in steps of about a nanosecond. It is never counted in seconds, so a run repeats. */
final class Effort {
    private static final long STEPS_BETWEEN_CHECKS = 1 << 16;

    private long left;
    private long nextCheck = Long.MAX_VALUE;

    Effort(long steps) {
        left = steps;
    }

    void spend(long steps) {
        left -= steps;
    }

    /** Throws a stop if the run has been stopped. */
    long left() {
        if (left <= nextCheck) {
            StopSignal.check();
            nextCheck = left - STEPS_BETWEEN_CHECKS;
        }
        return left;
    }
}
