package dev.umpire.rules.play;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.Option;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.bruteforce.Solver;
import dev.umpire.rules.runtime.Encoding;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * How many moves are left in a won or lost position, if the winner hurries and the loser stalls.
 *
 * <p>Only the moves that keep the winner matter. The positions that they reach are gathered first, and then settled from
 * the nearest end outwards, so that loops do no harm. What is settled is kept for later questions.
 */
final class Remoteness {
    private static final int BYTES_A_POSITION = 160;
    private static final int BYTES_A_MOVE = 8;
    private static final int STEPS_A_MOVE = 30;

    private final Solver solver;
    private final Encoding encoding;
    private final Budget budget;
    private final Map<LongBuffer, Stage> settled = new HashMap<>();
    private long reserved;

    /** A position on some line of best play. */
    private static final class Stage {
        final long[] row;
        final boolean moverWins;
        List<Stage> before = new ArrayList<>();

        /** How many more of its moves must be settled before it is: one for the winner, and all for the loser. */
        int awaited;

        long left;

        Stage(long[] row, boolean moverWins) {
            this.row = row;
            this.moverWins = moverWins;
        }
    }

    Remoteness(Solver solver, Encoding encoding, Budget budget) {
        this.solver = solver;
        this.encoding = encoding;
        this.budget = budget;
    }

    /** Whether this serves the game of that solver. */
    boolean isOf(Solver other) {
        return solver == other;
    }

    /** The position must not be drawn. */
    long of(long[] row) {
        Stage known = settled.get(LongBuffer.wrap(row));
        return known != null ? known.left : settle(new Stage(row, solver.outcome(row) == Outcome.WIN));
    }

    /** The line that lasts just that long. Of equally good moves it takes the first. */
    BestPlay line(long[] start) {
        List<BestPlay.Turn> turns = new ArrayList<>();
        long[] row = start;
        for (long left = of(start); left > 0; left--) {
            if (turns.size() == BestPlay.LONGEST) {
                return new BestPlay(turns, BestPlay.End.GOES_ON, 0);
            }
            Stage stage = Objects.requireNonNull(settled.get(LongBuffer.wrap(row)));
            Option best = solver.options(row).stream()
                    .filter(option -> {
                        Stage next = settled.get(LongBuffer.wrap(after(option)));
                        return next != null
                                && next.left == stage.left - 1
                                && next.moverWins == winsAfter(stage, option);
                    })
                    .findFirst()
                    .orElseThrow();
            turns.add(new BestPlay.Turn(row, best));
            row = after(best);
        }
        return new BestPlay(turns, BestPlay.from(solver, row).end(), 0);
    }

    private long settle(Stage start) {
        Map<LongBuffer, Stage> found = new HashMap<>(Map.of(LongBuffer.wrap(start.row), start));
        Queue<Stage> ready = new PriorityQueue<>(Comparator.comparingLong(stage -> stage.left));
        gather(start, found, ready);
        while (!ready.isEmpty()) {
            Stage stage = ready.remove();
            for (Stage earlier : stage.before) {
                if (--earlier.awaited == 0) {
                    earlier.left = stage.left + 1;
                    ready.add(earlier);
                }
            }
            stage.before = List.of();
        }
        settled.putAll(found);
        return start.left;
    }

    private void gather(Stage start, Map<LongBuffer, Stage> found, Queue<Stage> ready) {
        Deque<Stage> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Stage stage = waiting.pop();
            List<Option> options = solver.options(stage.row);
            reserve(BYTES_A_POSITION + (long) Long.BYTES * stage.row.length + (long) BYTES_A_MOVE * options.size());
            stage.awaited = stage.moverWins ? 1 : options.size();
            if (options.isEmpty()) {
                ready.add(stage);
            }
            for (Option option : options) {
                budget.spend(STEPS_A_MOVE);
                long[] row = after(option);
                boolean wins = winsAfter(stage, option);
                if (solver.outcome(row) != (wins ? Outcome.WIN : Outcome.LOSS)) {
                    continue;
                }
                var key = LongBuffer.wrap(row);
                Stage next = found.get(key);
                if (next == null) {
                    next = new Stage(row, wins);
                    found.put(key, next);
                    Stage known = settled.get(key);
                    next.left = known == null ? 0 : known.left;
                    (known == null ? waiting : ready).add(next);
                }
                next.before.add(stage);
            }
        }
    }

    /** The position that a move leaves, past any forced pass. */
    private long[] after(Option option) {
        long[] row = option.position();
        return encoding.isPass(row) ? solver.options(row).get(0).position() : row;
    }

    /** Whether the player to move after this move is the one who wins at that stage. */
    private boolean winsAfter(Stage stage, Option option) {
        return stage.moverWins == encoding.isPass(option.position());
    }

    private void reserve(long bytes) {
        budget.reserve(bytes);
        reserved += bytes;
    }

    /** Gives the memory back. */
    void clear() {
        settled.clear();
        budget.release(reserved);
        reserved = 0;
    }
}
