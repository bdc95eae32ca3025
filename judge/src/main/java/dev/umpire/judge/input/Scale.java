package dev.umpire.judge.input;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import java.util.OptionalInt;

/**
 * How large an input to draw, and in which shape.
 *
 * @param values how far a number may be from the allowed one that is nearest to zero
 * @param lengths the same for a length, and for an int that sets one
 * @param shape for an input that is as large as that allows, the number of its shape; empty for any size and shape
 */
public record Scale(long values, long lengths, OptionalInt shape) {
    /** No bound but the problem's own. */
    public static final long FULL = Long.MAX_VALUE;

    /** No sequence that is sent is longer, whatever the limits allow. */
    public static final long LONGEST = 1_000_000;

    /** What it costs to choose a number and to write it out. */
    private static final long STEPS_A_NUMBER = 30;

    public static Scale upTo(long values, long lengths) {
        return new Scale(values, lengths, OptionalInt.empty());
    }

    public static Scale largest(long values, long lengths, int shape) {
        return new Scale(values, lengths, OptionalInt.of(shape));
    }

    /** Pays for this many numbers before they are made. */
    static int charge(Budget budget, long count) {
        budget.spend(STEPS_A_NUMBER * require(count));
        return (int) count;
    }

    /** Refuses far more numbers than one input could use. */
    static int require(long count) {
        if (count > 4 * LONGEST) {
            throw new LimitReached(LimitReached.Limit.EVALUATION, "the input is too large to write");
        }
        return (int) count;
    }
}
