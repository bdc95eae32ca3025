package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/** A position as numbers: one for each coordinate, perhaps followed by more, and the elements of its lists. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
record Spot(long[] point, Map<Definition, long[]> lists) {
    Spot(long[] point) {
        this(point, Map.of());
    }

    OptionalLong value(Formula formula, List<Formula> symbols) {
        return Interpreter.value(formula, symbols, point, lists);
    }

    boolean holds(Formula formula, List<Formula> symbols) {
        return value(formula, symbols).orElse(0) == 1;
    }

    Spot followedBy(long... more) {
        return new Spot(
                LongStream.concat(Arrays.stream(point), Arrays.stream(more)).toArray(), lists);
    }
}
