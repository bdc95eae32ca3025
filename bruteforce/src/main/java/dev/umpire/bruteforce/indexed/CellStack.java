package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;

/** Numbers of cells, in memory that a budget counts. */
final class CellStack {
    int[] cells = {};
    int size;

    private final Budget budget;

    CellStack(Budget budget) {
        this.budget = budget;
    }

    void push(int cell) {
        if (size == cells.length) {
            grow();
        }
        cells[size++] = cell;
    }

    /** Returns the new array. */
    int[] grow() {
        int more = cells.length / 2 + 16;
        budget.reserve((long) Integer.BYTES * more);
        cells = Arrays.copyOf(cells, Math.addExact(cells.length, more));
        return cells;
    }

    /** Puts distinct cells, all below the bound, in ascending order. */
    void order(int bound) {
        long[] bits = new long[bound / Long.SIZE + 1];
        for (int i = 0; i < size; i++) {
            bits[cells[i] >>> 6] |= 1L << cells[i];
        }
        size = 0;
        for (int word = 0; word < bits.length; word++) {
            for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                cells[size++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
    }

    void release() {
        budget.release((long) Integer.BYTES * cells.length);
        cells = new int[0];
        size = 0;
    }
}
