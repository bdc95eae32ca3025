package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import java.util.Arrays;

/**
 * Graphs with fewer pairs first, and then in lexicographic order. It chooses pairs in ascending order, and takes one only
 * if enough later ones are left. A subclass refuses the pairs after which no graph of its kind could be finished.
 */
class GraphWalk extends MemberWalk {
    private static final int STEPS_A_PAIR = 6;

    final long n;

    /** The ends of the pairs, of which the first {@link #filled} are chosen. */
    long[] from = {};

    long[] to = {};
    int filled;
    private final GraphValues set;

    GraphWalk(GraphValues set, Enumeration enumeration) {
        super(enumeration);
        this.set = set;
        n = set.n();
    }

    /** Forgets every pair. The arrays have room for the next graph. */
    void clear() {}

    /** Whether the pair just past the chosen ones may be taken with this many still to come. If so, it is noted. */
    boolean accepts(long u, long v, long left) {
        return true;
    }

    /** Forgets the pair just past the chosen ones, which was accepted. */
    void retract(long u, long v) {}

    /** Whether a graph can be finished with no more pairs that start at this vertex. */
    boolean mayLeave(long u) {
        return true;
    }

    @Override
    final boolean first() {
        return fillFrom(least);
    }

    @Override
    final boolean next() {
        return complete(false) || fillFrom(size + 1);
    }

    private boolean fillFrom(long fewest) {
        for (long atLeast = fewest; atLeast <= set.edges().last(); atLeast = size + 1) {
            size = set.edges().ceiling(atLeast);
            if (!fits(size)) {
                return false;
            }
            if (size > from.length) {
                enumeration.makeRoom(size - from.length);
                from = new long[(int) size];
                to = new long[(int) size];
            }
            enumeration.budget.spend(8 + size);
            filled = 0;
            clear();
            if (complete(true)) {
                return true;
            }
        }
        return false;
    }

    /** Goes down from the chosen pairs, or first backs up. */
    private boolean complete(boolean downwards) {
        boolean descending = downwards;
        while (!descending || filled < size) {
            if (descending) {
                descending = filled == 0 ? takeAfter(1, 1) : takeAfter(from[filled - 1], to[filled - 1]);
            } else if (--filled < 0) {
                return false;
            } else {
                retract(from[filled], to[filled]);
                descending = takeAfter(from[filled], to[filled]);
            }
        }
        return true;
    }

    private boolean takeAfter(long lastU, long lastV) {
        long left = size - filled - 1;
        for (long u = lastU, v = lastV; pairsAfter(u, v) > left; ) {
            enumeration.budget.spend(STEPS_A_PAIR);
            if (v == n) {
                if (!mayLeave(u)) {
                    return false;
                }
                u++;
                v = set.kind().isDirected() ? 0 : u;
            } else if (++v != u) {
                from[filled] = u;
                to[filled] = v;
                if (accepts(u, v, left)) {
                    filled++;
                    return true;
                }
            }
        }
        return false;
    }

    private long pairsAfter(long u, long v) {
        return set.kind().isDirected()
                ? Sizes.plus(n - v - (v < u ? 1 : 0), Sizes.times(n - u, n - 1))
                : Sizes.plus(n - v, Sizes.pairs(n - u));
    }

    @Override
    final Value value() {
        enumeration.budget.spend((long) STEPS_AN_ELEMENT * filled);
        var pairs = new Value[filled];
        Arrays.setAll(pairs, i -> Value.pair(from[i], to[i]));
        return Value.sharing(false, pairs);
    }

    @Override
    final int rankLength() {
        return 1 + 2 * filled;
    }

    @Override
    final int writeRank(long[] rank, int at) {
        rank[at] = filled;
        for (int i = 0; i < filled; i++) {
            rank[at + 1 + 2 * i] = from[i];
            rank[at + 2 + 2 * i] = to[i];
        }
        return at + rankLength();
    }
}
