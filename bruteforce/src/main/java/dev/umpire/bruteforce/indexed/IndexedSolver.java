package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Solves a kernel's points, one game at a time. It searches depth first, and turns to a {@link Sweeper} once that has
 * filled a good part of a box, or to {@link LoopAnalysis} once play loops. Any question may throw {@link Declined},
 * {@link dev.umpire.bruteforce.LimitReached} or an error of the rules; what was solved stays valid.
 */
public final class IndexedSolver {
    /** As in plain search. */
    private static final int LONGEST_LINE = 5_000_000;

    /** With limited effort, a line this long is left to plain search, which can say how it ran away. */
    private static final int LONGEST_LIMITED_LINE = 1 << 16;

    /** Clearing a game's cells for the next game may take this many bytes for each that was solved. */
    private static final int BYTES_WORTH_CLEARING = 256;

    /** A box grows at most this many times over for questions that have not been asked yet. */
    private static final int FURTHEST_LEAP = 32;

    private final Kernel kernel;
    private final Kernel.Shape shape;
    private final Budget budget;
    private final Recursion recursion;
    private final Sweeper sweeper;
    private final LoopAnalysis loops;
    private @Nullable CellTable cells;
    private boolean hasLoops;

    public IndexedSolver(Kernel kernel, Kernel.Shape shape, Budget budget) {
        this.kernel = kernel;
        this.shape = shape;
        this.budget = budget;
        recursion = new Recursion(kernel, budget);
        sweeper = new Sweeper(this, kernel, shape, recursion, budget);
        loops = new LoopAnalysis(this, kernel, shape, budget);
    }

    /** The value of a point of the current game. The array is not kept. */
    public long solve(long[] point) {
        if (cells == null) {
            use(new CellTable(around(point), shape.type(), 0, budget), false);
        }
        long index = cells().box().index(point);
        long known = index < 0 ? shape.type().unknown() : cells().get(index);
        if (known != shape.type().unknown()) {
            return known;
        }
        if (hasLoops) {
            return loops.solve(point);
        }
        if (index < 0) {
            grow(point);
        }
        growIfFull();
        if (sweeper.begin(point)) {
            return sweeper.rootValue();
        }
        long value = search(point);
        if (value == Kernel.PAUSED) {
            value = afterPause(point);
        }
        sweeper.end();
        return value;
    }

    /** The value of a point if it is solved, and otherwise {@link Kernel#PAUSED}. */
    public long known(long[] point) {
        long value = cells == null ? shape.type().unknown() : valueOf(point);
        return value == shape.type().unknown() ? Kernel.PAUSED : value;
    }

    /**
     * Copies the values of the points after this one on an axis, up to the first that is unsolved, and returns how many
     * they are.
     *
     * @param solves how many of them are worth a sweep
     * @param ahead how far questions may go on along the axis
     */
    public int readAfter(long[] point, int axis, int count, int solves, long ahead, long[] into) {
        if (cells == null || !cells.isDense() || cells.box().index(point) < 0) {
            return 0;
        }
        int known = cells().readAfter(point, axis, 0, count, into);
        if (known < solves && axis == shape.plainAxes() - 1 && shape.fillsBox() && !hasLoops) {
            makeRoomAfter(point, axis, solves, ahead);
            sweeper.sweepAlong(
                    point, known + 1, (int) Math.min(solves, cells().box().high(axis) - point[axis]) - known);
            known = cells().readAfter(point, axis, known, count, into);
        }
        budget.spend(8 + known / 4);
        return known;
    }

    /** Once the end of a run of questions is in sight, the box grows to just that, and so is not copied again. */
    private void makeRoomAfter(long[] point, int axis, int needed, long ahead) {
        Box box = cells().box();
        if (point[axis] + needed > box.high(axis)) {
            // The ends of a triangle's rows are all in sight, each a step beyond the last.
            boolean isInSight = ahead / FURTHEST_LEAP <= box.extent(axis)
                    && point[axis] + ahead <= Box.NEAR
                    && point[axis] + ahead - box.high(axis) >= box.extent(axis) / 2;
            long[] end = point.clone();
            end[axis] += isInSight ? ahead : needed;
            coverDensely(isInSight ? around(end) : box.grownOver(around(end)));
        }
    }

    /**
     * Starts a new game in the same memory, if that is worth clearing.
     *
     * @param firstChanged the games agree on every point whose first coordinate is less
     */
    public void restart(long firstChanged) {
        if (cells != null && !isWellUsed(cells)) {
            dropCells();
        }
        recursion.rays.forget(false);
        sweeper.noteNewGame(cells == null ? Long.MIN_VALUE : cells.forgetFrom(firstChanged));
    }

    /** Hands over the current game's cells, and goes on with a game that was handed over before, or a new one. */
    public @Nullable CellTable exchange(@Nullable CellTable next) {
        CellTable old = cells;
        CellTable fresh = next == null && old != null && isWellUsed(old)
                ? new CellTable(
                        old.box(), shape.type(), Math.min(old.solved, old.box().volume()), budget)
                : next;
        letGo();
        if (fresh != null) {
            use(fresh, false);
        }
        return old;
    }

    private static boolean isWellUsed(CellTable table) {
        return table.bytes() <= BYTES_WORTH_CLEARING * (table.solved + 8);
    }

    private void letGo() {
        cells = null;
        kernel.detach();
        recursion.rays.detach();
        sweeper.noteNewGame(Long.MIN_VALUE);
    }

    /** How much memory the current game's cells take. */
    public long bytes() {
        return cells == null ? 0 : cells.bytes();
    }

    /** Forgets the current game, and gives its memory back. */
    public void clear() {
        loops.clear();
        dropCells();
    }

    private void dropCells() {
        if (cells != null) {
            cells.release();
        }
        letGo();
    }

    /** Says that plain search has spent what {@link Declined#amount} asked for, so the box was not too large. */
    public void notePatience() {
        loops.justifyLastBox();
    }

    CellTable cells() {
        return Objects.requireNonNull(cells);
    }

    long valueOf(long[] point) {
        long index = cells().box().index(point);
        return index < 0 ? shape.type().unknown() : cells().get(index);
    }

    /** Makes the cells an array that covers this box, and says whether there was room. */
    boolean coverDensely(Box box) {
        if (cells().covers(box)) {
            return true;
        }
        Box both = cells().box().union(box);
        if (!CellTable.fitsArray(both, shape.type(), budget)) {
            return false;
        }
        use(cells().movedTo(checked(both), both.volume()), true);
        return true;
    }

    /** Replaces the cells by an empty array over just this box. */
    void startOver(Box box) {
        checked(box);
        dropCells();
        use(new CellTable(box, shape.type(), box.volume(), budget), false);
    }

    private long search(long[] point) {
        CellTable table = cells();
        table.noteWritingAnywhere();
        long fuel = sweeper.fuel();
        recursion.fuel = fuel;
        recursion.escape = null;
        recursion.isTooDeep = false;
        long value = kernel.search(point, table.box().index(point), 0);
        table.solved += fuel - recursion.fuel;
        sweeper.noteSearched(fuel - recursion.fuel);
        return value;
    }

    private long afterPause(long[] root) {
        // The points at which one line of play was cut, each reached from the one below it.
        Deque<long[]> line = new ArrayDeque<>();
        Set<LongBuffer> onLine = new HashSet<>();
        line.push(root);
        int longest = (budget.isLimited() ? LONGEST_LIMITED_LINE : LONGEST_LINE) / Recursion.RESUMED;
        while (true) {
            if (recursion.isTooDeep) {
                line.push(cells().box().point(recursion.halfway, new long[root.length]));
                if (!onLine.add(LongBuffer.wrap(line.element()))) {
                    hasLoops = true;
                    return loops.solve(root);
                }
            }
            if (recursion.escape != null) {
                grow(recursion.escape);
            }
            growIfFull();
            boolean isTooLong = line.size() > longest;
            if (sweeper.sweepIfDue(isTooLong)) {
                return valueOf(root);
            }
            if (isTooLong) {
                throw new Declined(Declined.Reason.UNSUITED);
            }
            while (valueOf(line.element()) != shape.type().unknown() || search(line.element()) != Kernel.PAUSED) {
                onLine.remove(LongBuffer.wrap(line.pop()));
                if (line.isEmpty()) {
                    return valueOf(root);
                }
            }
        }
    }

    private void growIfFull() {
        HashedCells hashed = cells().hashed();
        if (hashed != null && hashed.isFull()) {
            use(cells().movedTo(cells().box(), 1), true);
        }
    }

    private void grow(long[] point) {
        use(cells().movedTo(checked(cells().box().grownOver(around(point))), 1), true);
    }

    private Box around(long[] point) {
        long[] low = point.clone();
        long[] high = point.clone();
        if (shape.endsInTurn()) {
            low[low.length - 1] = 0;
            high[high.length - 1] = 1;
        }
        return checked(new Box(low, high));
    }

    private Box checked(Box box) {
        for (int axis = 0; axis < box.axes(); axis++) {
            shape.check(axis, box.low(axis));
            shape.check(axis, box.high(axis));
        }
        return box;
    }

    private void use(CellTable next, boolean isSameGame) {
        cells = next;
        recursion.rays.attach(next, isSameGame);
        kernel.attach(next, recursion);
    }
}
