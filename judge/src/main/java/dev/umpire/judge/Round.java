package dev.umpire.judge;

import java.time.Duration;

/**
 * A supply of cases, and how much of it one program is given. Every round gets a run, however slow the program.
 *
 * @param time after which no further run is started; making the cases does not count
 */
record Round(Supply cases, int mostRuns, Duration time) {
    /** On a busy machine, a program that starts quickly still gets a run for each of these in the round's time. */
    private static final Duration FAIR_RUN = Duration.ofMillis(100);

    private static final int MOST_OVERRUN = 3;

    /** Whether to start another run after so many, which took so long. */
    boolean allowsMore(int runs, Duration spent, boolean startsQuickly) {
        boolean isOwedRuns = startsQuickly && runs < time.dividedBy(FAIR_RUN);
        return runs < mostRuns && spent.compareTo(time.multipliedBy(isOwedRuns ? MOST_OVERRUN : 1)) < 0;
    }
}
