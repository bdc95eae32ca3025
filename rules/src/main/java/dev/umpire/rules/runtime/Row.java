package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;
import java.util.Arrays;

/** A sequence or a position being written. Compiled moves write straight into one that they reuse. */
public final class Row {
    /** The longest list or text. A nested list counts its elements at all depths. */
    public static final int LONGEST = 10_000_000;

    private final Budget budget;
    private long[] items = new long[8];
    private int size;

    public Row(Budget budget) {
        this.budget = budget;
    }

    public long[] items() {
        return items;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public long[] toArray() {
        budget.spend(8);
        return size == items.length ? items : Arrays.copyOf(items, size);
    }

    public void add(long item) {
        makeRoom(1);
        items[size++] = item;
    }

    public void set(int index, long item) {
        items[index] = item;
    }

    public void addAll(long[] source) {
        add(source, 0, source.length);
    }

    public void addSlice(long[] source, long from, long to) {
        int start = Sequences.bound(source.length, from);
        add(source, start, Math.max(start, Sequences.bound(source.length, to)));
    }

    public void addWithout(long[] source, int index) {
        add(source, 0, index);
        add(source, index + 1, source.length);
    }

    public void addRepeated(long[] source, long times) {
        if (times > 0 && source.length > 0) {
            makeRoom(Math.min(times, LONGEST + 1L) * source.length);
            for (long i = 0; i < times; i++) {
                addAll(source);
            }
        }
    }

    public void sortFrom(int start) {
        budget.spend(2L * (size - start));
        Arrays.sort(items, start, size);
    }

    public void reverseFrom(int start) {
        reverse(start, size);
    }

    private void reverse(int from, int to) {
        for (int i = from, j = to - 1; i < j; i++, j--) {
            long item = items[i];
            items[i] = items[j];
            items[j] = item;
        }
    }

    /** Swaps the items from {@code from} up to {@code middle} with those from there up to {@code to}. */
    void rotate(int from, int middle, int to) {
        reverse(from, middle);
        reverse(middle, to);
        reverse(from, to);
    }

    /** Adds a value in the form that {@link Packing} gives it. */
    public void addPacked(Value value) {
        budget.spend(2 + value.weight() / 4);
        makeRoom(Packing.room(value));
        size = Packing.write(value, items, size);
    }

    /** Moves the items from {@code tail} on into the place of the packed value that starts at {@code from}. */
    public void replace(int from, ValueType type, int tail) {
        budget.spend(2 + (size - from) / 4L);
        int to = Packing.end(items, from, type);
        rotate(to, tail, size);
        System.arraycopy(items, to, items, from, size - to);
        size -= to - from;
    }

    /** The least natural number that is not an item. */
    public long mex() {
        boolean[] present = new boolean[size + 1];
        for (int i = 0; i < size; i++) {
            if (items[i] >= 0 && items[i] < size) {
                present[(int) items[i]] = true;
            }
        }
        int mex = 0;
        while (present[mex]) {
            mex++;
        }
        return mex;
    }

    private void add(long[] source, int from, int to) {
        budget.spend(2 + (to - from) / 8L);
        makeRoom((long) to - from);
        System.arraycopy(source, from, items, size, to - from);
        size += to - from;
    }

    private void makeRoom(long more) {
        if (more > items.length - size) {
            grow(size + more);
        }
    }

    private void grow(long needed) {
        requireLength(needed, budget);
        items = Arrays.copyOf(items, (int) Math.min(LONGEST, Math.max(needed, 2L * items.length)));
    }

    /** Refuses a sequence that is too long, or whose copies would not fit in memory. */
    public static void requireLength(long length, Budget budget) {
        if (length > LONGEST) {
            throw new LimitReached(
                    LimitReached.Limit.EVALUATION, "a list or text passed the limit of " + LONGEST + " elements");
        }
        if (!budget.hasRoomFor(3L * Long.BYTES * length)) {
            throw budget.outOfMemory();
        }
    }
}
