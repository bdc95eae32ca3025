package dev.umpire.bruteforce;

import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A map from positions to values. Positions of a few small numbers go in an array over a box round the origin, which
 * grows while it stays dense enough; the rest go in a {@link SparseTable}.
 */
final class PositionTable {
    static final long UNKNOWN = Long.MIN_VALUE;
    /** Marks a position on the line of play being searched. Every real value is greater. */
    static final long OPEN = UNKNOWN + 1;

    private static final int WIDEST_BOX = 6;
    /** At this many cells a position, the box takes a few times the memory of the sparse table, and is still worth it. */
    private static final int CELLS_A_POSITION = 20;

    private static final int FREE_CELLS = 512;
    private static final long FARTHEST = 1 << 30;

    private final Allowance memory;
    private final SparseTable sparse;
    private final int width;
    private final int[] low;
    private final int[] extent;
    private final int[] newLow;
    private final int[] newExtent;
    /** A value with its sign bit flipped, so that 0 means "ask the sparse table"; 1 means open. Row-major. */
    private int[] cells = {};

    private long puts;

    /** Gives the values that were found elsewhere, and otherwise {@link #UNKNOWN}. */
    @Nullable
    ToLongFunction<long[]> recall;
    // The first axes again, in fields, for the lookups that run once a move.
    private int low0;
    private int low1;
    private int low2;
    private int extent0;
    private int extent1;
    private int extent2;

    PositionTable(int width, Allowance memory) {
        this.memory = memory;
        this.sparse = new SparseTable(memory);
        this.width = width > 0 && width <= WIDEST_BOX ? width : 0;
        low = new int[this.width];
        extent = new int[this.width];
        newLow = new int[this.width];
        newExtent = new int[this.width];
    }

    /** The value of a position of width 1 if it is in the box and not negative; otherwise a negative number. */
    int near(long a) {
        long i = a - low0;
        // One test of several signs, since branches are what bounds the speed of a loop over moves.
        return (i | (extent0 - 1 - i)) >= 0 ? natural(cells[(int) i]) : -1;
    }

    int near(long a, long b) {
        long i = a - low0;
        long j = b - low1;
        return (i | (extent0 - 1 - i) | j | (extent1 - 1 - j)) >= 0 ? natural(cells[(int) i * extent1 + (int) j]) : -1;
    }

    int near(long a, long b, long c) {
        long i = a - low0;
        long j = b - low1;
        long k = c - low2;
        return (i | (extent0 - 1 - i) | j | (extent1 - 1 - j) | k | (extent2 - 1 - k)) >= 0
                ? natural(cells[((int) i * extent1 + (int) j) * extent2 + (int) k])
                : -1;
    }

    long get(long[] position, int length) {
        int index = index(position);
        if (index >= 0 && cells[index] != 0) {
            return cells[index] == 1 ? OPEN : cells[index] ^ Integer.MIN_VALUE;
        }
        long value = sparse.get(position, length);
        if (value == UNKNOWN && recall != null) {
            return recall.applyAsLong(Arrays.copyOf(position, length));
        }
        if (index >= 0) {
            cells[index] = cell(value); // It was stored before the box grew over it.
        }
        return value;
    }

    void put(long[] position, int length, long value) {
        if (value != OPEN) {
            puts++;
        }
        int index = index(position);
        if (index < 0 && width > 0 && growOver(position)) {
            index = index(position);
        }
        int cell = cell(value);
        if (index < 0 || cell == 0) {
            sparse.put(position, length, value);
        }
        if (index >= 0) {
            cells[index] = cell;
        }
    }

    /** Makes a position unknown again. It takes no memory and no steps, so it works after a limit is reached. */
    void forget(long[] position, int length) {
        int index = index(position);
        if (index >= 0) {
            cells[index] = 0;
        }
        sparse.forget(position, length);
    }

    private static int cell(long value) {
        if (value == OPEN) {
            return 1;
        }
        return value > Integer.MIN_VALUE + 1 && value <= Integer.MAX_VALUE ? (int) value ^ Integer.MIN_VALUE : 0;
    }

    /** The value in a cell if it is known and not negative; otherwise a negative number. */
    private static int natural(int cell) {
        return cell ^ Integer.MIN_VALUE;
    }

    private int index(long[] position) {
        int index = width == 0 ? -1 : 0;
        for (int axis = 0; axis < width; axis++) {
            long offset = position[axis] - low[axis];
            if (offset < 0 || offset >= extent[axis]) {
                return -1;
            }
            index = index * extent[axis] + (int) offset;
        }
        return index;
    }

    private boolean growOver(long[] position) {
        long allowed = Math.min(FARTHEST, FREE_CELLS + CELLS_A_POSITION * puts);
        long count = 1;
        for (int axis = 0; axis < width; axis++) {
            long at = position[axis];
            if (at <= -allowed || at >= allowed) {
                return false;
            }
            long from = low[axis];
            long to = from + extent[axis];
            from = at < from ? Math.min(at, from - extent[axis] / 2) : from;
            to = at >= to ? Math.max(at + 1, to + extent[axis] / 2) : Math.max(to, 1);
            // Long rows get an odd length, so that a column does not fall in a few cache sets.
            long length = to - from < 32 ? to - from : (to - from) | 1;
            count *= length;
            if (count > allowed) {
                return false;
            }
            newLow[axis] = (int) from;
            newExtent[axis] = (int) length;
        }
        if (!memory.budget.hasRoomFor(count * Integer.BYTES)) {
            return false;
        }
        moveTo(memory.ints(count));
        return true;
    }

    private void moveTo(int[] grown) {
        int rowLength = extent[width - 1];
        for (int start = 0; start < cells.length; start += rowLength) {
            int target = 0;
            int stride = 1;
            for (int axis = width - 1, rest = start; axis >= 0; axis--) {
                target += (rest % extent[axis] + low[axis] - newLow[axis]) * stride;
                rest /= extent[axis];
                stride *= newExtent[axis];
            }
            System.arraycopy(cells, start, grown, target, rowLength);
        }
        memory.drop((long) cells.length * Integer.BYTES);
        cells = grown;
        System.arraycopy(newLow, 0, low, 0, width);
        System.arraycopy(newExtent, 0, extent, 0, width);
        low0 = low[0];
        extent0 = extent[0];
        low1 = low[1 % width];
        extent1 = extent[1 % width];
        low2 = low[2 % width];
        extent2 = extent[2 % width];
    }
}
