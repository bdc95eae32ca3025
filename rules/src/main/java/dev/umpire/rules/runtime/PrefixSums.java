package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;

/** The sum of any slice of one list, in constant time. */
public final class PrefixSums {
    private final long[] sums;

    /** Throws {@link EvaluationError} unless no slice's sum could overflow. */
    public PrefixSums(long[] list, Budget budget) {
        budget.spend(8L + list.length);
        sums = new long[list.length + 1];
        long bound = 0;
        for (int i = 0; i < list.length; i++) {
            bound = Ints.add(bound, Ints.abs(list[i], 0), 0);
            sums[i + 1] = sums[i] + list[i];
        }
    }

    public long between(int from, int to) {
        return sums[to] - sums[from];
    }
}
