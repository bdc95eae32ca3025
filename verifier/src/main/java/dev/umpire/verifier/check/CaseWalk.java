package dev.umpire.verifier.check;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.ClaimCases;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One walk through a claim's cases in order, and how far it has got. */
final class CaseWalk {
    private static final int STEPS_A_CASE = 30;

    private final Arena arena;
    private final FileClaim claim;
    private final ClaimCases cases;

    /** The last case that held. Progress reads it from another thread, and can bear a mix of two cases. */
    private final Value[] lastTrue;

    private long held;

    CaseWalk(Arena arena, FileClaim claim, Clipping clipping) {
        this.arena = arena;
        this.claim = claim;
        cases = new ClaimCases(arena, claim, clipping);
        lastTrue = new Value[cases.variables().size()];
    }

    /** Stops at the first false case, and says whether there is one. Call it once. */
    boolean findsFalseCase() {
        return findsFalseCase(() -> {});
    }

    /** The same, with something to do before each case. */
    boolean findsFalseCase(Runnable beforeEach) {
        return arena.withinMemory(() -> cases.until(() -> {
            beforeEach.run();
            return isFalse();
        }));
    }

    /** Notes that the claim has this many cases in all, and that they were shown to hold by other means. */
    void allHold(long count) {
        held = count;
    }

    /** How many have held. */
    long cases() {
        return held;
    }

    List<Variable> variables() {
        return cases.variables();
    }

    /** The current case by name; after an error or a limit, as much of it as was chosen. */
    Map<String, Value> values() {
        return cases.values();
    }

    Bindings bindings() {
        return cases.bindings();
    }

    Map<String, Value> lastTrue() {
        List<Value> values = Arrays.asList(lastTrue.clone());
        return values.stream().anyMatch(Objects::isNull) ? Map.of() : Words.named(variables(), values);
    }

    /** Gives back the memory of the cases still to come. */
    void close() {
        cases.close();
    }

    private boolean isFalse() {
        arena.budget().spend(STEPS_A_CASE);
        if (!arena.isTrue(claim.condition(), cases.bindings())) {
            return true;
        }
        held++;
        for (int i = 0; i < lastTrue.length; i++) {
            lastTrue[i] = cases.bindings().get(variables().get(i));
        }
        return false;
    }
}
