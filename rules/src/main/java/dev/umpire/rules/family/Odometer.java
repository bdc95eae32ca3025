package dev.umpire.rules.family;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** Short lists or texts over a few elements, for work that needs no order. Each costs a few instructions and a copy. */
final class Odometer implements Members {
    private static final int MOST_ELEMENTS = 1 << 16;
    private static final int LONGEST = 64;

    private final Type type;
    private final long[] elements;
    private final boolean turnsFirst;
    private final Budget budget;
    private IntSet lengths;

    /** The current member, and the index of each of its elements. */
    private long[] row = {};

    private int[] digits = {};

    private Odometer(Type type, long[] elements, IntSet lengths, boolean turnsFirst, Budget budget) {
        this.type = type;
        this.elements = elements;
        this.lengths = lengths;
        this.turnsFirst = turnsFirst;
        this.budget = budget;
    }

    /** Empty if there are no elements or too many, or the members are too long. The operator makes an element of an int. */
    static Optional<Members> of(
            Type type, IntSet ints, LongUnaryOperator element, IntSet lengths, boolean turnsFirst, Budget budget) {
        if (ints.isEmpty() || ints.count() > MOST_ELEMENTS || lengths.last() > LONGEST) {
            return Optional.empty();
        }
        budget.spend(ints.count());
        long[] elements =
                LongStream.range(0, ints.count()).map(ints::at).map(element).toArray();
        return Optional.of(new Odometer(type, elements, lengths, turnsFirst, budget));
    }

    @Override
    public boolean next() {
        budget.spend(2);
        int direction = turnsFirst ? 1 : -1;
        for (int at = turnsFirst ? 0 : row.length - 1; at >= 0 && at < row.length; at += direction) {
            digits[at] = digits[at] + 1 < elements.length ? digits[at] + 1 : 0;
            row[at] = elements[digits[at]];
            if (digits[at] > 0) {
                return true;
            }
        }
        return nextLength();
    }

    private boolean nextLength() {
        if (lengths.isEmpty()) {
            return false;
        }
        digits = new int[(int) lengths.first()];
        row = new long[digits.length];
        Arrays.fill(row, elements[0]);
        lengths = lengths.withoutFirst();
        return true;
    }

    @Override
    public Value value() {
        return Value.sharing(type, row.clone());
    }
}
