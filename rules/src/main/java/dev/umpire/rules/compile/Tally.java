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
    private long total;

    /** The or of the elements' bits, a negative one's inverted. It bounds how far from zero they are. */
    private long bits;

    /** The total of no elements. */
    static long ofNothing(Reducer reducer) {
        return reducer == Reducer.MIN ? Long.MAX_VALUE : reducer == Reducer.MAX ? Long.MIN_VALUE : 0;
    }

    /** Adds so many elements, given their total, which for a sum may have wrapped round. */
    public void add(Reducer reducer, long elements, long theirTotal, long theirBits) {
        long before = count == 0 ? ofNothing(reducer) : total;
        if (elements > 0) {
            total = switch (reducer) {
                case MIN -> Math.min(before, theirTotal);
                case MAX -> Math.max(before, theirTotal);
                case XOR -> before ^ theirTotal;
                default -> before + theirTotal;
            };
        }
        count += elements;
        bits |= theirBits;
    }

    public void add(Reducer reducer, Tally other) {
        add(reducer, other.count, other.total, other.bits);
    }

    public long count() {
        return count;
    }

    /** Empty if the fold might be an error when it is taken in order. */
    public Optional<Value> result(Reducer reducer) {
        return switch (reducer) {
            case SUM, COUNT, XOR ->
                Optional.of(Value.of(total)).filter(each -> bits < Long.MAX_VALUE / Math.max(1, count));
            case MIN, MAX -> Optional.of(Value.of(total)).filter(each -> count > 0);
            case ALL, ANY -> Optional.of(Value.of(reducer == Reducer.ALL));
            default -> Optional.empty();
        };
    }
}
