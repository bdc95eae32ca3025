package dev.umpire.judge.input;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The ways to make an input smaller, the boldest first. The results need not be within the limits. */
public final class Smaller {
    /** A sequence is cut into at most this many pieces, and has its numbers tried one by one only if it has no more. */
    private static final int PIECES = 16;

    private Smaller() {}

    /** They are made only as they are asked for. */
    public static Stream<List<Value>> than(Draft input) {
        List<Value> values = input.written();
        List<Supplier<List<Value>>> cuts = new ArrayList<>();
        List<Supplier<List<Value>>> lowerings = new ArrayList<>();
        // Inputs that must stay equal, or in proportion, can only shrink together.
        for (int bits : new int[] {32, 8, 1}) {
            lowerings.add(() -> values.stream()
                    .map(value -> ValueNumbers.mapped(value, number -> number / (1L << bits)))
                    .toList());
        }
        for (int i = 0; i < values.size(); i++) {
            int index = i;
            Value value = values.get(i);
            if (ValueNumbers.hasLength(value)) {
                for (int[] piece : pieces(value.length())) {
                    cuts.add(() -> values.stream()
                            .map(other -> cutAlike(other, value.length(), piece))
                            .toList());
                    cuts.add(() -> input.replacing(index, ValueNumbers.cut(value, piece[0], piece[1])));
                }
                if (value.length() > 2) {
                    // Keeps a palindrome one.
                    cuts.add(() ->
                            input.replacing(index, ValueNumbers.select(value, IntStream.range(1, value.length() - 1))));
                }
                lowerings.add(() -> input.replacing(index, ValueNumbers.mapped(value, number -> number / 2)));
            }
            long[] numbers = ValueNumbers.of(value);
            for (int j = 0; j < numbers.length && numbers.length <= PIECES; j++) {
                int at = j;
                than(numbers[j])
                        .forEach(less -> lowerings.add(() -> {
                            long[] changed = numbers.clone();
                            changed[at] = less;
                            return input.replacing(index, ValueNumbers.with(value, changed));
                        }));
            }
        }
        // Cutting a long sequence first makes every later try cheaper.
        boolean isLong = values.stream().anyMatch(value -> value.weight() > PIECES);
        List<Supplier<List<Value>>> all = new ArrayList<>(isLong ? cuts : lowerings);
        all.addAll(isLong ? lowerings : cuts);
        return all.stream().map(Supplier::get);
    }

    /** Where to cut: the index of the first element to go, and that of the one after the last. */
    public static List<int[]> pieces(int length) {
        List<int[]> pieces = new ArrayList<>();
        for (int count = 2; count <= PIECES && count < 2 * length; count *= 2) {
            int size = (length + count - 1) / count;
            for (int to = length; to > 0; to -= size) {
                pieces.add(new int[] {Math.max(0, to - size), to});
            }
        }
        if (length > 2) {
            // Keeps a length even.
            pieces.add(new int[] {length / 2 - 1, length - length / 2 + 1});
            pieces.add(new int[] {length - 2, length});
        }
        return pieces;
    }

    /** Cuts whatever is about as long as the sequence that is being cut, and lowers an int that is about its length. */
    static Value cutAlike(Value value, int length, int[] piece) {
        if (ValueNumbers.hasLength(value)) {
            return Math.abs(value.length() - length) <= 1 ? ValueNumbers.cut(value, piece[0], piece[1]) : value;
        }
        boolean isLength = value.type() == Type.INT && (value.number() == length || value.number() == length + 1L);
        return isLength ? Value.of(value.number() - piece[1] + piece[0]) : value;
    }

    private static LongStream than(long value) {
        LongStream bold = LongStream.of(0, value / (1L << 32), value / (1 << 16), value / 256, value / 16, value / 4);
        LongStream round = LongStream.of(Long.highestOneBit(Math.max(0, value)));
        LongStream timid = IntStream.range(1, Long.SIZE - 1).mapToLong(bits -> value - value / (1L << bits));
        return Stream.of(bold, round, timid, LongStream.of(value - 2L * Long.signum(value), value - Long.signum(value)))
                .flatMapToLong(each -> each)
                .filter(each -> IntSet.magnitude(each) < IntSet.magnitude(value))
                .distinct();
    }
}
