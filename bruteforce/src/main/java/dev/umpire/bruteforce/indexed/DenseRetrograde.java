package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;
import java.util.Optional;

/**
 * Retrograde analysis of every cell of a box. A cell is <em>open</em> if it has a move out of the box or its rules have
 * an error there. Wins and losses that follow without those are sound. A cell is drawn only if no line of undecided
 * cells leads from it to an open one; the others stay unknown.
 */
final class DenseRetrograde {
    // A cell's state is one of these, or else how many of its moves are not yet known to lose.
    // Once every move is listed, 0 is a loss too.
    private static final short LOST = -1;
    private static final short WON = -2;
    private static final short DRAWN = -3;
    private static final short UNSURE = -4;

    // What listing some rules' moves gave: their count, with this bit if one leaves the box; or an error, which has it
    // too.
    private static final int ESCAPES = 1 << 30;
    private static final int FAILED = -1;

    /** A wave is put in order, so that its cells share lines of the cache, if it has more than one in this many cells. */
    private static final int CELLS_WORTH_ORDERING = 512;

    /** Loops over cells are cut into calls of this many, since the JIT compiler does better with a call than within a loop. */
    private static final int BATCH = 256;

    private static final int LONGEST_RUN = 1 << 12;

    private static final int BYTES_A_CELL = 8;

    private final Kernel kernel;
    private final Budget budget;
    private final int inner;
    private final Successors moves;
    private final RuleGroup[] groups;

    /** The decided cells whose predecessors have not heard of it yet. */
    private final CellStack lost;

    private final CellStack won;
    private final CellStack open;
    private short[] states = {};
    private Optional<Box> escapes = Optional.empty();
    private long errors;

    DenseRetrograde(Kernel kernel, Kernel.Shape shape, Budget budget) {
        this.kernel = kernel;
        this.budget = budget;
        inner = shape.plainAxes() - 1;
        moves = new Successors(budget);
        groups = RuleGroup.of(kernel, shape, budget).toArray(new RuleGroup[0]);
        lost = new CellStack(budget);
        won = new CellStack(budget);
        open = new CellStack(budget);
    }

    static boolean fits(Box box, Budget budget) {
        return box.volume() < 1 << 30 && budget.hasRoomFor(BYTES_A_CELL * box.volume());
    }

    /** The least box that holds the points outside to which the last analysis found moves. */
    Optional<Box> escapes() {
        return escapes;
    }

    /** Whether the last analysis gave up because the rules mean nothing in much of its box. */
    boolean metManyErrors() {
        return errors > 64 + states.length / 32;
    }

    /** Writes what follows within the box into its cells, which are dense. */
    void solve(CellTable cells) {
        Box box = cells.box();
        reset(box);
        findEndings(box);
        for (RuleGroup group : groups) {
            if (!metManyErrors()) {
                link(group, box);
            }
        }
        if (metManyErrors()) {
            return;
        }
        findStuck();
        passBack();
        spreadDoubt();
        write(cells);
    }

    void clear() {
        for (RuleGroup group : groups) {
            group.predecessors.clear();
        }
        lost.release();
        won.release();
        open.release();
        budget.release((long) Short.BYTES * states.length);
        states = new short[0];
    }

    private void reset(Box box) {
        if (states.length != box.volume()) {
            clear();
            budget.reserve(Short.BYTES * box.volume());
            states = new short[(int) box.volume()];
        }
        for (RuleGroup group : groups) {
            group.reset(box);
        }
        lost.size = 0;
        won.size = 0;
        open.size = 0;
        escapes = Optional.empty();
        errors = 0;
    }

    private void findEndings(Box box) {
        Arrays.fill(states, (short) 0);
        long[] point = new long[box.axes()];
        int row = (int) (box.extent(inner) * box.stride(inner));
        for (int cell = 0; cell < states.length && !metManyErrors(); ) {
            int end = Math.min(cell + LONGEST_RUN, (cell / row + 1) * row);
            cell = findEndings(box.point(cell, point), cell, end);
        }
    }

    /** Goes along a row, and returns the cell at which to go on. */
    private int findEndings(long[] point, int from, int to) {
        int cell = from;
        int turns = point.length - inner;
        try {
            for (; cell < to; cell++) {
                long ending = kernel.ending(point);
                if (ending != Kernel.PAUSED) {
                    end(cell, ending);
                }
                if (turns == 1 || (point[inner + 1] ^= 1) == 0) {
                    point[inner]++;
                }
            }
            return to;
        } catch (RuntimeException thrown) {
            kernel.allowFor(thrown, budget);
            count(cell, FAILED);
            return cell + 1;
        }
    }

    private void link(RuleGroup group, Box box) {
        long[] point = box.point(0, new long[box.axes()]);
        if (group.views() == states.length) {
            for (int cell = 0; cell < states.length && (errors == 0 || !metManyErrors()); cell++) {
                if (states[cell] >= 0) {
                    count(cell, list(group, cell, point));
                }
                group.advance(point, box);
            }
            return;
        }
        int[] listed = new int[group.views()];
        for (int view = 0; view < listed.length; view++) {
            listed[view] = list(group, group.cellOf(view), point);
            group.advance(point, box);
        }
        budget.spend(states.length);
        int turns = box.axes() - inner;
        int stride = group.cellOf(turns);
        if (stride == turns) {
            for (int cell = 0; cell < states.length; cell += listed.length) {
                count(cell, listed.length, listed, 0, -1);
            }
        } else {
            for (int cell = 0; cell < states.length; cell += stride) {
                count(cell, stride, listed, group.viewOf(cell), turns - 1);
            }
        }
    }

    /** Counts a run of cells, of which the i-th has the view {@code first + (i & mask)}. */
    private void count(int start, int length, int[] listed, int first, int mask) {
        short[] all = states;
        for (int i = 0; i < length; i++) {
            int more = listed[first + (i & mask)];
            int sum = all[start + i] + more;
            if (((more | sum | all[start + i]) & ~(Short.MAX_VALUE >> 1)) == 0) {
                all[start + i] = (short) sum;
            } else {
                count(start + i, more);
            }
        }
    }

    private int list(RuleGroup group, int cell, long[] point) {
        moves.clear();
        try {
            kernel.list(point, cell, group.rules, moves);
        } catch (RuntimeException thrown) {
            kernel.allowFor(thrown, budget);
            return FAILED;
        }
        budget.spend(8 + 5L * moves.count);
        for (int i = 0; i < moves.count; i++) {
            group.add(cell, (int) moves.inside[i]);
        }
        if (moves.outside.isEmpty()) {
            return moves.count;
        }
        moves.outside.forEach(this::noteEscape);
        return (moves.count + 1) | ESCAPES;
    }

    /** Adds what was listed to a cell at which play goes on. */
    private void count(int cell, int listed) {
        int state = states[cell];
        if (state < 0) {
            return;
        }
        if (listed == FAILED) {
            errors++;
            states[cell] = UNSURE;
        } else if (state + (listed & ~ESCAPES) < Short.MAX_VALUE) {
            states[cell] = (short) (state + (listed & ~ESCAPES));
        } else {
            throw new Declined(Declined.Reason.UNSUITED);
        }
        if ((listed & ESCAPES) != 0) {
            open.push(cell);
        }
    }

    private void noteEscape(long[] point) {
        if (escapes.isEmpty() || escapes.get().index(point) < 0) {
            var alone = new Box(point, point);
            escapes = Optional.of(escapes.map(alone::union).orElse(alone));
        }
    }

    private void findStuck() {
        for (int cell = 0; cell < states.length; cell++) {
            if (states[cell] == 0) {
                end(cell, kernel.whenStuck());
            }
        }
    }

    private void end(int cell, long outcome) {
        states[cell] = outcome == CellType.DRAW ? DRAWN : outcome == CellType.WIN ? WON : LOST;
        if (outcome != CellType.DRAW) {
            (outcome == CellType.WIN ? won : lost).push(cell);
        }
    }

    /** In waves, so that the next cells are known early and their misses of the cache overlap. */
    private void passBack() {
        while (lost.size + won.size > 0) {
            passBack(lost, won);
            passBack(won, lost);
        }
    }

    private void passBack(CellStack wave, CellStack next) {
        if (wave.size > states.length / CELLS_WORTH_ORDERING) {
            wave.order(states.length);
        }
        for (int from = 0; from < wave.size; from += BATCH) {
            int to = Math.min(wave.size, from + BATCH);
            budget.spend(16L * (to - from));
            for (RuleGroup group : groups) {
                passBack(wave.cells, from, to, group, next);
            }
        }
        wave.size = 0;
    }

    /** No branch depends on a predecessor's state, since it would often be mispredicted. */
    private void passBack(int[] cells, int from, int to, RuleGroup group, CellStack next) {
        Predecessors links = group.predecessors;
        short[] all = states;
        boolean areLost = next == won;
        int[] decided = next.cells;
        int size = next.size;
        for (int i = from; i < to; i++) {
            int cell = cells[i];
            for (int link = group.firstLink(cell); link != Predecessors.NONE; link = links.next(link)) {
                if (size == decided.length) {
                    decided = next.grow();
                }
                int source = cell + links.distance(link);
                int state = all[source];
                int isUndecided = -state >>> 31;
                decided[size] = source;
                if (areLost) {
                    all[source] = (short) (state + ((WON - state) & -isUndecided));
                    size += isUndecided;
                } else {
                    all[source] = (short) (state - isUndecided);
                    size += isUndecided & ((state - 2) >>> 31);
                }
            }
        }
        next.size = size;
    }

    private void spreadDoubt() {
        while (open.size > 0) {
            int cell = open.cells[--open.size];
            if (states[cell] > 0 || states[cell] == UNSURE) {
                budget.spend(4);
                states[cell] = UNSURE;
                for (RuleGroup group : groups) {
                    spreadDoubt(cell, group);
                }
            }
        }
    }

    private void spreadDoubt(int cell, RuleGroup group) {
        Predecessors links = group.predecessors;
        for (int link = group.firstLink(cell); link != Predecessors.NONE; link = links.next(link)) {
            int source = cell + links.distance(link);
            if (states[source] > 0) {
                states[source] = UNSURE;
                open.push(source);
            }
        }
    }

    private void write(CellTable cells) {
        cells.noteWritingAnywhere();
        byte[] values = (byte[]) cells.array();
        for (int cell = 0; cell < states.length; cell++) {
            short state = states[cell];
            if (state != UNSURE) {
                values[cell] = (byte)
                        (state == LOST || state == 0 ? CellType.LOSS : state == WON ? CellType.WIN : CellType.DRAW);
            }
        }
        cells.solved = states.length;
    }
}
