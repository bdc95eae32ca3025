package dev.umpire.judge.program;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** What tests ask about other programs. */
public final class Processes {
    private Processes() {}

    /** Skips the test unless the program is installed. */
    public static void assumeInstalled(String program) {
        assumeTrue(Tools.find(program).isPresent(), "needs " + program);
    }

    /** Whether the process with this id is soon dead. A zombie has no command, and counts as dead. */
    public static boolean ends(String id) {
        return soon(() -> ProcessHandle.of(Long.parseLong(id.strip()))
                .flatMap(process -> process.info().command())
                .isEmpty());
    }

    /** Whether the condition comes true within half a minute. */
    public static boolean soon(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                return false;
            }
            java.util.concurrent.locks.LockSupport.parkNanos(10_000_000);
        }
        return true;
    }
}
