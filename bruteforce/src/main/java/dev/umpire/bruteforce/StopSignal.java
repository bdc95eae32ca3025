package dev.umpire.bruteforce;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Stops a whole run from another thread, as a timeout or Ctrl-C does. A signal governs the work given to
 * {@link #govern} and the threads which that work starts. Once it is raised, every {@link Budget} on those threads
 * throws a {@link LimitReached} that {@linkplain LimitReached#isStop is a stop}, and keeps throwing.
 */
public final class StopSignal {
    private static final InheritableThreadLocal<StopSignal> GOVERNING = new InheritableThreadLocal<>() {
        @Override
        protected StopSignal initialValue() {
            return new StopSignal();
        }
    };

    private final CompletableFuture<String> reason = new CompletableFuture<>();

    /** The signal that governs this thread. Outside {@link #govern}, it is one that nothing raises. */
    public static StopSignal current() {
        return GOVERNING.get();
    }

    /** Throws a stop if this thread's signal is raised or the thread is interrupted. For loops that spend no steps. */
    public static void check() {
        Optional<String> why = current().reason();
        if (why.isPresent() || Thread.currentThread().isInterrupted()) {
            throw new LimitReached(LimitReached.Limit.INTERRUPT, why.orElse("the search was interrupted"));
        }
    }

    /** Runs work on this thread, under this signal. */
    public <T> T govern(Supplier<T> work) {
        StopSignal outer = current();
        GOVERNING.set(this);
        try {
            return work.get();
        } finally {
            GOVERNING.set(outer);
        }
    }

    /** Stops the run. The reason becomes the message of each stop, and only the first counts. Any thread may call it. */
    public void raise(String why) {
        reason.complete(why);
    }

    /** Why the run was stopped, if it was. */
    public Optional<String> reason() {
        return Optional.ofNullable(reason.getNow(null));
    }
}
