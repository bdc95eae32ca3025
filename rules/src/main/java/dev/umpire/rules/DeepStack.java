package dev.umpire.rules;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Runs work on a thread with a large stack. Parsing, compiling and a file's own defs recurse, within stated limits that
 * a default stack would not meet.
 */
public final class DeepStack {
    /** Reserved, not committed: only the part that is used takes memory. */
    private static final long BYTES = 512L << 20;

    private DeepStack() {}

    /** A daemon thread on which {@link #call} runs its work directly. */
    public static Thread thread(Runnable work) {
        return new Deep(work);
    }

    /** The work's result, or whatever it throws. An interrupt is passed on to it. */
    public static <T> T call(Supplier<T> work) {
        if (Thread.currentThread() instanceof Deep) {
            return work.get();
        }
        var task = new FutureTask<T>(work::get);
        Thread thread = thread(task);
        thread.start();
        return await(task, thread::interrupt);
    }

    /** Waits for a task to end even if this thread is interrupted, which it reports and then keeps on record. */
    public static <T> T await(Future<T> task, Runnable onInterrupt) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return task.get();
                } catch (InterruptedException e) {
                    interrupted = true;
                    onInterrupt.run();
                }
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static final class Deep extends Thread {
        Deep(Runnable work) {
            super(null, work, "umpire", BYTES);
            setDaemon(true);
        }
    }
}
