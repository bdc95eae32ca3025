package dev.umpire.cli.console;

import dev.umpire.bruteforce.StopSignal;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * On Ctrl-C or SIGTERM, stops the run and holds the JVM until the command has said what it knows. The JVM then exits as
 * it does for that signal, with 130 or 143.
 */
public final class ShutdownWait implements AutoCloseable {
    /** The longest wait, since a command may be stuck on output that nobody reads. */
    private static final int SECONDS = 20;

    private final CountDownLatch ended = new CountDownLatch(1);
    private Optional<Thread> hook = Optional.empty();

    /** Until this is called, a signal ends the JVM at once. */
    public void begin(StopSignal stop) {
        var waiter = new Thread(() -> {
            stop.raise("the run was interrupted");
            try {
                ended.await(SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        hook = Optional.of(waiter);
        Runtime.getRuntime().addShutdownHook(waiter);
    }

    @Override
    public void close() {
        try {
            hook.ifPresent(Runtime.getRuntime()::removeShutdownHook);
        } catch (IllegalStateException shuttingDown) {
            ended.countDown();
            waitForTheExit();
        }
    }

    /** Were this thread to go on and exit, its own code might take the place of the signal's. */
    private static void waitForTheExit() {
        while (true) {
            LockSupport.park();
        }
    }
}
