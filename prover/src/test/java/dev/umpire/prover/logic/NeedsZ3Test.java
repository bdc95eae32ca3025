package dev.umpire.prover.logic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NeedsZ3Test {
    private static final Runnable OLD_SYSTEM = () -> {
        throw new ExceptionInInitializerError(new UnsatisfiedLinkError("version `GLIBC_2.34' not found"));
    };

    @Test
    void aTestIsSkippedWithTheLoadersCause() {
        assertThat(NeedsZ3.Check.whySkip(false, OLD_SYSTEM).orElseThrow()).endsWith("`GLIBC_2.34' not found");
    }

    @Test
    void nothingIsSkippedInCiOrWhereZ3Loads() {
        assertThat(NeedsZ3.Check.whySkip(true, OLD_SYSTEM)).isEmpty();
        assertThat(NeedsZ3.Check.whySkip(false, () -> {})).isEmpty();
    }
}
