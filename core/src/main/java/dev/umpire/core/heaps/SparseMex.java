package dev.umpire.core.heaps;

/**
 * The sparse-space method. Good for one {@link Mask}, and while the values keep their bound.
 *
 * <p>A value is passed over only when a real move has it. It is taken as the mex only when every move that could have
 * it has been tried: for a common label, the splits with a rare part, and for a rare label, all of them.
 *
 * <p>Plain mex tries every split, about n^2 / 4 steps to reach heap n. But in many games few heaps are rare. So for
 * each heap, this first tries the moves that do not split and the splits with a rare part, which give every common
 * value among the options. If the least value not yet seen is common, it is the answer. If it is rare, this looks for a
 * split that has it, among the {@link LikelySplits} and then among all. If there is one it goes on to the next value
 * not seen; if not, the heap is rare.
 */
final class SparseMex {
    private final Values values;
    private final Mask mask;
    private final PlainMex plain;
    private final RareSplits rare;
    private final LikelySplits likely;
    private final Steps steps;

    SparseMex(HeapGame game, Values values, Mask mask, PlainMex plain, Steps steps, Tuning tuning) {
        this.values = values;
        this.mask = mask;
        this.plain = plain;
        this.steps = steps;
        likely = new LikelySplits(game, values, mask, steps, tuning);
        rare = new RareSplits(game, values, mask, steps);
    }

    /** The value of the next heap, to which {@link PlainMex} must have turned. */
    int mex() {
        int heap = values.size();
        rare.list(heap);
        int value = firstUnknown(heap, 0);
        while (value < values.bound()
                && mask.isRare(mask.label(heap, value))
                && (likely.find(heap, value) || plain.hasOption(value))) {
            value = firstUnknown(heap, value + 1);
        }
        steps.add(value);
        return value;
    }

    /** Takes in the value that has just been added. */
    void noteLastHeap() {
        rare.enter(values.size() - 1);
        likely.enter(values.size() - 1);
    }

    /** Rare and common values alternate at random, so one branch on all the tests is much faster than one on each. */
    private int firstUnknown(int heap, int from) {
        int value = from;
        while ((plain.listedBit(value) | rare.listedBit(heap, value) | likely.foundBit(heap, value)) != 0) {
            value++;
        }
        return value;
    }
}
