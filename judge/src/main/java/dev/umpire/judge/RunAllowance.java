package dev.umpire.judge;

import java.time.Duration;

/**
 * How many more runs may go to making a failure smaller. It counts runs so that the result repeats; only a slow program is
 * stopped sooner, when its own time reaches the limit.
 */
final class RunAllowance {
    private int runs;
    private Duration time;

    RunAllowance(int runs, Duration time) {
        this.runs = runs;
        this.time = time;
    }

    boolean hasMore() {
        return runs > 0 && !time.isNegative();
    }

    Trial charge(Trial trial) {
        runs--;
        time = time.minus(trial.execution().chargedTime());
        return trial;
    }
}
