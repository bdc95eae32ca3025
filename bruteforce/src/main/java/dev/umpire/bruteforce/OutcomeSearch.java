package dev.umpire.bruteforce;

/** Minimax over win, draw and loss, which stops at the first winning move. */
final class OutcomeSearch extends Search {
    static final int LOSS = 0;
    static final int DRAW = 1;
    static final int WIN = 2;

    private static final int NO_MOVE = -1;

    private int best;

    OutcomeSearch(Game game, Allowance memory) {
        super(game, memory);
    }

    static int valueOf(Outcome outcome) {
        return outcome == Outcome.WIN ? WIN : outcome == Outcome.LOSS ? LOSS : DRAW;
    }

    static Outcome outcomeOf(int value) {
        return value == WIN ? Outcome.WIN : value == LOSS ? Outcome.LOSS : Outcome.DRAW;
    }

    /** The value of a position with no move and no ending. */
    static int whenStuck(Game game) {
        return game.convention() == Convention.MISERE ? WIN : LOSS;
    }

    /** As {@link #solve}, but a loop is handed to retrograde analysis. */
    int solveWithLoops(long[] root, int length) {
        try {
            return (int) solve(root, length);
        } catch (LoopFound loop) {
            try (var analysis = new Retrograde(game, table, memory.budget)) {
                return analysis.solve(root, length);
            }
        }
    }

    @Override
    public boolean to(long first) {
        int next = table.near(first);
        return next >= 0 ? see(next) : super.to(first);
    }

    @Override
    public boolean to(long first, long second) {
        int next = table.near(first, second);
        return next >= 0 ? see(next) : super.to(first, second);
    }

    @Override
    public boolean to(long first, long second, long third) {
        int next = table.near(first, second, third);
        return next >= 0 ? see(next) : super.to(first, second, third);
    }

    @Override
    public boolean to(long[] next, int length) {
        long value = table.get(next, length);
        if (value > PositionTable.OPEN) {
            return see((int) value);
        }
        best = Math.max(best, LOSS);
        return postpone(next, length, 0);
    }

    /** Counts a move to a position of this value, and returns whether it wins. */
    private boolean see(int next) {
        if (WIN - next > best) {
            best = WIN - next;
        }
        return next == LOSS;
    }

    @Override
    public void end(Outcome outcome) {
        best = valueOf(outcome);
    }

    @Override
    void beginScan() {
        best = NO_MOVE;
    }

    @Override
    long endScan() {
        return best == NO_MOVE ? whenStuck(game) : best;
    }

    @Override
    boolean combines() {
        return true;
    }

    @Override
    long combine(long soFar, long next, long gain) {
        return Math.max(soFar, WIN - next);
    }

    @Override
    boolean isDecisive(long value) {
        return value == WIN;
    }
}
