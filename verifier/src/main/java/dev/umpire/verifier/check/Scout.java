package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.play.AnyOrder;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.FileClaim;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/**
 * A walk in size order that goes on, part of the time, beside a search in any order. With caps set too high that search
 * might never come to a small counterexample, and it cannot say how far it has got. The scout can, and it calls the
 * search off at a false case. Its timing changes no verdict of a run that is not stopped.
 */
final class Scout implements AutoCloseable {
    /** Most searches are over by then. */
    private static final long FIRST_REST = TimeUnit.MILLISECONDS.toNanos(1500);

    private static final long STEPS_BETWEEN_RESTS = 1 << 22;
    private static final int MEMORY_SHARES = 4;

    private final CaseWalk walk;
    private final Budget budget;
    private final FutureTask<Boolean> task;
    private final Thread thread;

    /** It rests this many times as long as it works. */
    private final int restRatio;

    private long workingSince;
    private long nextRest;

    /** Starts at once. */
    Scout(Arena arena, FileClaim claim, Caps caps, AnyOrder search) {
        Arena own = arena.twin(MEMORY_SHARES);
        budget = own.budget();
        walk = new CaseWalk(own, claim, new Clipping(caps));
        restRatio = search.isShared() ? 9 : 3;
        task = new FutureTask<>(() -> scout(search), true);
        thread = DeepStack.thread(task);
        thread.start();
    }

    CaseWalk walk() {
        return walk;
    }

    @Override
    public void close() {
        thread.interrupt();
        DeepStack.await(task, () -> {});
    }

    private void scout(AnyOrder search) {
        try {
            rest(FIRST_REST);
            if (walk.findsFalseCase(this::restIfDue)) {
                search.abandon();
            }
        } catch (EvaluationError error) {
            search.abandon();
        } catch (LimitReached limit) {
            walk.close();
        }
    }

    private void restIfDue() {
        if (budget.steps() >= nextRest) {
            rest(restRatio * (System.nanoTime() - workingSince));
        }
    }

    private void rest(long nanoseconds) {
        try {
            TimeUnit.NANOSECONDS.sleep(nanoseconds);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        StopSignal.check();
        workingSince = System.nanoTime();
        nextRest = budget.steps() + STEPS_BETWEEN_RESTS;
    }
}
