package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Formula;
import dev.umpire.prover.formula.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Points, smallest first, and the value that a formula should have at each. */
public final class Cases {
    private final List<Point> points;
    private final int[] values;
    private final boolean isBool;

    /** Bools are 0 and 1. */
    public Cases(List<Point> points, int[] values, boolean isBool) {
        this.points = List.copyOf(points);
        this.values = values.clone();
        this.isBool = isBool;
    }

    public int size() {
        return values.length;
    }

    public Point point(int i) {
        return points.get(i);
    }

    public List<Point> points() {
        return points;
    }

    public int value(int i) {
        return values[i];
    }

    public boolean isBool() {
        return isBool;
    }

    /** The same points, with the bool that says whether the value passes a test. */
    public Cases asking(IntPredicate test) {
        int[] answers = new int[size()];
        for (int i = 0; i < answers.length; i++) {
            answers[i] = test.test(values[i]) ? 1 : 0;
        }
        return new Cases(points, answers, true);
    }

    /** The cases whose value passes a test. */
    public Cases where(IntPredicate test) {
        List<Integer> kept = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            if (test.test(values[i])) {
                kept.add(i);
            }
        }
        return chosen(kept);
    }

    /** The index of the first case that a formula gets wrong, or the number of cases. */
    public int rightFor(Formula formula) {
        int i = 0;
        while (i < size() && isRight(formula, i)) {
            i++;
        }
        return i;
    }

    boolean isRight(Formula formula, int i) {
        return values[i] != Formula.UNDEFINED && formula.at(points.get(i)) == values[i];
    }

    Cases chosen(List<Integer> indices) {
        return new Cases(
                indices.stream().map(points::get).toList(),
                indices.stream().mapToInt(i -> values[i]).toArray(),
                isBool);
    }

    /** How many bits it takes to list the values, given how often each occurs. */
    double bits() {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int value : values) {
            counts.merge(value, 1, Integer::sum);
        }
        double nats = 0;
        for (int count : counts.values()) {
            nats += count * Math.log((double) size() / count);
        }
        return nats / Math.log(2);
    }
}
