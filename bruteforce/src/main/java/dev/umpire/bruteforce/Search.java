package dev.umpire.bruteforce;

/**
 * Memoised depth-first search without recursion. A subclass says what a move is worth.
 *
 * <p>A <em>scan</em> lists a position's moves against the table and sets the unsolved ones aside, up to a batch. Once
 * those are solved, the scan is repeated, if need be, with a larger batch. Growing batches keep both the rescans and
 * the positions set aside in proportion to the positions solved.
 */
abstract class Search extends Moves {
    private static final int FIRST_BATCH = 4;
    private static final int LARGEST_BATCH = 1 << 22;
    /** In place of a batch size: the scan saw every move, and need not be repeated. */
    private static final int COMPLETE = 0;

    private static final int STEPS_A_SCAN = 24;

    final Game game;
    final PositionTable table;
    final Allowance memory;
    private final SearchStack stack;
    private long[] current = {};
    private int currentLength;
    /** How many more positions this scan may set aside. */
    private int room;

    private boolean truncated;
    /** Whether the current position is neither solved nor a frame, though it may be marked open. */
    private boolean scanning;

    Search(Game game, Allowance memory) {
        this.game = game;
        this.memory = memory;
        table = new PositionTable(game.width(), memory);
        stack = new SearchStack(memory);
    }

    /** Forgets the last scan. */
    abstract void beginScan();

    /** The value of the position scanned, going by its solved moves alone. */
    abstract long endScan();

    /** Whether values combine one at a time, through {@link #combine}, or need a scan that sees them all. */
    abstract boolean combines();

    /** The value of a position once one more of its moves is solved. */
    abstract long combine(long best, long next, long gain);

    /** Whether no other move could change this value. */
    boolean isDecisive(long best) {
        return false;
    }

    /** Sets an unsolved position aside, and returns whether the batch is full. */
    final boolean postpone(long[] next, int length, long gain) {
        if (room == 0) {
            truncated = true;
        } else {
            room--;
            stack.add(next, length, gain);
        }
        return truncated;
    }

    /** The value of a position; throws {@link LoopFound} if it waits on itself. */
    final long solve(long[] root, int length) {
        long known = table.get(root, length);
        if (known != PositionTable.UNKNOWN) {
            return known;
        }
        stack.clear();
        scanning = false;
        stack.add(root, length, 0);
        try {
            return run();
        } catch (RuntimeException | Error stop) {
            if (stop instanceof LimitReached limit) {
                limit.setTrail(stack.trail());
            }
            unwind();
            throw stop;
        }
    }

    private long run() {
        load(0);
        long value = scan(FIRST_BATCH);
        while (stack.depth() > 0) {
            if (value != PositionTable.UNKNOWN) {
                stack.advance(combine(stack.best(), value, stack.gainAtCursor()));
            }
            long best = stack.best();
            if (stack.cursor() < stack.top() && !isDecisive(best)) {
                value = visit(stack.cursor());
            } else {
                int batch = stack.batch();
                load(stack.pop());
                value = batch == COMPLETE || isDecisive(best) ? store(best) : scan(Math.min(4 * batch, LARGEST_BATCH));
            }
        }
        return value;
    }

    private long visit(int entry) {
        load(entry);
        long known = table.get(current, currentLength);
        if (known == PositionTable.OPEN) {
            throw new LoopFound(stack.copy(entry), stack.copy(stack.entryOf(stack.depth() - 1)));
        }
        return known == PositionTable.UNKNOWN ? scan(FIRST_BATCH) : known;
    }

    /** Solves the current position, or makes it a frame and returns UNKNOWN. */
    private long scan(int batch) {
        scanning = true;
        memory.budget.spend(STEPS_A_SCAN + currentLength);
        int first = stack.top();
        room = batch;
        truncated = false;
        beginScan();
        game.moves(current, this);
        long best = endScan();
        if (room == batch || isDecisive(best)) {
            stack.truncate(first);
            return store(best);
        }
        table.put(current, currentLength, PositionTable.OPEN);
        stack.push(first, combines() && !truncated ? COMPLETE : batch, best);
        scanning = false;
        return PositionTable.UNKNOWN;
    }

    private long store(long value) {
        scanning = true;
        table.put(current, currentLength, value);
        scanning = false;
        return value;
    }

    private void load(int entry) {
        int length = stack.length(entry);
        if (length > current.length) {
            current = memory.grow(current, length);
        }
        currentLength = length;
        stack.read(entry, current);
    }

    /** Leaves no position marked open, so that the table can be used again. */
    private void unwind() {
        if (scanning) {
            table.forget(current, currentLength);
        }
        while (stack.depth() > 0) {
            load(stack.pop());
            table.forget(current, currentLength);
        }
    }
}
