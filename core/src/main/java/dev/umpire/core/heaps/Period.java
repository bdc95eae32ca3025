package dev.umpire.core.heaps;

/**
 * A proved period: G(n + length) = G(n) for every n from {@code preperiod} on.
 *
 * @param preperiod the least heap from which the values repeat; may be 0
 * @param length the least period
 */
public record Period(int preperiod, int length) {
    /** Refuses a negative preperiod and a length below 1. */
    public Period {
        if (preperiod < 0 || length < 1) {
            throw new IllegalArgumentException("there is no period " + length + " from heap " + preperiod);
        }
    }

    /** The heap below {@code preperiod + length} that the period gives the same value as this one, which is 0 or more. */
    int reduce(long heap) {
        if (heap < 0) {
            throw new IllegalArgumentException("a heap has 0 or more counters, not " + heap);
        }
        return (int) (heap < preperiod ? heap : preperiod + (heap - preperiod) % length);
    }
}
