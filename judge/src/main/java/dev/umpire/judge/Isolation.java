package dev.umpire.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Cuts a batch that failed down to its first failing case, or else to the shortest batch that it can find. */
final class Isolation {
    /** Nearly every problem allows this many cases in a file. A failure that takes more may not be the program's. */
    static final int MODEST_BATCH = 100;

    /** How many probes follow the output's hint before halving takes over. */
    private static final int HINTS = 3;

    private static final Duration TIME_TO_THIN = Duration.ofSeconds(2);

    /** A failure that has been run again. */
    record Finding(Trial trial, Failure.Scope scope) {
        boolean isAlone() {
            return scope == Failure.Scope.ALONE;
        }

        Case lastCase() {
            return trial.cases().get(trial.cases().size() - 1);
        }
    }

    private final Contestant contestant;
    private final List<Case> batch;
    private Trial failing;
    private int passing;

    Isolation(Contestant contestant, Trial failed) {
        this.contestant = contestant;
        this.batch = failed.cases();
        this.failing = failed;
    }

    /** The first cases of the batch, which are known to pass once {@link #find} has run. */
    List<Case> passed() {
        return batch.subList(0, passing);
    }

    /** Empty if the failure cannot be held against the program. */
    Optional<Finding> find() {
        boolean isLocated = shortenToPrefix();
        List<Case> prefix = failing.cases();
        if (prefix.size() == 1 && batch.size() > 1) {
            return Optional.of(new Finding(failing, Failure.Scope.ALONE));
        }
        if (isLocated && prefix.size() > 1) {
            Trial alone = contestant.run(List.of(prefix.get(prefix.size() - 1)));
            if (!alone.passed()) {
                return Optional.of(new Finding(alone, Failure.Scope.ALONE));
            }
            thinOut();
        }
        List<Case> cases = failing.cases();
        boolean isLate = failing.ruling() == Ruling.TLE;
        if (cases.size() > MODEST_BATCH
                || (isLate && cases.size() > 1 && Load.of(cases).possible() > 1)) {
            return Optional.empty();
        }
        if (contestant.run(cases).passed()) {
            // A wrong answer is wrong even once, but a late one may be the machine's doing.
            passing = isLate && prefix.size() == 1 ? 1 : passing;
            return isLate ? Optional.empty() : Optional.of(new Finding(failing, Failure.Scope.SOMETIMES));
        }
        Failure.Scope scope = cases.size() == 1
                ? Failure.Scope.ALONE
                : isLocated ? Failure.Scope.AFTER_OTHERS : Failure.Scope.TOGETHER;
        return Optional.of(new Finding(failing, scope));
    }

    /** Finds the shortest start of the batch that fails, unless the trouble is that time adds up. */
    private boolean shortenToPrefix() {
        for (int probes = 0; failing.cases().size() - passing > 1; probes++) {
            int gap = failing.cases().size() - passing;
            boolean isLate = failing.ruling() == Ruling.TLE;
            // A probe that times out costs far more than one that passes, so those creep up from below.
            int length = probes < (isLate ? 2 : HINTS)
                    ? Math.max(failing.firstWrong(), passing + 1)
                    : passing + Math.max(1, gap / (isLate ? 8 : 2));
            Trial probe = contestant.run(batch.subList(0, length));
            if (!probe.passed()) {
                failing = probe;
                continue;
            }
            passing = length;
            Duration work = probe.execution().elapsed().minus(contestant.fastest());
            if (isLate && work.multipliedBy(5).compareTo(contestant.timeLimit()) > 0) {
                return failing.cases().size() - passing == 1;
            }
        }
        return true;
    }

    /** Drops cases before the last, in ever smaller runs, while the rest still fails. */
    private void thinOut() {
        if (failing.ruling() == Ruling.TLE || failing.cases().size() > MODEST_BATCH) {
            return;
        }
        long deadline = System.nanoTime()
                + TIME_TO_THIN.plus(contestant.fastest().multipliedBy(10)).toNanos();
        for (int run = Integer.highestOneBit(failing.cases().size()); run > 0; run /= 2) {
            for (int from = 0; from < failing.cases().size() - 1 && System.nanoTime() < deadline; ) {
                List<Case> rest = new ArrayList<>(failing.cases());
                rest.subList(from, Math.min(from + run, rest.size() - 1)).clear();
                Optional<Trial> probe = rest.size() == 1 ? Optional.empty() : Optional.of(contestant.run(rest));
                if (probe.isPresent() && probe.get().ruling() == failing.ruling()) {
                    failing = probe.get();
                } else {
                    from += run;
                }
            }
        }
    }
}
