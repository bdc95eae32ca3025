package dev.umpire.rules.play;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.indexed.CellTable;
import dev.umpire.bruteforce.indexed.Declined;
import dev.umpire.bruteforce.indexed.IndexedSolver;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.CompiledKernel;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.runtime.Question;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One kernel, and the games that it has played: one for each set of constants. Most claims finish with one game before
 * they go on to the next, so each is solved in the memory of the last. Games are kept only once dropping has been
 * regretted, and each regret makes room for more.
 */
final class IndexedGames {
    /** A game that took fewer steps is solved again sooner than it is looked up. */
    private static final int CHEAP = 500;

    private static final int REMEMBERED = 1 << 16;
    private static final int BYTES_A_GAME = 512;
    private static final int STEPS_TO_SWITCH = 10;

    private record Kept(Question game, CellTable cells) {}

    final CompiledKernel kernel;
    final KernelPlan plan;
    private final Coding[] codings;

    /** The first axis of each position variable, by its slot. */
    private final int[] axes;

    private final @Nullable Coding total;
    private final IndexedSolver solver;
    private final Budget budget;
    private final long[] point;

    /** By the hash of their constants, the least recently used first. */
    private final Map<Long, Kept> kept = new LinkedHashMap<>();

    /** The hashes of some of the games that were dropped, each in the slot that it chooses. */
    private long[] dropped = {};

    private long room;
    private long keptBytes;
    private boolean isBound;

    /** The steps that the current game has taken. */
    private long cost;

    IndexedGames(CompiledKernel kernel, KernelPlan plan, Budget budget) {
        this.kernel = kernel;
        this.plan = plan;
        this.budget = budget;
        codings = plan.codings().toArray(new Coding[0]);
        axes = new int[codings.length];
        plan.codings().forEach(coding -> axes[coding.slot()] = coding.axis());
        total = plan.total().orElse(null);
        solver = new IndexedSolver(kernel, plan.shape(), budget);
        point = new long[plan.shape().axes()];
        kernel.lines = this::readAfter;
    }

    /** Throws {@link Declined}, or an error of the rules. */
    long solve(Question question) {
        kernel.locate(question, point);
        long firstChanged = isBound ? kernel.firstChange(kernel.game, question) : Long.MIN_VALUE;
        if (firstChanged != CompiledKernel.SAME_GAME || startsAnotherTotal(question)) {
            switchTo(question, firstChanged);
        } else {
            // Equal constants may be other objects, and a peek compares them by identity.
            kernel.game.set(question);
        }
        long before = budget.steps();
        try {
            return solver.solve(point);
        } finally {
            cost += budget.steps() - before;
        }
    }

    /** The value if it is solved, and otherwise {@link Kernel#PAUSED}. */
    long known(Question question) {
        try {
            kernel.locate(question, point);
        } catch (Declined foreign) {
            return Kernel.PAUSED;
        }
        return continues(question) && keepsTotal(question) ? solver.known(point) : Kernel.PAUSED;
    }

    private int readAfter(Question question, int slot, int count, int solves, long ahead, long[] into) {
        if (total != null || !continues(question)) {
            return 0;
        }
        long before = budget.steps();
        try {
            kernel.locate(question, point);
            return solver.readAfter(point, axes[slot], count, solves, ahead, into);
        } catch (Declined | StackOverflowError early) {
            // If the position is asked about, this will be met again and dealt with.
            return 0;
        } catch (LimitReached limit) {
            if (limit.limit() != LimitReached.Limit.EVALUATION) {
                throw limit;
            }
            return 0;
        } finally {
            cost += budget.steps() - before;
        }
    }

    /** Whether this question belongs to the game of the last one. */
    boolean continues(Question question) {
        return isBound && isSameGame(kernel.game, question);
    }

    void notePatience() {
        solver.notePatience();
    }

    void clear() {
        isBound = false;
        solver.clear();
        room = 0;
        evict();
    }

    private boolean isSameGame(Question one, Question other) {
        return kernel.firstChange(one, other) == CompiledKernel.SAME_GAME;
    }

    private boolean keepsTotal(Question question) {
        return total == null || kernel.weights.agrees(point[total.axis()], question.numbers[total.slot()]);
    }

    /** Questions that start from other masks with other totals are better served by an axis for the total. */
    private boolean startsAnotherTotal(Question question) {
        if (total == null || keepsTotal(question)) {
            return false;
        }
        if (!kernel.weights.startsFrom(point[total.axis()])) {
            throw new Declined(Declined.Reason.TOTAL);
        }
        return true;
    }

    private void switchTo(Question question, long firstChanged) {
        if (!kernel.suits(question)) {
            throw new Declined(Declined.Reason.CONSTANT);
        }
        budget.spend(STEPS_TO_SWITCH);
        boolean wasBound = isBound;
        // Until the kernel is bound again, a limit or an error must leave no table that could pass for this game's.
        isBound = false;
        try {
            if (total != null) {
                // Values are good only with the weights that they were solved with, so no game is kept.
                solver.restart(Long.MIN_VALUE);
                kernel.weights.reset(point[total.axis()], question.numbers[total.slot()]);
            } else if (wasBound && cost <= CHEAP && kept.isEmpty()) {
                solver.restart(firstChanged);
                cost = 0;
            } else if (wasBound) {
                leaveFor(question, firstChanged);
            }
            kernel.bind(question);
            isBound = true;
        } finally {
            if (!isBound) {
                solver.clear();
            }
        }
    }

    private void leaveFor(Question question, long firstChanged) {
        long hash = hashOf(kernel.game);
        long nextHash = hashOf(question);
        Kept found = kept.isEmpty() ? null : kept.remove(nextHash);
        CellTable next = null;
        if (found != null) {
            keptBytes -= found.cells().bytes() + BYTES_A_GAME;
            next = found.cells();
            if (!isSameGame(found.game(), question)) {
                next.release();
                next = null;
            }
        } else if (dropped.length > 0 && dropped[slot(nextHash)] == nextHash) {
            room += 2 * (solver.bytes() + BYTES_A_GAME);
        }
        boolean keeps = cost > CHEAP && solver.bytes() + BYTES_A_GAME <= room && !budget.isCrowded();
        if (!keeps && cost > CHEAP) {
            noteDropped(hash);
        }
        if (keeps || next != null) {
            CellTable old = solver.exchange(next);
            if (old != null && keeps && !kept.containsKey(hash)) {
                kept.put(hash, new Kept(kernel.game.copy(), old));
                keptBytes += old.bytes() + BYTES_A_GAME;
                evict();
            } else if (old != null) {
                old.release();
            }
        } else {
            solver.restart(firstChanged);
        }
        cost = next == null ? 0 : CHEAP + 1;
    }

    private long hashOf(Question question) {
        long hash = 1;
        for (Coding coding : codings) {
            hash = (hash + coding.gameHash(question)) * 0xD6E8FEB86659FD93L;
        }
        return hash;
    }

    private void evict() {
        for (Iterator<Map.Entry<Long, Kept>> eldest = kept.entrySet().iterator(); keptBytes > room; eldest.remove()) {
            Map.Entry<Long, Kept> entry = eldest.next();
            keptBytes -= entry.getValue().cells().bytes() + BYTES_A_GAME;
            entry.getValue().cells().release();
            noteDropped(entry.getKey());
        }
    }

    private void noteDropped(long gameHash) {
        dropped = dropped.length > 0 ? dropped : new long[REMEMBERED];
        dropped[slot(gameHash)] = gameHash;
    }

    private static int slot(long gameHash) {
        return (int) (gameHash >>> 40) & (REMEMBERED - 1);
    }
}
