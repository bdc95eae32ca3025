package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shortcuts for a <em>ray</em>: moves that lead to evenly spaced cells. A kernel names one by the number of the cell at
 * its far end, the distance from each cell to the next, and their count. All of them are legal and in the array.
 */
public final class Rays {
    /** Shorter rays are quicker to list. */
    public static final int SHORTEST = 16;

    /** The answer that the kernel must list the moves itself. */
    public static final int DECLINED = -1;

    /** In place of a depth: no cell may be solved. An unsolved one gives {@link Kernel#PAUSED}. */
    public static final int LOOK_ONLY = -1;

    private static final int MOST_LOSSES = 4096;

    /** Aiming at one loss costs about as much as listing this many moves. */
    private static final int MOVES_A_TARGET = 8;

    private static final int STEPS_A_RAY = 10;

    private final Kernel kernel;
    private final Budget budget;
    private final List<RayLines> byRule = new ArrayList<>();
    private @Nullable CellTable cells;
    private long mostLines;

    /** The lines whose values the next {@link #mex} counts. */
    private RayLines.Line[] taken = new RayLines.Line[4];

    private int takenCount;

    /** The numbers of the losses solved so far, while there are few. */
    private long[] losses = new long[16];

    private int lossCount;

    Rays(Kernel kernel, Budget budget) {
        this.kernel = kernel;
        this.budget = budget;
    }

    /** Starts afresh on these cells. If they hold the same game as the last ones, its losses are kept. */
    void attach(CellTable next, boolean isSameGame) {
        forget(isSameGame);
        if (next != cells) {
            Box box = next.box();
            for (int i = 0; i < lossCount; i++) {
                losses[i] = box.index(cells().box().point(losses[i], new long[box.axes()]));
            }
            cells = next;
            // A line that serves many rays starts on a face of the box.
            mostLines = 1024;
            for (int axis = 0; next.isDense() && axis < box.axes(); axis++) {
                mostLines += box.extent(axis) > 2 ? 2 * box.volume() / box.extent(axis) : 0;
            }
        }
    }

    void detach() {
        forget(false);
        cells = null;
    }

    void forget(boolean keepsLosses) {
        for (int rule = 0; rule < byRule.size(); rule++) {
            byRule.get(rule).clear();
        }
        lossCount = keepsLosses ? lossCount : 0;
    }

    /** The best outcome that the ray gives the mover. A line's covered cells are all wins, so the next one decides. */
    public long outcome(int rule, int far, int stride, int count, int depth) {
        RayLines.Line line = find(rule, far, stride);
        while (line != null && line.covered < count) {
            int at = line.covered;
            long value = valueAt(far + at * stride, depth);
            if (value != CellType.WIN) {
                return value == CellType.LOSS ? CellType.WIN : value == Kernel.PAUSED ? value : DECLINED;
            }
            line.covered = Math.max(line.covered, at + 1);
        }
        return line == null ? DECLINED : CellType.LOSS;
    }

    /** Counts the ray's Grundy values in the next {@link #mex}, and returns 0. */
    public long take(int rule, int far, int stride, int count, int depth) {
        RayLines.Line line = find(rule, far, stride);
        while (line != null && line.covered < count) {
            int at = line.covered;
            long value = valueAt(far + at * stride, depth);
            if (value == Kernel.PAUSED || !byRule.get(rule).add(line, (int) value)) {
                return value == Kernel.PAUSED ? value : DECLINED;
            }
            line.covered = Math.max(line.covered, at + 1);
        }
        if (line == null || line.covered > count) {
            return DECLINED;
        }
        if (depth == LOOK_ONLY) {
            taken = takenCount < taken.length ? taken : Arrays.copyOf(taken, 2 * takenCount);
            taken[takenCount++] = line;
        }
        return 0;
    }

    /** Forgets the rays taken. */
    public void beginMex() {
        takenCount = 0;
    }

    /** The least value that no ray taken has, and whose entry in {@code seen}, one further on, is not the stamp. */
    public int mex(int[] seen, int stamp) {
        int word = 0;
        for (int i = 0; i < takenCount; i++) {
            int full = taken[i].fullWords;
            word = Math.max(word, full);
        }
        for (; ; word++) {
            long missing = -1;
            for (int i = 0; i < takenCount; i++) {
                long[] values = taken[i].values;
                missing &= word < values.length ? ~values[word] : -1;
            }
            for (; missing != 0; missing &= missing - 1) {
                int value = (word << 6) + Long.numberOfTrailingZeros(missing);
                if (value + 1 >= seen.length || seen[value + 1] != stamp) {
                    return value;
                }
            }
        }
    }

    public void noteLoss(long index) {
        if (lossCount < MOST_LOSSES) {
            losses = lossCount < losses.length ? losses : Arrays.copyOf(losses, 2 * lossCount);
            losses[lossCount++] = index;
        }
    }

    /** How many known losses are worth aiming at along a ray of this many moves, not all of them legal. */
    public int targets(long moves) {
        return lossCount < MOST_LOSSES && lossCount <= moves / MOVES_A_TARGET ? lossCount : 0;
    }

    /** The step at which a ray from this number may meet one of the {@link #targets}, or -1. It is only a hint. */
    public long aim(int target, long first, long stride, long count) {
        budget.spend(4);
        long distance = losses[target] - first;
        long step = stride == 0 ? -1 : distance / stride;
        return step >= 0 && step < count && step * stride == distance ? step : -1;
    }

    private RayLines.@Nullable Line find(int rule, int far, int stride) {
        budget.spend(STEPS_A_RAY);
        while (byRule.size() <= rule) {
            byRule.add(new RayLines(budget));
        }
        return byRule.get(rule).find(far, stride, mostLines);
    }

    private long valueAt(int index, int depth) {
        budget.spend(1);
        long value = cells().get(index);
        if (value >= 0 || depth == LOOK_ONLY) {
            return value >= 0 ? value : Kernel.PAUSED;
        }
        Box box = cells().box();
        return kernel.search(box.point(index, new long[box.axes()]), index, depth + 1);
    }

    private CellTable cells() {
        return Objects.requireNonNull(cells);
    }
}
