package dev.umpire.prover.formula;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of the inputs in one case. Folds keep their own variables in it, so it belongs to one thread. */
public final class Point {
    /** How many slots, before those of the int inputs, are for the variables of folds. */
    public static final int BOUND = 3;

    private final int[] numbers;
    private final int[][] sequences;

    /** Texts are given as code points. */
    public Point(int[] ints, int[]... sequences) {
        numbers = new int[BOUND + ints.length];
        System.arraycopy(ints, 0, numbers, BOUND, ints.length);
        this.sequences = sequences;
    }

    /** A copy in which a variable has this value. */
    public Point with(Expression.Variable variable, int value) {
        var copy = new Point(Arrays.copyOfRange(numbers, BOUND, numbers.length), sequences);
        copy.set(variable, value);
        return copy;
    }

    /** The elements of a sequence, which the caller must not change. */
    public int[] elements(Expression.Sequence sequence) {
        return sequences[sequence.slot()];
    }

    int get(Expression.Variable variable) {
        return numbers[variable.slot()];
    }

    void set(Expression.Variable variable, int value) {
        numbers[variable.slot()] = value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point that
                && Arrays.equals(numbers, BOUND, numbers.length, that.numbers, BOUND, that.numbers.length)
                && Arrays.deepEquals(sequences, that.sequences);
    }

    @Override
    public int hashCode() {
        int hash = Arrays.deepHashCode(sequences);
        for (int slot = BOUND; slot < numbers.length; slot++) {
            hash = 1009 * hash + numbers[slot];
        }
        return hash;
    }
}
