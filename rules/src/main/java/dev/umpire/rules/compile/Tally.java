package dev.umpire.rules.compile;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Reducer;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** What some of a fold's elements come to, in a form that does not depend on their order. A bool is 0 or 1. */
public final class Tally {
    /** The reducers that it serves. */
    public static final Set<Reducer> REDUCERS =
            EnumSet.of(Reducer.SUM, Reducer.COUNT, Reducer.XOR, Reducer.MIN, Reducer.MAX, Reducer.ALL, Reducer.ANY);

    private long count;
    private long sum;
    private long xor;
    private long least = Long.MAX_VALUE;
    private long greatest = Long.MIN_VALUE;

    public void add(long element) {
        count++;
        sum += element;
        xor ^= element;
        least = Math.min(least, element);
        greatest = Math.max(greatest, element);
    }

    /** Counts an element that leaves an {@code all} or an {@code any} open. */
    public void pass() {
        count++;
    }

    public void add(Tally other) {
        count += other.count;
        sum += other.sum;
        xor ^= other.xor;
        least = Math.min(least, other.least);
        greatest = Math.max(greatest, other.greatest);
    }

    public long count() {
        return count;
    }

    /** Empty if the fold might be an error when it is taken in order. */
    public Optional<Value> result(Reducer reducer) {
        long room = Long.MAX_VALUE / Math.max(1, count);
        return switch (reducer) {
            case SUM, COUNT -> Optional.of(Value.of(sum)).filter(each -> least >= -room && greatest <= room);
            case XOR -> Optional.of(Value.of(xor));
            case MIN, MAX ->
                Optional.of(Value.of(reducer == Reducer.MIN ? least : greatest)).filter(each -> count > 0);
            case ALL, ANY -> Optional.of(Value.of(reducer == Reducer.ALL));
            default -> Optional.empty();
        };
    }
}
