package dev.umpire.rules.play;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.indexed.Declined;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.CompiledKernel;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.runtime.Question;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about one kind of value, by plain search until a kernel is worth compiling and by indexed search
 * from then on. Whatever indexed search cannot answer, every error included, goes back to plain search.
 */
final class Accelerator {
    /** With less effort left than this many warm-ups, compiling would take longer than the rest of the search. */
    private static final int WARM_UPS_LEFT = 1;

    private static final int MOST_PLANS = 16;

    private final Kernels kernels;
    private KernelPlanner planner;
    private final ToLongFunction<Question> plain;
    private final Budget budget;
    private @Nullable IndexedGames games;
    private int plans;

    /** How many more steps plain search may spend before indexed search is tried. */
    private long patience;

    /** The patience after the next failure. It doubles, so that failures cost a bounded share of the whole. */
    private long nextPatience;

    /** What plain search must spend on one game to show that a box is not too large, or 0. */
    private long awaited;

    Accelerator(Kernels kernels, KernelPlanner planner, ToLongFunction<Question> plain, Budget budget) {
        this.kernels = kernels;
        this.planner = planner;
        this.plain = plain;
        this.budget = budget;
        patience = kernels.warmUp;
        nextPatience = kernels.warmUp / 2;
    }

    /** Starts with all that another thread's has learnt. */
    void learnFrom(Accelerator other) {
        planner = other.planner.copy();
        patience = other.patience;
    }

    @Nullable
    CompiledKernel kernel() {
        return games == null ? null : games.kernel;
    }

    /** The value if indexed search has solved it, and otherwise {@link Kernel#PAUSED}. */
    long known(Question question) {
        return games == null ? Kernel.PAUSED : games.known(question);
    }

    long solve(Question question) {
        while (true) {
            long value = patience > 0 ? whilePatient(question) : indexed(question);
            if (value != Kernel.PAUSED) {
                return value;
            }
        }
    }

    boolean isIndexed() {
        return games != null && patience == 0;
    }

    /** Whether indexed search has begun, with a table in which {@link #known} can find a position's moves. */
    boolean canRecall() {
        return games != null
                && isIndexed()
                && games.plan.codings().stream().noneMatch(each -> each.kind() == Coding.Kind.WINDOW);
    }

    void clear() {
        if (games != null) {
            games.clear();
        }
    }

    private long whilePatient(Question question) {
        if (awaited > 0 && games != null && !games.continues(question)) {
            games.kernel.game.set(question);
            patience = awaited;
        }
        if (games == null && patience <= kernels.warmUp / 2) {
            // The first questions, which are often samples, say little about the rest.
            planner.see(question);
        }
        boolean isLastWord = patience >= budget.stepsLeft() - WARM_UPS_LEFT * kernels.warmUp;
        long before = budget.steps();
        try {
            long value = budget.within(isLastWord ? Long.MAX_VALUE : patience, () -> plain.applyAsLong(question));
            if (games == null) {
                planner.seeValue(value);
            }
            return value;
        } catch (LimitReached limit) {
            if (isLastWord || limit.limit() != LimitReached.Limit.EFFORT) {
                throw limit;
            }
            return Kernel.PAUSED;
        } finally {
            patience = Math.max(isLastWord ? 1 : 0, patience - (budget.steps() - before));
        }
    }

    /** Returns {@link Kernel#PAUSED} if it has changed its plan, or its patience, and should be asked again. */
    private long indexed(Question question) {
        long before = budget.steps();
        try {
            IndexedGames current = games == null ? replan(question) : games;
            if (awaited > 0) {
                current.notePatience();
                awaited = 0;
            }
            return current.solve(question);
        } catch (Declined declined) {
            if (adapts(declined, question)) {
                return Kernel.PAUSED;
            }
        } catch (EvaluationError | StackOverflowError failure) {
            // Plain search may never meet it, and otherwise will say where it is.
        } catch (LimitReached limit) {
            if (limit.limit() != LimitReached.Limit.EVALUATION) {
                throw limit;
            }
        }
        clear();
        nextPatience = Math.min(Long.MAX_VALUE / 4, 2 * nextPatience + budget.steps() - before);
        patience = Math.max(1, nextPatience);
        return plain.applyAsLong(question);
    }

    private boolean adapts(Declined declined, Question question) {
        if (declined.reason() == Declined.Reason.LARGE_BOX) {
            clear();
            awaited = declined.amount();
            patience = awaited;
            return true;
        }
        if (declined.reason() == Declined.Reason.UNSUITED || games == null) {
            return false;
        }
        planner.allowFor(declined);
        planner.see(question);
        String old = games.plan.toString();
        if (plans >= MOST_PLANS
                || planner.plan(games.plan.idleRules())
                        .filter(plan -> !plan.toString().equals(old))
                        .isEmpty()) {
            return false;
        }
        clear();
        games = null;
        return true;
    }

    private IndexedGames replan(Question question) {
        planner.see(question);
        Optional<KernelPlan> plan = planner.plan(kernels.idleRules());
        CompiledKernel made = plan.flatMap(each -> kernels.make(each, budget))
                .orElseThrow(() -> new Declined(Declined.Reason.UNSUITED));
        plans++;
        games = new IndexedGames(made, plan.get(), budget);
        return games;
    }
}
