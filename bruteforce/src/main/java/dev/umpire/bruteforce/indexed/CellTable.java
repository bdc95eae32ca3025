package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of one game's points within a box: in an array while enough of them are solved, and else hashed. */
public final class CellTable {
    /** An array may take this much for each value, which is a few times what hashing takes, and is worth it. */
    private static final int BYTES_A_VALUE = 64;

    /** An array that must grow is expected to get this many times its values, which spares a round trip through hashing. */
    private static final int TRUST_IN_ARRAY = 3;

    private static final int FREE_BYTES = 1 << 14;
    private static final int CELLS_A_SPAN = 128;
    private static final int MOST_SPANS = 1 << 15;
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 16;

    /** Takes a point's number and its value. */
    interface Visitor {
        void visit(long index, long value);
    }

    private final Box box;
    private final CellType type;
    private final Budget budget;

    /** Of bytes, shorts, ints or longs, as the type says. It is empty if the cells are hashed. */
    private final Object array;

    private final @Nullable HashedCells hashed;

    /** Pairs of indices between which all values lie, unless the count is beyond its end. They spare most of a clearing. */
    private final int[] written;

    private int writtenCount;
    private @Nullable Box covered;

    /** About how many values there are. */
    long solved;

    /** Empty cells, in the form that suits this many values. Their memory is reserved until {@link #release}. */
    CellTable(Box box, CellType type, long values, Budget budget) {
        this.box = box;
        this.type = type;
        this.budget = budget;
        boolean dense = suitsArray(box, type, values, budget);
        hashed = dense ? null : new HashedCells(box.volume(), type, values, budget);
        int length = dense ? (int) box.volume() : 0;
        budget.reserve((long) length * type.bytes());
        array = switch (type.bytes()) {
            case 1 -> new byte[length];
            case 2 -> new short[length];
            case 4 -> new int[length];
            default -> new long[length];
        };
        erase(0, length);
        written = new int[2 * Math.min(MOST_SPANS, length / CELLS_A_SPAN)];
    }

    private static boolean suitsArray(Box box, CellType type, long values, Budget budget) {
        return fitsArray(box, type, budget) && (box.volume() * type.bytes() - FREE_BYTES) / BYTES_A_VALUE <= values;
    }

    static boolean fitsArray(Box box, CellType type, Budget budget) {
        return box.volume() <= LONGEST_ARRAY && budget.hasRoomFor(box.volume() * type.bytes());
    }

    public Box box() {
        return box;
    }

    public Object array() {
        return array;
    }

    /** Null if the values are in the {@link #array}. */
    public @Nullable HashedCells hashed() {
        return hashed;
    }

    /** About how much memory they take. */
    public long bytes() {
        return hashed != null ? hashed.bytes() : box.volume() * type.bytes();
    }

    /** Gives their memory back to the budget. They are not used again. */
    public void release() {
        budget.release(bytes());
    }

    /** Whether the cells are an array that holds this box. It is quick to ask again. */
    boolean covers(Box part) {
        if (part != covered && isDense() && box.contains(part)) {
            covered = part;
        }
        return part == covered;
    }

    boolean isDense() {
        return hashed == null;
    }

    long get(long index) {
        if (hashed != null) {
            return hashed.get(index);
        }
        return switch (type.bytes()) {
            case 1 -> ((byte[]) array)[(int) index];
            case 2 -> ((short[]) array)[(int) index];
            case 4 -> ((int[]) array)[(int) index];
            default -> ((long[]) array)[(int) index];
        };
    }

    /** Copies values from the array: the i-th point after this one goes to entry i - 1. Returns where it stopped. */
    int readAfter(long[] point, int axis, int from, int count, long[] into) {
        int end = (int) Math.min(count, box.high(axis) - point[axis]);
        int stride = (int) box.stride(axis);
        long unknown = type.unknown();
        int at = (int) box.index(point) + from * stride;
        for (int i = from; i < end; i++) {
            at += stride;
            long value = array instanceof byte[] bytes
                    ? bytes[at]
                    : array instanceof short[] shorts
                            ? shorts[at]
                            : array instanceof int[] ints ? ints[at] : ((long[]) array)[at];
            if (value == unknown) {
                return i;
            }
            into[i] = value;
        }
        return end;
    }

    private void put(long index, long value) {
        if (hashed != null) {
            hashed.put(index, value);
            return;
        }
        switch (type.bytes()) {
            case 1 -> ((byte[]) array)[(int) index] = (byte) value;
            case 2 -> ((short[]) array)[(int) index] = (short) value;
            case 4 -> ((int[]) array)[(int) index] = (int) value;
            default -> ((long[]) array)[(int) index] = value;
        }
    }

    /** Notes that values may be written from one index up to another. */
    void noteWriting(int from, int to) {
        if (writtenCount < written.length) {
            written[writtenCount++] = from;
            written[writtenCount++] = to;
        } else {
            noteWritingAnywhere();
        }
    }

    void noteWritingAnywhere() {
        writtenCount = Integer.MAX_VALUE;
    }

    /** Forgets at least the values whose first coordinate is this or more, and returns from which one on it did. */
    long forgetFrom(long first) {
        if (hashed != null || first <= box.low(0)) {
            budget.spend(bytes() / 64);
            solved = 0;
            if (hashed != null) {
                hashed.clear();
            } else if (writtenCount > written.length) {
                erase(0, (int) box.volume());
            } else {
                for (int i = 0; i < writtenCount; i += 2) {
                    erase(written[i], written[i + 1]);
                }
            }
            writtenCount = 0;
            return Long.MIN_VALUE;
        }
        if (first <= box.high(0)) {
            erase((int) ((first - box.low(0)) * box.stride(0)), (int) box.volume());
        }
        solved = Math.min(solved, box.volume());
        return first;
    }

    private void erase(int from, int to) {
        switch (type.bytes()) {
            case 1 -> Arrays.fill((byte[]) array, from, to, (byte) type.unknown());
            case 2 -> Arrays.fill((short[]) array, from, to, (short) type.unknown());
            case 4 -> Arrays.fill((int[]) array, from, to, (int) type.unknown());
            default -> Arrays.fill((long[]) array, from, to, type.unknown());
        }
    }

    /** The same values in a box that holds this one, with room for so many more. These cells are released. */
    CellTable movedTo(Box larger, long more) {
        long values = hashed != null ? hashed.size() : Math.min(solved, box.volume());
        budget.spend(100 + (hashed != null ? 12 * values : bytes() / 16));
        CellTable moved;
        if (isDense() && suitsArray(larger, type, TRUST_IN_ARRAY * values + more, budget)) {
            moved = new CellTable(larger, type, larger.volume(), budget);
            copyRows(moved);
        } else {
            values = isDense() ? count() : values;
            moved = new CellTable(larger, type, values + more, budget);
            copyValues(moved);
        }
        moved.solved = values;
        moved.noteWritingAnywhere();
        release();
        return moved;
    }

    private void copyRows(CellTable target) {
        // Axes on which the boxes agree, from the last one up, make the rows longer.
        int axis = box.axes() - 1;
        while (axis > 0 && box.extent(axis) == target.box.extent(axis)) {
            axis--;
        }
        int length = (int) (box.extent(axis) * box.stride(axis));
        long[] point = new long[box.axes()];
        for (int start = 0; start < box.volume(); start += length) {
            System.arraycopy(array, start, target.array, (int) target.box.index(box.point(start, point)), length);
        }
    }

    private void copyValues(CellTable target) {
        long[] point = new long[box.axes()];
        forEach((index, value) ->
                target.put(target.box == box ? index : target.box.index(box.point(index, point)), value));
    }

    private long count() {
        long[] count = {0};
        forEach((index, value) -> count[0]++);
        return count[0];
    }

    private void forEach(Visitor visitor) {
        if (hashed != null) {
            hashed.forEach(visitor);
            return;
        }
        for (int index = 0; index < box.volume(); index++) {
            long value = get(index);
            if (value != type.unknown()) {
                visitor.visit(index, value);
            }
        }
    }
}
