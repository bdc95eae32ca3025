package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A guess at where play from a point can go, and in which order its cells can be solved. For each end of each axis it
 * follows the moves that lead furthest that way, until they stop leading further.
 */
final class PlayBounds {
    private static final int PATIENCE = 1 << 10;
    private static final int MOST_MOVES = 1 << 16;
    private static final int STEPS_A_MOVE = 60;
    private static final int NEXT_TO = 2;

    /** An end that creeps up is given this share of its axis to spare. */
    private static final int SLACK = 16;

    private final Kernel kernel;
    private final Kernel.Shape shape;
    private final Budget budget;

    /** The root of the survey, and the ends that it found. */
    private final long[] surveyed;

    private final long[] low;
    private final long[] high;

    /** For each plain axis: 1 if a move that changes no earlier axis lowers it, -1 if it raises it, 0 if none does. */
    private final int[] direction;

    private boolean isOrdered = true;
    private final Box box;
    private boolean isBounded = true;

    private PlayBounds(Kernel kernel, Kernel.Shape shape, long[] root, @Nullable PlayBounds earlier, Budget budget) {
        this.kernel = kernel;
        this.shape = shape;
        this.budget = budget;
        surveyed = root.clone();
        low = root.clone();
        high = root.clone();
        direction = new int[shape.plainAxes()];
        if (shape.endsInTurn()) {
            low[root.length - 1] = 0;
            high[root.length - 1] = 1;
        }
        for (int axis = 0; axis < direction.length; axis++) {
            if (!reachesEnd(root, axis, -1)) {
                isBounded &= low[axis] >= 0;
                low[axis] = Math.min(low[axis], 0);
            }
            isBounded &= reachesEnd(root, axis, 1);
        }
        if (earlier != null && Arrays.equals(earlier.surveyed, root)) {
            allowForGrowth(earlier);
        }
        box = new Box(low, high);
    }

    private PlayBounds(PlayBounds other, long[] root) {
        kernel = other.kernel;
        shape = other.shape;
        budget = other.budget;
        direction = other.direction;
        // The ends are always worked out from the survey itself, so that no error builds up.
        surveyed = other.surveyed;
        low = other.low;
        high = other.high;
        long[] from = low.clone();
        long[] to = high.clone();
        for (int axis = 0; axis < direction.length; axis++) {
            from[axis] = Math.min(root[axis], moved(low[axis], axis, root));
            to[axis] = Math.max(root[axis], moved(high[axis], axis, root));
        }
        box = new Box(from, to);
    }

    /** An end that has crept up since an earlier game is likely to go on, so it gets room for the games to come. */
    private void allowForGrowth(PlayBounds earlier) {
        for (int axis = 0; axis < direction.length; axis++) {
            long growth = high[axis] - earlier.high[axis];
            long slack = (high[axis] - low[axis]) / SLACK;
            high[axis] += growth > 0 && growth < slack ? slack : 0;
        }
    }

    /** A guess for another root, at no cost: an end that lay next to a coordinate of the root moves with it. */
    PlayBounds movedTo(long[] root) {
        return new PlayBounds(this, root);
    }

    private long moved(long end, int ownAxis, long[] root) {
        for (int i = 0; i < direction.length; i++) {
            int axis = (ownAxis + i) % direction.length;
            if (Math.abs(surveyed[axis]) > 2 * NEXT_TO && Math.abs(end - surveyed[axis]) <= NEXT_TO) {
                return end - surveyed[axis] + root[axis];
            }
        }
        return end;
    }

    /** Empty if play seems to have no bound, or meets an error. The earlier one is from another game. */
    static Optional<PlayBounds> of(
            Kernel kernel, Kernel.Shape shape, long[] root, @Nullable PlayBounds earlier, Budget budget) {
        try {
            return Optional.of(new PlayBounds(kernel, shape, root, earlier, budget))
                    .filter(survey -> survey.isBounded);
        } catch (RuntimeException thrown) {
            // Search need not go where the survey went, so nothing that it met there counts against the kernel.
            if (thrown instanceof Declined || kernel.isRuleError(thrown)) {
                return Optional.empty();
            }
            throw thrown;
        }
    }

    Box box() {
        return box;
    }

    /** Where a sweep begins on this axis. */
    long start(int axis) {
        return direction(axis) > 0 ? box.low(axis) : box.high(axis);
    }

    long end(int axis) {
        return direction(axis) > 0 ? box.high(axis) : box.low(axis);
    }

    /** Whether each move seen leads to a cell that comes earlier when each axis runs in its {@link #direction}. */
    boolean isOrdered() {
        return isOrdered;
    }

    int direction(int axis) {
        return direction[axis] == 0 ? 1 : direction[axis];
    }

    private boolean reachesEnd(long[] root, int axis, int sign) {
        Comparator<long[]> ascending = Comparator.comparingLong(point -> point[axis]);
        var waiting = new PriorityQueue<long[]>(sign < 0 ? ascending : ascending.reversed());
        Set<LongBuffer> seen = new HashSet<>();
        waiting.add(root);
        long furthest = root[axis];
        int moves = 0;
        for (int sinceProgress = 0; !waiting.isEmpty() && sinceProgress < PATIENCE; ) {
            if (moves > MOST_MOVES) {
                return false;
            }
            long[] from = waiting.remove();
            for (long[] to : movesOf(from)) {
                note(from, to);
                moves++;
                sinceProgress++;
                if (Long.compare(to[axis], furthest) == sign) {
                    furthest = to[axis];
                    sinceProgress = 0;
                }
                if (seen.add(LongBuffer.wrap(to))) {
                    waiting.add(to);
                }
            }
        }
        return true;
    }

    private List<long[]> movesOf(long[] from) {
        var out = new Successors(budget);
        for (int axis = 0; axis < from.length; axis++) {
            shape.check(axis, from[axis]);
        }
        if (kernel.ending(from) == Kernel.PAUSED) {
            kernel.list(from, -1, -1, out);
        }
        budget.spend(STEPS_A_MOVE * (1L + out.outside.size()));
        return out.outside;
    }

    private void note(long[] from, long[] to) {
        boolean isFirstChange = true;
        for (int axis = 0; axis < direction.length; axis++) {
            low[axis] = Math.min(low[axis], to[axis]);
            high[axis] = Math.max(high[axis], to[axis]);
            int sign = Long.compare(from[axis], to[axis]);
            if (sign != 0 && isFirstChange) {
                isOrdered &= direction[axis] != -sign;
                direction[axis] = sign;
                isFirstChange = false;
            }
        }
    }
}
