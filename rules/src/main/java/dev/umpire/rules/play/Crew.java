package dev.umpire.rules.play;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.compile.CompiledPass;
import dev.umpire.rules.compile.Pass;
import dev.umpire.rules.compile.PassCompiler;
import dev.umpire.rules.compile.Tally;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/**
 * Threads that tally one {@link Pass}. They only ever confirm: at an error, a limit or an element that settles the fold
 * they all give up, and the caller goes through it in order. So nothing that is reported depends on their timing.
 */
final class Crew {
    private final Arena arena;
    private final Pass pass;
    private final int size;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private volatile boolean isAbandoned;

    Crew(Arena arena, Pass pass) {
        this.arena = arena;
        this.pass = pass;
        size = pass.shared().isPresent() ? arena.threads() : 1;
    }

    /** The tally of the whole pass, or empty if they gave up. What caps left out is noted in the clipping. */
    Optional<Tally> run(Bindings bindings, Clipping clipping) {
        Function<Budget, CompiledPass> compiled;
        try {
            compiled = PassCompiler.compile(arena.rules(), pass);
        } catch (InvalidGame tooLarge) {
            return Optional.empty();
        }
        var counter = new AtomicLong();
        List<Clipping> clippings = new ArrayList<>();
        List<FutureTask<Optional<Tally>>> shares = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            // Shared work is done in twins even on one thread, so that the arena is left the same on any number.
            Arena own = pass.shared().isPresent() ? arena.twin(size) : arena;
            CompiledPass share = compiled.apply(own.budget());
            clippings.add(clipping.blank());
            share.join(clippings.get(i)::clip, counter);
            shares.add(new FutureTask<>(() -> tally(own, share, bindings)));
            threads.add(DeepStack.thread(shares.get(i)));
        }
        threads.forEach(Thread::start);
        if (isAbandoned) {
            abandon();
        }
        List<Optional<Tally>> tallies = shares.stream()
                .map(share -> DeepStack.await(share, this::abandon))
                .toList();
        StopSignal.check();
        if (tallies.stream().anyMatch(Optional::isEmpty)) {
            // How much had been solved by then is a matter of timing, and later claims must not profit by it.
            arena.game().forget();
            return Optional.empty();
        }
        var whole = new Tally();
        tallies.forEach(tally -> whole.add(pass.fold().reducer(), tally.orElseThrow()));
        clippings.forEach(clipping::include);
        return Optional.of(whole);
    }

    /** Makes {@link #run} give up. Any thread may call it. */
    void abandon() {
        isAbandoned = true;
        threads.forEach(Thread::interrupt);
    }

    private Optional<Tally> tally(Arena own, CompiledPass share, Bindings bindings) {
        boolean isDone = false;
        try {
            own.withinMemory(() -> share.evaluate(0, bindings, own.oracle()));
            isDone = true;
            return Optional.of(share.tally());
        } catch (EvaluationError | LimitReached e) {
            return Optional.empty();
        } finally {
            if (!isDone) {
                abandon();
            }
        }
    }
}
