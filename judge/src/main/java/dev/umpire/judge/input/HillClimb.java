package dev.umpire.judge.input;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.IntSet;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Changes a draft a little at a time, so as to bring some function of it to zero. */
final class HillClimb {
    /** The value of the function where it has none. */
    static final long FAR = Long.MAX_VALUE;

    /** However steadily it improves, a climb ends after this many times its patience. */
    private static final int MOST_PATIENCES = 20;

    private final InputLimits limits;
    private final Random random;

    HillClimb(InputLimits limits, Random random) {
        this.limits = limits;
        this.random = random;
    }

    private record Attempt(Draft draft, long gap) {
        Attempt orBetter(Attempt other) {
            return IntSet.magnitude(other.gap) < IntSet.magnitude(gap) ? other : this;
        }
    }

    /**
     * The draft with the least gap that is found.
     *
     * @param movable the indices of the inputs that may be changed
     * @param patience how many changes in a row may be of no use
     */
    Draft toZero(Draft start, List<Integer> movable, ToLongFunction<Bindings> gap, int patience) {
        Attempt best = attempt(start, start.written(), gap);
        for (int tries = 0, idle = 0;
                best.gap != 0 && idle < patience && tries < MOST_PATIENCES * patience && !movable.isEmpty();
                tries++) {
            Attempt next = step(best, movable.get(random.nextInt(movable.size())), gap);
            idle = next.gap == best.gap ? idle + 1 : 0;
            best = next;
        }
        return best.draft;
    }

    /** The draft with one number or one length of one input changed. */
    Optional<Draft> mutated(Draft draft, int index) {
        Value value = draft.written().get(index);
        long[] numbers = ValueNumbers.of(value);
        if (changesLength(value, numbers)) {
            return limits.fit(draft, draft.replacing(index, resized(value, 1)));
        }
        int at = random.nextInt(Math.max(1, numbers.length));
        return numbers.length == 0
                ? Optional.empty()
                : limits.fit(draft, with(draft, index, numbers, at, near(numbers, at, 2)));
    }

    /** Tries a random change, and then the one that would close the gap if it ran in a straight line through the two. */
    private Attempt step(Attempt best, int index, ToLongFunction<Bindings> gap) {
        Draft draft = best.draft;
        Value value = draft.written().get(index);
        long[] numbers = ValueNumbers.of(value);
        if (changesLength(value, numbers)) {
            return best.orBetter(
                    attempt(draft, draft.replacing(index, resized(value, IntSet.magnitude(best.gap))), gap));
        }
        if (numbers.length == 0) {
            return best;
        }
        int at = random.nextInt(numbers.length);
        long from = numbers[at];
        long to = near(numbers, at, best.gap);
        Attempt probe = attempt(draft, with(draft, index, numbers, at, to), gap);
        if (probe.gap == 0 || probe.gap == best.gap || probe.gap == FAR || best.gap == FAR) {
            return best.orBetter(probe);
        }
        BigInteger jump = big(best.gap)
                .multiply(big(to).subtract(big(from)))
                .divide(big(best.gap).subtract(big(probe.gap)));
        long aimed = big(from)
                .add(jump)
                .min(big(Long.MAX_VALUE))
                .max(big(Long.MIN_VALUE))
                .longValue();
        return best.orBetter(probe).orBetter(attempt(draft, with(draft, index, numbers, at, aimed), gap));
    }

    private boolean changesLength(Value value, long[] numbers) {
        return ValueNumbers.hasLength(value) && (numbers.length == 0 || random.nextInt(8) == 0);
    }

    /** Shorter by some elements, or longer by a copy of one. */
    private Value resized(Value sequence, long by) {
        int length = sequence.length();
        if (length == 0) {
            return sequence;
        }
        int cut = (int) Math.min(length, random.nextBoolean() ? by : 1 + random.nextInt(1 + length / 2));
        int from = random.nextInt(length - cut + 1);
        return random.nextInt(3) > 0
                ? ValueNumbers.cut(sequence, from, from + cut)
                : ValueNumbers.select(
                        sequence, IntStream.concat(IntStream.range(0, length), IntStream.of(random.nextInt(length))));
    }

    private long near(long[] numbers, int at, long gap) {
        long number = numbers[at];
        long other = numbers[random.nextInt(numbers.length)];
        return switch (random.nextInt(7)) {
            case 0 -> number + 1;
            case 1 -> number - 1;
            case 2 -> numbers.length > 1 ? other : number / 2;
            // This closes a gap that is an xor.
            case 3 -> number ^ gap;
            default ->
                number
                        ^ 1L
                                << random.nextInt(Math.min(
                                        Long.SIZE - 2, 1 + Long.SIZE - Long.numberOfLeadingZeros(number | other)));
        };
    }

    private List<Value> with(Draft draft, int index, long[] numbers, int at, long number) {
        long[] changed = numbers.clone();
        // A length that leaps would make every later try costly.
        boolean isLength = numbers.length == 1
                && number > 2 * numbers[at] + 2
                && limits.purpose(index) == RandomValues.Purpose.LENGTH;
        changed[at] = isLength ? 2 * numbers[at] + 2 : number;
        return draft.replacing(index, ValueNumbers.with(draft.written().get(index), changed));
    }

    private Attempt attempt(Draft from, List<Value> wanted, ToLongFunction<Bindings> gap) {
        try {
            return limits.fit(from, wanted)
                    .map(draft -> new Attempt(draft, gap.applyAsLong(draft.bindings())))
                    .orElse(new Attempt(from, FAR));
        } catch (EvaluationError noValue) {
            return new Attempt(from, FAR);
        }
    }

    private static BigInteger big(long number) {
        return BigInteger.valueOf(number);
    }
}
