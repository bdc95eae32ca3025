package dev.umpire.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProcessorsTest {
    @Test
    void readsTheKernelsListOfProcessors() {
        assertThat(Processors.numbers("\t0-2,5,8-9")).containsExactly(0, 1, 2, 5, 8, 9);
    }
}
