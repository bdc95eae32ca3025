package dev.umpire.bruteforce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private final Budget budget = new Budget();

    private long spendAll() {
        while (true) {
            budget.spend(1);
        }
    }

    @Test
    void anInnerLimitEndsOnlyTheInnerWork() {
        budget.runWithin(100, () -> {
            assertEquals(Optional.empty(), budget.attempt(10, this::spendAll));
            assertEquals(89, budget.stepsLeft());
            budget.spend(89);
        });
        budget.spend(1000);
        assertEquals(1100, budget.steps());
    }

    @Test
    void anInnerLimitCannotExceedTheOuter() {
        var limit = assertThrows(
                LimitReached.class, () -> budget.within(10, () -> budget.within(Long.MAX_VALUE, this::spendAll)));
        assertEquals(LimitReached.Limit.EFFORT, limit.limit());
        assertEquals(11, budget.steps());
    }

    @Test
    void aSignalStopsTheThreadsThatItsWorkStarted() {
        var signal = new StopSignal();
        CompletableFuture<LimitReached> stopped = signal.govern(() -> CompletableFuture.supplyAsync(
                () -> assertThrows(LimitReached.class, () -> budget.attempt(Long.MAX_VALUE, this::spendAll)),
                work -> new Thread(work).start()));
        signal.raise("time is up");
        assertTrue(stopped.join().isStop());
        assertEquals("time is up", stopped.join().getMessage());
        assertEquals(Optional.empty(), StopSignal.current().reason());
    }

    @Test
    void aStopIsNotTakenForSpentEffort() {
        var signal = new StopSignal();
        signal.raise("time is up");
        assertTrue(assertThrows(LimitReached.class, () -> signal.govern(() -> budget.within(0, this::spendAll)))
                .isStop());
    }
}
