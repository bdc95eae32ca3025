package dev.umpire.core.heaps;

import java.util.Optional;

/**
 * Sorts heaps into rare and common ones.
 *
 * <p>A heap's <em>label</em> is its value followed by one more bit, and is common if it has an odd number of the mask's
 * bits. The extra bit is the parity of the heap less the counters that a split takes, or 0 if the mask does not use
 * parity. Either way, if heap n splits into a and b, then label(a) xor label(b) is the label that n would have with the
 * value of that option. Two common labels xor to a rare one, so <b>a split that gives a common label has a rare
 * part</b>. That holds for any mask: the choice decides only the speed.
 *
 * <p>A mask is chosen at heap 1024, and again whenever the table has grown by half or a value has gained a bit. A
 * Walsh-Hadamard transform of the labels' counts scores all masks at once. Parity is used only if the splitting moves
 * all take an odd number of counters, or all an even number. Plain mex takes over while the best mask leaves more than
 * a fifth of the heaps rare, and once a value passes 4095.
 */
final class Mask {
    /** With more than one rare heap in this many, plain mex is as fast. */
    private static final int HEAPS_PER_RARE = 5;

    /** Memory grows with the largest value; past this one, plain mex takes over. */
    private static final int MAX_BOUND = 1 << 12;

    private final int bits;
    private final int takenParity;

    /** Entry l is how many heaps had label l when the mask was chosen. */
    private final int[] counts;

    private Mask(int bits, int takenParity, int[] counts) {
        this.bits = bits;
        this.takenParity = takenParity;
        this.counts = counts;
    }

    /** The mask that leaves the fewest rare heaps so far, or none if even that leaves too many. */
    static Optional<Mask> choose(HeapGame game, Values values, Steps steps) {
        int[] takes = game.takes(HeapGame.TWO_HEAPS);
        if (takes.length == 0 || values.bound() > MAX_BOUND) {
            return Optional.empty();
        }
        int takenParity = takes[0] & 1;
        boolean parityAllowed = true;
        for (int taken : takes) {
            parityAllowed &= (taken & 1) == takenParity;
        }
        int[] counts = new int[2 * values.bound()];
        for (int heap = 1; heap < values.size(); heap++) {
            counts[values.get(heap) << 1 | ((heap ^ takenParity) & 1)]++;
        }
        steps.add(values.size());
        int[] excess = rareLessCommon(counts);
        int best = 0;
        for (int bits = 0; bits < excess.length; bits += parityAllowed ? 1 : 2) {
            if (excess[bits] < excess[best]) {
                best = bits;
            }
        }
        int rare = (excess[0] + excess[best]) / 2;
        if (rare > values.size() / HEAPS_PER_RARE) {
            return Optional.empty();
        }
        if ((best & 1) == 0) {
            for (int label = 0; label < counts.length; label += 2) {
                counts[label] += counts[label + 1];
                counts[label + 1] = 0;
            }
        }
        return Optional.of(new Mask(best, takenParity, counts));
    }

    /** Entry m is the rare heaps less the common ones under mask m: the Walsh-Hadamard transform of the counts. */
    private static int[] rareLessCommon(int[] counts) {
        int[] sums = counts.clone();
        for (int bit = 1; bit < sums.length; bit *= 2) {
            for (int i = 0; i < sums.length; i++) {
                if ((i & bit) == 0) {
                    int with = sums[i | bit];
                    sums[i | bit] = sums[i] - with;
                    sums[i] += with;
                }
            }
        }
        return sums;
    }

    /** One more than the largest label. */
    int labels() {
        return counts.length;
    }

    int label(int heap, int value) {
        return value << 1 | ((heap ^ takenParity) & bits & 1);
    }

    boolean isRare(int label) {
        return (Integer.bitCount(label & bits) & 1) == 0;
    }

    /** How many heaps had this label when the mask was chosen. */
    int count(int label) {
        return counts[label];
    }
}
