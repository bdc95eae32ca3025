package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.indexed.Declined;

/**
 * An int that follows from a mask, as a running total follows from the set of items taken: each bit adds its own
 * weight. Weights are learnt from the first move that flips their bit, and every later move is held to them.
 */
public final class BitWeights {
    private final long[] weights = new long[Long.SIZE];

    /** The bits whose weights are known. */
    private long known;

    private long firstMask;
    private long firstValue;

    /** Starts a game in which this mask has this value. */
    public void reset(long mask, long value) {
        known = 0;
        firstMask = mask;
        firstValue = value;
    }

    public boolean startsFrom(long mask) {
        return mask == firstMask;
    }

    /** Whether this pair is in keeping with the game so far. */
    public boolean agrees(long mask, long value) {
        return ((mask ^ firstMask) & ~known) == 0 && at(mask) == value;
    }

    /** The value at a mask that moves have reached. */
    public long at(long mask) {
        long value = firstValue;
        for (long flipped = mask ^ firstMask; flipped != 0; flipped &= flipped - 1) {
            value += weights[Long.numberOfTrailingZeros(flipped) & 63];
        }
        return value;
    }

    /** Holds a move to the weights, and throws {@link Declined} if the value does not follow from the mask after all. */
    public void step(long mask, long nextMask, long change) {
        long bit = mask ^ nextMask;
        long weight = ((nextMask ^ firstMask) & bit) != 0 ? change : -change;
        int index = Long.numberOfTrailingZeros(bit) & 63;
        if ((bit & known) == 0 || (bit & (bit - 1)) != 0 || weights[index] != weight) {
            learn(bit, index, weight);
        }
    }

    private void learn(long bit, int index, long weight) {
        if (Long.bitCount(bit) == 1 && (bit & known) == 0) {
            weights[index] = weight;
            known |= bit;
        } else if (bit != 0 || weight != 0) {
            throw new Declined(Declined.Reason.TOTAL);
        }
    }
}
