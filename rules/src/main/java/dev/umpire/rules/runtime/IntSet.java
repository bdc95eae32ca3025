package dev.umpire.rules.runtime;

import dev.umpire.rules.Value;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A set of ints: a range with a step, or the elements of a list. A range with no end reaches the largest int. */
public final class IntSet {
    private final long low;
    private final long high;
    private final long step;
    /** Ascending, without repeats; null for a range. */
    private final long @Nullable [] listed;

    private IntSet(long low, long high, long step, long @Nullable [] listed) {
        this.low = low;
        this.high = high;
        this.step = step;
        this.listed = listed;
    }

    /** The step is at least 1. */
    public static IntSet range(long low, long high, long step) {
        return high < low ? new IntSet(1, 0, 1, null) : new IntSet(low, high - gap(high, low, step), step, null);
    }

    public static IntSet of(long[] elements) {
        long[] sorted = sortedDistinct(elements.clone(), elements.length);
        return sorted.length == 0 ? range(1, 0, 1) : new IntSet(sorted[0], sorted[sorted.length - 1], 0, sorted);
    }

    /** The first so many items of an array, which this spoils, ascending and without repeats. */
    static long[] sortedDistinct(long[] items, int length) {
        Arrays.sort(items, 0, length);
        int kept = 0;
        for (int i = 0; i < length; i++) {
            if (kept == 0 || items[i] != items[kept - 1]) {
                items[kept++] = items[i];
            }
        }
        return kept == items.length ? items : Arrays.copyOf(items, kept);
    }

    public boolean isEmpty() {
        return high < low;
    }

    public long first() {
        return low;
    }

    public long last() {
        return high;
    }

    /** The number of elements, or the largest int if that does not fit. */
    public long count() {
        long lastIndex = isEmpty() ? -1 : indexOf(high);
        return lastIndex == Long.MAX_VALUE ? lastIndex : lastIndex + 1;
    }

    /** The element that has this many less than it, which must be fewer than {@link #count}. */
    public long at(long index) {
        return listed == null ? low + index * step : listed[Arrays.binarySearch(listed, low) + (int) index];
    }

    /** How many elements are less than this one, or the largest int if that does not fit. */
    public long indexOf(long element) {
        if (listed != null) {
            return (long) Arrays.binarySearch(listed, element) - Arrays.binarySearch(listed, low);
        }
        long index = Long.divideUnsigned(element - low, step);
        return index < 0 ? Long.MAX_VALUE : index;
    }

    /** A distance that any two elements are apart at least. */
    public long spacing() {
        return Math.max(1, step);
    }

    public boolean contains(long value) {
        return low <= value && value <= high && ceiling(value) == value;
    }

    /** The least element that is at least the value, which is at most {@link #last}. */
    public long ceiling(long value) {
        if (value <= low) {
            return low;
        }
        if (listed == null) {
            return value + gap(low, value, step);
        }
        int index = Arrays.binarySearch(listed, value);
        return listed[index >= 0 ? index : -index - 1];
    }

    /** The greatest element that is at most the value, which is at least {@link #first}. */
    public long floor(long value) {
        if (value >= high) {
            return high;
        }
        if (listed == null) {
            return value - gap(value, low, step);
        }
        int index = Arrays.binarySearch(listed, value);
        return listed[index >= 0 ? index : -index - 2];
    }

    /** The elements from one bound to the other. */
    public IntSet within(long from, long to) {
        if (from <= low && high <= to) {
            return this;
        }
        if (isEmpty() || from > high || to < low || ceiling(from) > to) {
            return range(1, 0, 1);
        }
        return new IntSet(ceiling(from), floor(to), step, listed);
    }

    /** The elements but the least. There must be one. */
    public IntSet withoutFirst() {
        return low == high ? range(1, 0, 1) : new IntSet(ceiling(low + 1), high, step, listed);
    }

    /** The elements but the greatest. There must be one. */
    public IntSet withoutLast() {
        return low == high ? range(1, 0, 1) : new IntSet(low, floor(high - 1), step, listed);
    }

    /** The least absolute value of an element that is at least this far from zero, or -1 if there is none. */
    public long leastMagnitude(long atLeast) {
        long positive = !isEmpty() && atLeast <= high ? ceiling(atLeast) : -1;
        long negative = !isEmpty() && -atLeast >= low ? magnitude(floor(-atLeast)) : -1;
        return positive < 0 || negative < 0 ? Math.max(positive, negative) : Math.min(positive, negative);
    }

    /** The greatest absolute value of an element, or 0 if there is none. */
    public long greatestMagnitude() {
        return isEmpty() ? 0 : Math.max(magnitude(low), magnitude(high));
    }

    /** The absolute value, or the largest int if that does not fit. */
    public static long magnitude(long value) {
        return value == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(value);
    }

    /** As a file would write it. */
    @Override
    public String toString() {
        if (listed == null && !isEmpty()) {
            return low + ".." + (high == Long.MAX_VALUE ? "" : high) + (step == 1 ? "" : " step " + step);
        }
        return EvaluationError.brief(
                Value.list(LongStream.range(0, count()).map(this::at).toArray()));
    }

    /** (a - b) mod step, without overflow. */
    private static long gap(long a, long b, long step) {
        return step == 1 ? 0 : Math.floorMod(Math.floorMod(a, step) - Math.floorMod(b, step), step);
    }
}
