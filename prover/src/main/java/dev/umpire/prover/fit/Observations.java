package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Point;
import dev.umpire.prover.formula.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Points, smallest first, and the value that a formula should have at each. */
public final class Observations {
    private final List<Point> points;
    private final int[] values;
    private final boolean isBool;

    /** Bools are 0 and 1. */
    public Observations(List<Point> points, int[] values, boolean isBool) {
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
    public Observations asking(IntPredicate test) {
        int[] answers = new int[size()];
        for (int i = 0; i < answers.length; i++) {
            answers[i] = test.test(values[i]) ? 1 : 0;
        }
        return new Observations(points, answers, true);
    }

    /** The cases whose value passes a test. */
    public Observations where(IntPredicate test) {
        List<Integer> kept = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            if (test.test(values[i])) {
                kept.add(i);
            }
        }
        return chosen(kept);
    }

    /** The index of the first case that a formula gets wrong, or the number of cases. */
    public int rightFor(Expression formula) {
        int i = 0;
        while (i < size() && isRight(formula, i)) {
            i++;
        }
        return i;
    }

    /** The formula that always has this value. */
    Expression constant(int value) {
        return !isBool ? Expression.of(value) : value == 1 ? Truth.TRUE : Truth.FALSE;
    }

    boolean isRight(Expression formula, int i) {
        return values[i] != Expression.UNDEFINED && formula.at(points.get(i)) == values[i];
    }

    Observations chosen(List<Integer> indices) {
        return new Observations(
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
