package dev.umpire.prover.fit;

import dev.umpire.bruteforce.StopSignal;

/** The work left to a search, in steps of about a nanosecond. It is never counted in seconds, so a run repeats. */
final class Effort {
    private long left;

    Effort(long steps) {
        left = steps;
    }

    void spend(long steps) {
        left -= steps;
    }

    /** Throws a stop if the run has been stopped. */
    long left() {
        StopSignal.check();
        return left;
    }
}
