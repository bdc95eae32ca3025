package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import java.util.Arrays;

/** A nested list being written. */
public final class ListBuilder {
    private final Budget budget;
    private Value[] elements = new Value[8];
    private int size;
    private long weight;

    public ListBuilder(Budget budget) {
        this.budget = budget;
    }

    /** Elements may share their memory, but whatever later reads the list meets them all, so each counts in full. */
    public void add(Value element) {
        budget.spend(6);
        weight += 1 + element.weight();
        Row.requireLength(weight, budget);
        if (size == elements.length) {
            elements = Arrays.copyOf(elements, 2 * size);
        }
        elements[size++] = element;
    }

    public Value build() {
        budget.spend(10);
        return Value.sharing(false, Arrays.copyOf(elements, size));
    }
}
