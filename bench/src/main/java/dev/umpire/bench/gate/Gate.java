package dev.umpire.bench.gate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Decides, case by case, whether the new build is slower.
 *
 * @param limit the ratio that a slowdown must pass to count, such as 1.1
 */
record Gate(double limit) {
    /** The chance of failing an unchanged build, over all cases and all looks at them. */
    private static final double FALSE_ALARMS = 0.01;

    static final int FIRST_LOOK = 3;

    /** Compares two sets of results. */
    List<Row> compare(Map<Case, Series> before, Map<Case, Series> after) {
        return compare(before.keySet(), before, after.keySet(), after);
    }

    /** Compares two builds, which may have cases that were not measured. */
    List<Row> compare(Set<Case> oldCases, Map<Case, Series> before, Set<Case> newCases, Map<Case, Series> after) {
        SharedNoise noise = new SharedNoise();
        before.forEach((of, old) -> {
            Series now = after.get(of);
            if (now != null && old.pairsWith(now)) {
                noise.add(of, ratios(old.timeAgainst(now), now.timeAgainst(old)));
            }
        });
        long compared = oldCases.stream().filter(newCases::contains).count();
        SortedSet<Case> all = new TreeSet<>(oldCases);
        all.addAll(newCases);
        List<Row> rows = new ArrayList<>();
        for (Case of : all) {
            Series old = before.get(of);
            Series now = after.get(of);
            if (old != null && now != null) {
                rows.add(row(of, old, now, noise, FALSE_ALARMS / compared));
            } else if (!oldCases.contains(of)) {
                rows.add(new Row(of, Finding.NEW, Optional.empty()));
            } else {
                rows.add(new Row(of, newCases.contains(of) ? Finding.NOT_MEASURED : Finding.GONE, Optional.empty()));
            }
        }
        return rows;
    }

    /**
     * The part of a case's allowance of false alarms that the look after this many rounds may spend. The parts add up
     * to 1, so measuring on until the answer is clear, and stopping then, does not raise the rate.
     */
    static double shareOfLook(int rounds) {
        return rounds < FIRST_LOOK ? 0 : FIRST_LOOK / (rounds * (rounds + 1.0));
    }

    /** Whether the row's whole interval is over the threshold, though the stricter test has yet to fail it. */
    boolean awaitsConfirmation(Row row) {
        return row.finding().inDoubt()
                && row.figures()
                        .filter(figures -> isOver(figures.time().estimate()))
                        .isPresent();
    }

    private boolean isOver(Estimate estimate) {
        return estimate.low() > limit;
    }

    private Row row(Case of, Series old, Series now, SharedNoise noise, double allowance) {
        boolean paired = old.pairsWith(now);
        int forks = Math.min(old.forks(), now.forks());
        Samples before = old.timeAgainst(now);
        Samples after = now.timeAgainst(old);
        Estimate own = estimate(before, after, paired);
        Estimate shown = paired ? noise.moderate(of, ratios(before, after)) : own;

        // Borrowed noise may clear a benchmark, but only its own measurements can fail it.
        boolean significant = own.chance() < allowance * (paired ? shareOfLook(forks) : 1);
        Finding finding;
        if (significant && own.ratio() > limit && shown.low() > 1) {
            finding = Finding.SLOWER;
        } else if (significant && own.ratio() < 1 / limit && shown.high() < 1) {
            finding = Finding.FASTER;
        } else if (shown.high() <= limit) {
            finding = Finding.OK;
        } else if (isOver(shown)) {
            finding = Finding.FEW_SAMPLES;
        } else {
            finding = (paired ? forks < FIRST_LOOK : !own.hasInterval()) ? Finding.FEW_SAMPLES : Finding.NOISY;
        }
        Optional<Row.Change> allocation = old.allocated()
                .flatMap(a -> now.allocated()
                        .map(b -> new Row.Change(a.typical() - 1, b.typical() - 1, estimate(a, b, paired))));
        Row.Change time = new Row.Change(before.typical(), after.typical(), shown);
        return new Row(of, finding, Optional.of(new Row.Figures(time, allocation, forks, paired)));
    }

    private static Estimate estimate(Samples before, Samples after, boolean paired) {
        return paired
                ? Estimate.paired(ratios(before, after))
                : Estimate.unpaired(Spread.of(before.logs()), Spread.of(after.logs()));
    }

    private static Spread ratios(Samples before, Samples after) {
        double[] old = before.logsByFork();
        double[] ratios = after.logsByFork();
        Arrays.setAll(ratios, round -> ratios[round] - old[round]);
        return Spread.of(ratios);
    }
}
