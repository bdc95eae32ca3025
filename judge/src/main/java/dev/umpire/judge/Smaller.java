package dev.umpire.judge;

import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The ways to make an input smaller, the boldest first. The results need not be within the limits. */
final class Smaller {
    /** A sequence is cut into at most this many pieces, and has its elements tried one by one only if no longer. */
    private static final int PIECES = 16;

    private Smaller() {}

    static Stream<Map<Variable, long[]>> than(Map<Variable, long[]> input) {
        // Inputs that must stay equal, or in proportion, can only shrink together.
        Stream<Map<Variable, long[]>> together = IntStream.of(32, 8, 1).mapToObj(bits -> {
            Map<Variable, long[]> all = new HashMap<>(input);
            all.replaceAll((variable, numbers) ->
                    LongStream.of(numbers).map(each -> each / (1L << bits)).toArray());
            return all;
        });
        Stream<Map<Variable, long[]>> singly = input.entrySet().stream()
                .flatMap(entry -> than(entry.getValue(), entry.getKey().type().isSequence())
                        .map(numbers -> {
                            Map<Variable, long[]> changed = new HashMap<>(input);
                            changed.put(entry.getKey(), numbers);
                            return changed;
                        }));
        // Cutting a long sequence first makes every later try cheaper.
        boolean isLong = input.values().stream().anyMatch(numbers -> numbers.length > PIECES);
        return isLong ? Stream.concat(singly, together) : Stream.concat(together, singly);
    }

    private static Stream<long[]> than(long[] numbers, boolean isSequence) {
        List<long[]> smaller = new ArrayList<>();
        int length = numbers.length;
        for (int pieces = 2; isSequence && pieces <= PIECES && pieces < 2 * length; pieces *= 2) {
            int size = (length + pieces - 1) / pieces;
            for (int from = 0; from < length; from += size) {
                smaller.add(without(numbers, from, Math.min(length, from + size)));
            }
        }
        if (isSequence && length > 2) {
            // Keeps a palindrome one, and a length even.
            smaller.add(Arrays.copyOfRange(numbers, 1, length - 1));
            smaller.add(without(numbers, length / 2 - 1, length - length / 2 + 1));
            smaller.add(Arrays.copyOf(numbers, length - 2));
        }
        for (int i = 0; i < length && length <= PIECES; i++) {
            for (long value : than(numbers[i])) {
                long[] changed = numbers.clone();
                changed[i] = value;
                smaller.add(changed);
            }
        }
        return smaller.stream();
    }

    private static long[] than(long value) {
        LongStream bold = LongStream.of(0, value / (1L << 32), value / (1 << 16), value / 256, value / 16, value / 4);
        LongStream round = LongStream.of(Long.highestOneBit(Math.max(0, value)));
        LongStream timid = IntStream.range(1, Long.SIZE - 1).mapToLong(bits -> value - value / (1L << bits));
        return Stream.of(bold, round, timid, LongStream.of(value - 2L * Long.signum(value), value - Long.signum(value)))
                .flatMapToLong(each -> each)
                .filter(each -> IntSet.magnitude(each) < IntSet.magnitude(value))
                .distinct()
                .toArray();
    }

    private static long[] without(long[] numbers, int from, int to) {
        long[] rest = Arrays.copyOf(numbers, numbers.length - (to - from));
        System.arraycopy(numbers, to, rest, from, numbers.length - to);
        return rest;
    }
}
