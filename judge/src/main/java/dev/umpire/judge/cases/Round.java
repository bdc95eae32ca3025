package dev.umpire.judge.cases;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/**
 * Cases of one kind, which are made when a program first needs them and kept for the next program. Which they are depends on
 * the file and the seed alone, so a round ends after a number of runs' worth, and never by the clock.
 */
public final class Round {
    private final String name;
    private final Supplier<List<TestCase>> source;
    private final double perRun;
    private final List<TestCase> cases = new ArrayList<>();
    private double runsLeft;
    private boolean isSpent;

    /** The source gives some more cases at each call, and none once it has run out. */
    Round(String name, Supplier<List<TestCase>> source, double runs, Batching batching) {
        this.name = name;
        this.source = source;
        this.runsLeft = runs;
        this.perRun = batching.usual();
    }

    /** All these cases. */
    public static Round of(String name, List<TestCase> cases) {
        return new Round(name, once(() -> cases), Double.POSITIVE_INFINITY, Batching.SINGLE);
    }

    /** A source that makes all its cases at its first call. */
    static Supplier<List<TestCase>> once(Supplier<List<TestCase>> all) {
        Iterator<Supplier<List<TestCase>>> once = List.of(all).iterator();
        return () -> once.hasNext() ? once.next().get() : List.of();
    }

    /** Such as "random inputs". */
    public String name() {
        return name;
    }

    /** The cases from an index on that have been made, after making enough to have this many if there are so many. */
    public List<TestCase> from(int index, int wanted) {
        while (cases.size() - index < wanted && !isSpent) {
            List<TestCase> more = source.get();
            for (int i = 0; i < more.size() && runsLeft > 0; i++) {
                cases.add(more.get(i));
                runsLeft -= Math.max(1 / perRun, more.get(i).load().likely());
            }
            isSpent = more.isEmpty() || runsLeft <= 0;
        }
        return List.copyOf(cases.subList(index, cases.size()));
    }

    public List<TestCase> all() {
        return from(0, Integer.MAX_VALUE);
    }
}
