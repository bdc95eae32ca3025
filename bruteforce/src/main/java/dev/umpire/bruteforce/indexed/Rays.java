package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;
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
    private RayLines[] byRule = {};
    private @Nullable CellTable cells;
    private long mostLines;

    /** The lines whose values the next {@link #mex} counts. */
    private RayLines[] takenFrom = new RayLines[4];

    private int[] taken = new int[4];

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
        for (RayLines lines : byRule) {
            lines.clear();
        }
        lossCount = keepsLosses ? lossCount : 0;
    }

    /** The best outcome that the ray gives the mover. A line's covered cells are all wins, so the next one decides. */
    public long outcome(int rule, int far, int stride, int count, int depth) {
        RayLines lines = linesOf(rule);
        lines.prune(mostLines);
        for (int line = lines.find(far, stride); line != RayLines.NONE; ) {
            int at = lines.covered(line);
            if (at >= count) {
                return CellType.LOSS;
            }
            budget.spend(1);
            long value = cells().get(far + at * stride);
            if (value == CellType.WIN) {
                lines.cover(line);
            } else if (value >= 0) {
                return value == CellType.LOSS ? CellType.WIN : DECLINED;
            } else if (!solves(far + at * stride, depth)) {
                return Kernel.PAUSED;
            } else {
                line = lines.find(far, stride);
            }
        }
        return DECLINED;
    }

    /** Counts the ray's Grundy values in the next {@link #mex}, and returns 0. */
    public long take(int rule, int far, int stride, int count, int depth) {
        RayLines lines = linesOf(rule);
        int line = lines.find(far, stride);
        while (line != RayLines.NONE && lines.covered(line) < count) {
            budget.spend(1);
            int index = far + lines.covered(line) * stride;
            long value = cells().get(index);
            if (value >= 0) {
                line = lines.cover(line, (int) value) ? line : RayLines.NONE;
            } else if (solves(index, depth)) {
                line = lines.find(far, stride);
            } else {
                return Kernel.PAUSED;
            }
        }
        if (line == RayLines.NONE || lines.covered(line) > count) {
            return DECLINED;
        }
        if (depth == LOOK_ONLY) {
            note(lines, line);
        }
        return 0;
    }

    private void note(RayLines lines, int line) {
        if (takenCount == taken.length) {
            taken = Arrays.copyOf(taken, 2 * takenCount);
            takenFrom = Arrays.copyOf(takenFrom, 2 * takenCount);
        }
        // Storing a reference costs more than comparing one, and it is nearly always the same.
        if (takenFrom[takenCount] != lines) {
            takenFrom[takenCount] = lines;
        }
        taken[takenCount++] = line;
    }

    /** Forgets the rays taken. */
    public void beginMex() {
        takenCount = 0;
        for (RayLines lines : byRule) {
            lines.prune(mostLines);
        }
    }

    /** The least value that no ray taken has, and whose entry in {@code seen}, one further on, is not the stamp. */
    public int mex(int[] seen, int stamp) {
        int word = 0;
        for (int i = 0; i < takenCount; i++) {
            int full = takenFrom[i].fullWords(taken[i]);
            word = Math.max(word, full);
        }
        for (; ; word++) {
            long missing = -1;
            for (int i = 0; i < takenCount; i++) {
                missing &= ~takenFrom[i].values(taken[i], word);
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

    private RayLines linesOf(int rule) {
        budget.spend(STEPS_A_RAY);
        if (rule >= byRule.length) {
            RayLines[] old = byRule;
            byRule = new RayLines[rule + 1];
            Arrays.setAll(byRule, each -> each < old.length ? old[each] : new RayLines(budget));
        }
        return byRule[rule];
    }

    /** Whether it may solve a cell, and has. Lines may have been dropped meanwhile. */
    private boolean solves(int index, int depth) {
        Box box = cells().box();
        return depth != LOOK_ONLY
                && kernel.search(box.point(index, new long[box.axes()]), index, depth + 1) != Kernel.PAUSED;
    }

    private CellTable cells() {
        return Objects.requireNonNull(cells);
    }
}
