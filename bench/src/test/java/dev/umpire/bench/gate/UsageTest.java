package dev.umpire.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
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
        Usage earlier = new Usage(7, new Usage.Threads(1, 2), new Usage.Threads(3, 4));
        Usage later = new Usage(
                7 + total,
                new Usage.Threads(1 + ran, 2 + waited),
                new Usage.Threads(3 + compiled, 4 + compilersWaited));
        assertThat(later.since(earlier).undisturbed(elapsed)).isEqualTo(expected);
    }

    @Test
    void clocksRememberAThreadThatHasEnded() throws InterruptedException {
        assumeTrue(CpuClocks.areAvailable());
        long work = 50_000_000;
        CpuClocks clocks = new CpuClocks();
        long before = clocks.ofAllOthers();
        Thread thread = new Thread(() -> {
            while (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < 2 * work) {
                Thread.onSpinWait();
            }
        });
        thread.start();
        thread.join();
        assertThat(clocks.ofAllOthers() - before).isGreaterThan(work);
    }
}
