package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;

/** Ints by absolute value, the negative one first. */
final class IntsBySize implements MemberCursor {
    /** What is left on each side of zero. */
    private IntSet negatives;

    private IntSet naturals;
    private long value;

    IntsBySize(IntSet set) {
        negatives = set.within(Long.MIN_VALUE, -1);
        naturals = set.within(0, Long.MAX_VALUE);
    }

    @Override
    public boolean next() {
        if (!negatives.isEmpty() && (naturals.isEmpty() || negatives.last() >= -naturals.first())) {
            value = negatives.last();
            negatives = negatives.withoutLast();
            return true;
        }
        if (naturals.isEmpty()) {
            return false;
        }
        value = naturals.first();
        naturals = naturals.withoutFirst();
        return true;
    }

    @Override
    public long size() {
        return IntSet.magnitude(value);
    }

    @Override
    public long[] rank() {
        return new long[] {value};
    }

    @Override
    public Value value() {
        return Value.of(value);
    }

    @Override
    public long bytes() {
        return 0;
    }
}
