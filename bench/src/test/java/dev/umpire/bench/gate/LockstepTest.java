package dev.umpire.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LockstepTest {
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void neitherSideGetsAStepAhead(@TempDir Path folder) throws Exception {
        String file = Files.createFile(folder.resolve("meetings")).toString();
        List<Integer> steps = new CopyOnWriteArrayList<>();
        Runnable side = () -> {
            for (int step = 0; step < 20; step++) {
                steps.add(step);
                // JMH makes a new profiler for each case.
                new Lockstep(file).meet();
            }
        };
        Thread other = new Thread(side);
        other.start();
        side.run();
        other.join();
        assertThat(steps).hasSize(40).isSorted();
    }

    @Test
    @Timeout(60)
    void tellsWhoIsWaiting(@TempDir Path folder) throws Exception {
        Lockstep lockstep =
                new Lockstep(Files.createFile(folder.resolve("meetings")).toString());
        Thread early = new Thread(lockstep::meet);
        early.start();
        while (lockstep.waiting().isEmpty()) {
            Thread.sleep(1);
        }
        assertThat(lockstep.waiting()).hasValue(ProcessHandle.current().pid());
        lockstep.meet();
        early.join();
        assertThat(lockstep.waiting()).isEmpty();
    }
}
