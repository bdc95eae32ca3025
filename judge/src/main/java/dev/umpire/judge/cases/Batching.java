package dev.umpire.judge.cases;

import dev.umpire.judge.input.Scale;
import dev.umpire.rules.layout.BatchLimits;
import java.util.ArrayList;
import java.util.List;

/**
 * How many cases one input file may hold.
 *
 * @param fair the most that a failure may need if it is to be held against a program
 * @param most the most that are ever sent
 */
public record Batching(int least, int fair, int most, boolean isStated) {
    /** Nearly every problem allows this many cases in a file. */
    public static final int MODEST = 100;

    /** A run may hold this many to save on starting the program. */
    public static final int LARGE = 1_000;

    static final Batching SINGLE = new Batching(1, 1, 1, false);

    static Batching of(BatchLimits stated) {
        int least = (int) Math.max(1, Math.min(stated.leastCases(), Scale.LONGEST));
        int most = (int) Math.min(stated.mostCases().orElse(Math.max(least, LARGE)), Scale.LONGEST);
        return new Batching(
                least,
                stated.mostCases().isPresent() ? most : Math.max(least, MODEST),
                most,
                stated.mostCases().isPresent());
    }

    /** How many go in a run of an ordinary program. */
    public int usual() {
        return Math.max(least, Math.min(most, MODEST));
    }

    /**
     * Takes one file's worth of cases out of a list that is not empty: the first, and the others that fit beside it.
     *
     * @param inOrder whether to stop at the first that does not fit
     */
    public static List<TestCase> take(List<TestCase> waiting, int count, boolean inOrder) {
        List<TestCase> batch = new ArrayList<>();
        double load = 0;
        List<TestCase> passedOver = new ArrayList<>();
        for (int i = 0; i < waiting.size() && batch.size() < count && (!inOrder || passedOver.isEmpty()); i++) {
            TestCase next = waiting.get(i);
            boolean fits = batch.isEmpty() || load + next.load().likely() <= 1;
            (fits ? batch : passedOver).add(next);
            load += fits ? next.load().likely() : 0;
        }
        waiting.subList(0, batch.size() + passedOver.size()).clear();
        waiting.addAll(0, passedOver);
        return batch;
    }
}
