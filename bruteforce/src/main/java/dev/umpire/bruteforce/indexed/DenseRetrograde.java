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
    private static final short LOST = -1;
    private static final short WON = -2;
    private static final short DRAWN = -3;
    private static final short UNSURE = -4;

    /** A wave is put in order if it has more than one in this many cells. */
    private static final int CELLS_WORTH_ORDERING = 512;

    private static final int BYTES_A_CELL = 8;
    private static final int STEPS_AN_ERROR = 400;

    private final Kernel kernel;
    private final Budget budget;
    private final Successors moves;
    private final Predecessors predecessors;
    private CellStack decided = new CellStack();
    private CellStack wave = new CellStack();
    private final CellStack open = new CellStack();
    private short[] states = {};
    private Optional<Box> escapes = Optional.empty();
    private long errors;

    DenseRetrograde(Kernel kernel, Budget budget) {
        this.kernel = kernel;
        this.budget = budget;
        moves = new Successors(budget);
        predecessors = new Predecessors(budget);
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
        reset((int) box.volume());
        long[] point = box.point(0, new long[box.axes()]);
        for (int cell = 0; cell < states.length; cell++) {
            link(cell, point);
            if (errors > 0 && metManyErrors()) {
                return;
            }
            for (int axis = point.length - 1; axis >= 0 && ++point[axis] > box.high(axis); axis--) {
                point[axis] = box.low(axis);
            }
        }
        passBack();
        spreadDoubt();
        byte[] values = (byte[]) cells.array();
        for (int cell = 0; cell < states.length; cell++) {
            short state = states[cell];
            if (state != UNSURE) {
                values[cell] = (byte) (state == LOST ? CellType.LOSS : state == WON ? CellType.WIN : CellType.DRAW);
            }
        }
        cells.solved = states.length;
    }

    void clear() {
        predecessors.clear();
        decided.release();
        wave.release();
        open.release();
        budget.release((long) Short.BYTES * states.length);
        states = new short[0];
    }

    private void reset(int volume) {
        if (states.length != volume) {
            clear();
            budget.reserve((long) Short.BYTES * volume);
            states = new short[volume];
        }
        predecessors.reset(volume);
        decided.size = 0;
        open.size = 0;
        escapes = Optional.empty();
        errors = 0;
    }

    private void link(int cell, long[] point) {
        moves.clear();
        long ending;
        try {
            ending = kernel.list(point, cell, moves);
        } catch (RuntimeException thrown) {
            if (!kernel.isRuleError(thrown)) {
                throw thrown;
            }
            budget.spend(STEPS_AN_ERROR);
            errors++;
            states[cell] = 1;
            open.push(cell);
            return;
        }
        int count = moves.count;
        budget.spend(12 + 5L * count);
        if (count >= Short.MAX_VALUE) {
            throw new Declined(Declined.Reason.UNSUITED);
        }
        long[] targets = moves.inside;
        for (int i = 0; i < count; i++) {
            predecessors.add(cell, (int) targets[i]);
        }
        if (!moves.outside.isEmpty()) {
            count++;
            open.push(cell);
            moves.outside.forEach(this::noteEscape);
        }
        states[cell] = (short) count;
        if (count == 0) {
            long outcome = ending == Kernel.PAUSED ? kernel.whenStuck() : ending;
            if (outcome == CellType.DRAW) {
                states[cell] = DRAWN;
            } else {
                decide(cell, outcome == CellType.WIN ? WON : LOST);
            }
        }
    }

    private void noteEscape(long[] point) {
        if (escapes.isEmpty() || escapes.get().index(point) < 0) {
            var alone = new Box(point, point);
            escapes = Optional.of(escapes.map(alone::union).orElse(alone));
        }
    }

    /** In waves, so that the next cells are known early and their misses of the cache overlap. */
    private void passBack() {
        while (decided.size > 0) {
            CellStack next = decided;
            decided = wave;
            decided.size = 0;
            wave = next;
            if (next.size > states.length / CELLS_WORTH_ORDERING) {
                order(next);
            }
            for (int i = 0; i < next.size; i++) {
                passBack(next.cells[i]);
            }
        }
    }

    /** Cells in ascending order share their lines of the cache. */
    private void order(CellStack cells) {
        long[] bits = new long[states.length / Long.SIZE + 1];
        for (int i = 0; i < cells.size; i++) {
            bits[cells.cells[i] >>> 6] |= 1L << cells.cells[i];
        }
        cells.size = 0;
        for (int word = 0; word < bits.length; word++) {
            for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                cells.cells[cells.size++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
    }

    private void passBack(int cell) {
        budget.spend(16);
        boolean isLost = states[cell] == LOST;
        for (int link = predecessors.first(cell); link != Predecessors.NONE; link = predecessors.next(link)) {
            int source = predecessors.source(cell, link);
            if (states[source] > 0 && (isLost || --states[source] == 0)) {
                decide(source, isLost ? WON : LOST);
            }
        }
    }

    private void decide(int cell, short state) {
        states[cell] = state;
        decided.push(cell);
    }

    private void spreadDoubt() {
        while (open.size > 0) {
            int cell = open.cells[--open.size];
            if (states[cell] > 0) {
                budget.spend(4);
                states[cell] = UNSURE;
                for (int link = predecessors.first(cell); link != Predecessors.NONE; link = predecessors.next(link)) {
                    open.push(predecessors.source(cell, link));
                }
            }
        }
    }

    private final class CellStack {
        private int[] cells = {};
        private int size;

        void push(int cell) {
            if (size == cells.length) {
                int more = size / 2 + 16;
                budget.reserve((long) Integer.BYTES * more);
                cells = Arrays.copyOf(cells, Math.addExact(size, more));
            }
            cells[size++] = cell;
        }

        void release() {
            budget.release((long) Integer.BYTES * cells.length);
            cells = new int[0];
        }
    }
}
