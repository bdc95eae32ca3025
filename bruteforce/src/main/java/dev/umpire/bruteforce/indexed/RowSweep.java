package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;

/** Solves a run of cells along the last plain axis: by the kernel's quick loop in the row's interior, and else with care. */
final class RowSweep {
    /** Finding the interior costs about as much as it saves on this many cells. */
    private static final int SHORTEST_INSIDE = 5;

    /** The margin that trims nothing. */
    static final int WHOLE = Integer.MAX_VALUE;

    private final Kernel kernel;
    private final Recursion recursion;
    private final Budget budget;
    private final int inner;
    private final int turns;
    private final long[] ends = new long[2];

    /** Since the last {@link #reset}: how many errors the rules had, and whether cells were passed over. */
    long errors;

    boolean hasTrimmed;

    RowSweep(Kernel kernel, Kernel.Shape shape, Recursion recursion, Budget budget) {
        this.kernel = kernel;
        this.recursion = recursion;
        this.budget = budget;
        inner = shape.plainAxes() - 1;
        turns = shape.axes() - inner;
    }

    void reset() {
        errors = 0;
        hasTrimmed = false;
    }

    /**
     * Sweeps from the point, moves it past the run, and returns how many cells it tried and left unsolved.
     *
     * @param index the point's number
     * @param margin how many of the cells before the interior to solve; the others are passed over. Play often stops at its edge, as it does
     *     where the two ends of an interval cross.
     */
    int run(CellTable cells, long[] point, int index, int count, int direction, int margin) {
        cells.solved += count;
        int step = direction * turns;
        int start = count;
        int end = count;
        int skipped = 0;
        if (count >= SHORTEST_INSIDE && kernel.findInside(point, direction, ends)) {
            long before = direction > 0 ? ends[0] - point[inner] : point[inner] - ends[1];
            start = clamp(before, 0, count);
            end = clamp(direction > 0 ? ends[1] - point[inner] + 1 : point[inner] - ends[0] + 1, start, count);
            skipped = margin == WHOLE ? 0 : clamp(before - margin, 0, start);
            hasTrimmed |= skipped > 0;
            point[inner] += (long) skipped * direction;
        }
        int lowest = index + (direction > 0 ? skipped : count - 1) * step;
        cells.noteWriting(lowest, lowest + (count - skipped) * turns);
        int unsolved = withCare(point, index + skipped * step, start - skipped, direction);
        int inside = end > start ? kernel.sweepInside(point, index + start * step, end - start) : 0;
        point[inner] += (long) inside * direction;
        return unsolved + withCare(point, index + (start + inside) * step, count - start - inside, direction);
    }

    private int withCare(long[] point, int start, int count, int direction) {
        int unsolved = 0;
        for (int left = count; left > 0; ) {
            int passed = left;
            int index = start + (count - left) * direction * turns;
            try {
                unsolved += kernel.sweep(point, index, left, direction);
            } catch (RuntimeException thrown) {

                // Play may never reach this cell. If it does, search will meet the error again.
                kernel.allowFor(thrown, budget);
                passed = ++errors % 64 == 0 ? left : recursion.swept + 1;
                unsolved++;
            }
            point[inner] += (long) passed * direction;
            left -= passed;
        }
        return unsolved;
    }

    private static int clamp(long value, int least, int greatest) {
        return (int) Math.max(least, Math.min(greatest, value));
    }
}
