package dev.umpire.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
    private static final long WORK = 50_000_000;

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            # What happened,               elapsed, total, worker: ran, waited, compilers: ran, waited, expected
            alone,                             100,   100,         100,      0,              0,      0,      100
            beside the other fork,             200,   100,         100,    100,              0,      0,      100
            on a busy machine,                 500,   100,         100,    400,              0,      0,      100
            waiting for the compiler,          800,   400,         100,    100,            300,    300,      100
            sleeping,                          230,   100,         100,    100,              0,      0,      130
            on a thread that has ended,        200,   100,           0,      0,              0,      0,      100
            the same on a busy machine,        600,   150,           0,      0,             50,    150,      100
            the same after slow wake-ups,      235,   101,           1,      4,              0,      0,      131
            the same and sleeping,             230,   100,           0,      0,              0,      0,      130
            """)
    void countsWorkAndSleepAlone(
            String what,
            double elapsed,
            double total,
            double ran,
            double waited,
            double compiled,
            double compilersWaited,
            double expected) {
        Usage earlier = new Usage(7, new Usage.Threads(1, 2), new Usage.Threads(3, 4), 5);
        Usage later = new Usage(
                7 + total,
                new Usage.Threads(1 + ran, 2 + waited),
                new Usage.Threads(3 + compiled, 4 + compilersWaited),
                5);
        assertThat(later.since(earlier).undisturbed(elapsed)).isEqualTo(expected);
    }

    @Test
    void timeThatTheHypervisorTookIsNotSleep() {
        assertThat(new Usage(100, new Usage.Threads(100, 100), Usage.Threads.NONE, 40).undisturbed(240))
                .isEqualTo(100);
    }

    @Test
    void findsTheWorkerAndTheCompilersOfThisJvm() throws InterruptedException {
        assumeTrue(WorkProfiler.isSupported());
        WorkProfiler profiler = new WorkProfiler();
        List<Usage> seen = new ArrayList<>();
        Thread worker = new Thread(
                () -> {
                    seen.add(profiler.usage("some.Bench.a").orElseThrow());
                    burn(2 * WORK);
                    seen.add(profiler.usage("some.Bench.a").orElseThrow());
                },
                "some.Bench.a-jmh-worker-1");
        worker.start();
        worker.join();
        assertThat(seen.get(1).since(seen.get(0)).worker().running()).isGreaterThan(WORK);
        assertThat(seen.get(1).compilers().running()).isPositive();
    }

    @Test
    void clocksRememberAThreadThatHasEnded() throws InterruptedException {
        assumeTrue(CpuClocks.areAvailable());
        CpuClocks clocks = new CpuClocks();
        long before = clocks.ofAllOthers();
        Thread thread = new Thread(() -> burn(2 * WORK));
        thread.start();
        thread.join();
        assertThat(clocks.ofAllOthers() - before).isGreaterThan(WORK);
    }

    /** Uses this much processor time, however long that takes. */
    private static void burn(long nanoseconds) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long end = threads.getCurrentThreadCpuTime() + nanoseconds;
        while (threads.getCurrentThreadCpuTime() < end) {
            Thread.onSpinWait();
        }
    }
}
