package dev.umpire.bench.gate;

import java.time.Duration;
import java.util.List;

/** How long a comparison and its forks may take. */
enum Pace {
    /** Leaves a quarter of a minute, of five, to write the results and clean up. */
    QUICK(Duration.ofSeconds(285), 2, 1, 1),
    FULL(Duration.ofHours(1), 5, 2, 3);

    private final Duration budget;
    private final int fewestRounds;
    private final int warmUps;
    private final int iterations;

    Pace(Duration budget, int fewestRounds, int warmUps, int iterations) {
        this.budget = budget;
        this.fewestRounds = fewestRounds;
        this.warmUps = warmUps;
        this.iterations = iterations;
    }

    /** For everything, the builds included. */
    Duration budget() {
        return budget;
    }

    /** How long one case may take in one round before it counts as hung: some ten times what the slowest needs. */
    Duration patience() {
        return budget.multipliedBy(2).dividedBy(5);
    }

    /** What even a settled case gets, if there is time. */
    int fewestRounds() {
        return fewestRounds;
    }

    /** JMH's options for each case. An iteration lasts at least one operation, and the first includes the set-up. */
    List<String> timing() {
        return List.of("-wi", String.valueOf(warmUps), "-w", "400ms", "-i", String.valueOf(iterations), "-r", "400ms");
    }
}
