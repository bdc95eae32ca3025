package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The points that one point's moves lead to: by number if they are in the box, and otherwise by coordinates. */
public final class Successors {
    private static final int MOST = 1 << 20;

    long[] inside = new long[16];
    int count;
    final List<long[]> outside = new ArrayList<>();
    private final Budget budget;

    Successors(Budget budget) {
        this.budget = budget;
    }

    public void add(long index) {
        if (count == inside.length) {
            requireFew(count);
            inside = Arrays.copyOf(inside, 2 * count);
        }
        inside[count++] = index;
    }

    public void addOutside(long[] point) {
        requireFew(outside.size());
        budget.spend(10);
        outside.add(point);
    }

    void clear() {
        count = 0;
        if (!outside.isEmpty()) {
            outside.clear();
        }
    }

    private static void requireFew(int moves) {
        if (moves >= MOST) {
            throw new Declined(Declined.Reason.UNSUITED);
        }
    }
}
