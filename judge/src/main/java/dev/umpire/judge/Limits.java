package dev.umpire.judge;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Family;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.LongStream;

/** A problem's true limits, as they stand for given values of the earlier inputs. */
final class Limits {
    /** What stands in for the end of a range that has none. */
    private static final long ENDLESS_VALUE = 1_000_000_000;

    private static final long ENDLESS_LENGTH = 100_000;

    /** No sequence that is sent is longer, whatever the limits allow. */
    private static final long LONGEST = 1_000_000;

    /** Above this, an int is not a size that a solution could take time for, so no problem bounds its sum. */
    private static final long LARGEST_SIZE = 10_000_000;

    private static final long LEAST_SUM_OF_LENGTHS = 1_000;
    private static final long LEAST_SUM_OF_INTS = 100_000;

    /** What it costs to choose a number and to write it out. */
    private static final long STEPS_A_NUMBER = 50;

    private final Arena arena;

    Limits(Arena arena) {
        this.arena = arena;
    }

    /**
     * What one input may be. The elements of a text are indices into its alphabet.
     *
     * @param values those of an int, or of a sequence's elements
     * @param family for a sequence
     */
    record Room(IntSet values, IntSet lengths, Optional<Family> family) {
        boolean isEmpty() {
            return family.isPresent() ? lengths.isEmpty() : values.isEmpty();
        }

        /** The value with these numbers, of which an int has one. */
        Value value(long[] numbers) {
            return family.map(each -> each.value(numbers)).orElseGet(() -> Value.of(numbers[0]));
        }

        /** The opposite of {@link #value}. */
        long[] numbers(Value value) {
            if (value.type() != Type.TEXT) {
                return family.isPresent() ? value.items() : new long[] {value.number()};
            }
            Map<Long, Long> indices = new HashMap<>();
            for (long index = 0; index <= values.last(); index++) {
                indices.put(family.orElseThrow().spell(new long[] {index})[0], index);
            }
            return LongStream.of(value.shared())
                    .map(letter -> indices.getOrDefault(letter, 0L))
                    .toArray();
        }
    }

    /** Whether an int input sets the length of a later one. */
    boolean isLength(Variable variable) {
        return inputs().stream()
                .anyMatch(input -> input.limits() instanceof Domain.Family family
                        && Uses.free(List.of(), family.lengths().parts()).contains(variable));
    }

    private List<Input> inputs() {
        return arena.rules().inputs();
    }

    /** The inputs with each bag sorted. */
    static Map<Variable, Value> sorted(Map<Variable, Value> written) {
        Map<Variable, Value> sorted = new LinkedHashMap<>(written);
        sorted.replaceAll((variable, value) -> variable.isBag()
                ? Value.sharing(
                        Type.LIST, LongStream.of(value.shared()).sorted().toArray())
                : value);
        return sorted;
    }

    /** The element of a set that is not empty which is nearest below the value, or else its first. */
    static long snap(IntSet set, long value) {
        return value <= set.first() ? set.first() : set.floor(value);
    }

    /** The element nearest to zero. */
    static long least(IntSet set) {
        return set.last() < 0 ? set.last() : set.ceiling(0);
    }

    /**
     * Chooses each input in turn, within the room that the earlier ones leave.
     *
     * @return empty if the result is not within the limits, which {@code require} is a part of
     */
    Optional<Map<Variable, Value>> choose(BiFunction<Variable, Room, long[]> choice) {
        Map<Variable, Value> written = new LinkedHashMap<>();
        var bindings = new Bindings();
        for (Input input : inputs()) {
            Variable variable = input.variable();
            Room room = room(input, bindings);
            if (room.isEmpty()) {
                return Optional.empty();
            }
            long[] numbers = choice.apply(variable, room);
            arena.budget().spend(STEPS_A_NUMBER * numbers.length);
            Value value = room.value(numbers);
            written.put(variable, value);
            bindings.set(
                    variable,
                    Objects.requireNonNull(sorted(Map.of(variable, value)).get(variable)));
        }
        return arena.brokenLimit(bindings).isEmpty() ? Optional.of(written) : Optional.empty();
    }

    /** The input that comes nearest to these numbers: values are moved into their limits, and sequences cut or padded. */
    Optional<Map<Variable, Value>> fit(Map<Variable, long[]> wanted) {
        return choose((variable, room) -> {
            long[] numbers = Objects.requireNonNull(wanted.get(variable));
            int length = room.family().isPresent() ? (int) snap(room.lengths(), numbers.length) : 1;
            return LongStream.of(Arrays.copyOf(numbers, length))
                    .map(number -> snap(room.values(), number))
                    .toArray();
        });
    }

    /** Each input as the numbers that {@link #fit} takes. */
    Map<Variable, long[]> numbers(Map<Variable, Value> written) {
        Bindings bindings = Bindings.of(sorted(written));
        Map<Variable, long[]> numbers = new LinkedHashMap<>();
        for (Input input : inputs()) {
            Value value = Objects.requireNonNull(written.get(input.variable()));
            numbers.put(input.variable(), room(input, bindings).numbers(value));
        }
        return numbers;
    }

    /** The size by which the language orders inputs, or the largest long. */
    long size(Map<Variable, Value> written) {
        long size = 0;
        for (Map.Entry<Variable, long[]> input : numbers(written).entrySet()) {
            for (long number : input.getValue()) {
                size = plus(plus(size, IntSet.magnitude(number)), input.getKey().type() == ValueType.INT ? 0 : 1);
            }
        }
        return size;
    }

    /** The share of an input file that a case with these inputs and this answer takes. */
    Load load(Bindings bindings, String answer) {
        Load load =
                Load.of((double) answer.chars().filter(c -> c == ' ').count(), LEAST_SUM_OF_INTS, LEAST_SUM_OF_INTS);
        for (Input input : inputs()) {
            Value value = bindings.get(input.variable());
            Room room = room(input, bindings);
            if (input.limits() instanceof Domain.Family family) {
                // A limit that depends on an earlier input leaves the counting to that one.
                if (isConstant(family.lengths())
                        && room.lengths().first() < room.lengths().last()) {
                    load = load.max(Load.of(
                            value.shared().length, (double) room.lengths().last(), LEAST_SUM_OF_LENGTHS));
                }
            } else if (input.limits() instanceof Domain.Range range
                    && isConstant(range)
                    && room.values().last() <= LARGEST_SIZE) {
                load = load.max(Load.of(
                        (double) Math.max(0, value.number()),
                        (double) room.values().last(),
                        LEAST_SUM_OF_INTS));
            }
        }
        return load;
    }

    private Room room(Input input, Bindings earlier) {
        if (input.limits() instanceof Domain.Family domain) {
            Family family = arena.evaluator().family(domain, earlier, Oracle.NONE);
            return new Room(
                    ended(family.elements(), domain.values(), ENDLESS_VALUE),
                    ended(family.lengths(), domain.lengths(), ENDLESS_LENGTH).within(0, LONGEST),
                    Optional.of(family));
        }
        IntSet values = arena.evaluator().set(input.limits(), earlier, Oracle.NONE);
        return new Room(ended(values, input.limits(), ENDLESS_VALUE), IntSet.range(1, 1, 1), Optional.empty());
    }

    private static IntSet ended(IntSet set, Domain domain, long end) {
        return domain.isEndless() ? set.within(Long.MIN_VALUE, Math.max(end, set.first())) : set;
    }

    private static boolean isConstant(Domain.Range range) {
        return range.high().map(high -> Uses.free(high).isEmpty()).orElse(true);
    }

    private static long plus(long a, long b) {
        return a + b < 0 ? Long.MAX_VALUE : a + b;
    }
}
