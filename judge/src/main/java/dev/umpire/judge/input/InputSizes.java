package dev.umpire.judge.input;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.GraphValues;
import dev.umpire.rules.family.IntValues;
import dev.umpire.rules.family.ListedValues;
import dev.umpire.rules.family.PermutationValues;
import dev.umpire.rules.family.SequenceValues;
import dev.umpire.rules.family.TextValues;
import dev.umpire.rules.family.TupleValues;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.runtime.IntSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How large some inputs are, beside their limits.
 *
 * @param measures by names such as {@code n}, {@code len(a)} and {@code a[i]}, in the order declared
 */
public record InputSizes(Map<String, Size> measures) {
    public static final InputSizes NONE = new InputSizes(Map.of());

    /** What is measured. */
    public enum Kind {
        /** The absolute value of an int input, or of an int in a tuple input. */
        VALUE,
        LENGTH,
        /** The absolute value or the length of an element. */
        ELEMENT
    }

    /** The greatest that was met, and the greatest that the limits allow. */
    public record Size(Kind kind, long largest, long limit) {
        /** An element need only come within a factor of two, since its limit often takes one special shape to reach. */
        boolean isReached() {
            return largest >= (kind == Kind.ELEMENT ? limit / 2 : limit);
        }

        public boolean hasLimit() {
            return !isEndless(limit);
        }

        private Size max(Size other) {
            return new Size(kind, Math.max(largest, other.largest), Math.max(limit, other.limit));
        }
    }

    /** The sizes of some members of the set that an input of this name ranges over. */
    public static InputSizes of(String name, ValueSet set, List<Value> members) {
        return set.accept(new Measuring(name, false, members));
    }

    /** The sizes of a sequence whose elements are measured elsewhere. */
    public static InputSizes ofLength(String name, long length, IntSet allowed) {
        return new InputSizes(Map.of("len(" + name + ")", new Size(Kind.LENGTH, length, allowed.greatestMagnitude())));
    }

    /** A range with no end stops at the largest long, or a step short of it. */
    static boolean isEndless(long last) {
        return last > Long.MAX_VALUE - Integer.MAX_VALUE;
    }

    public InputSizes max(InputSizes other) {
        Map<String, Size> both = new LinkedHashMap<>(measures);
        other.measures.forEach((name, measure) -> both.merge(name, measure, Size::max));
        return new InputSizes(both);
    }

    public boolean reachLimits() {
        return measures.values().stream().allMatch(Size::isReached);
    }

    private record Measuring(String name, boolean isElement, List<Value> members)
            implements ValueSet.Visitor<InputSizes> {
        @Override
        public InputSizes ints(IntValues set) {
            long largest = members.stream()
                    .mapToLong(each -> IntSet.magnitude(each.number()))
                    .max()
                    .orElse(0);
            return new InputSizes(Map.of(
                    name,
                    new Size(
                            isElement ? Kind.ELEMENT : Kind.VALUE,
                            largest,
                            set.ints().greatestMagnitude())));
        }

        @Override
        public InputSizes listed(ListedValues set) {
            return NONE;
        }

        @Override
        public InputSizes tuples(TupleValues set) {
            return IntStream.range(0, set.parts().size())
                    .mapToObj(i -> set.parts()
                            .get(i)
                            .accept(new Measuring(
                                    name,
                                    isElement,
                                    members.stream().map(each -> each.at(i)).toList())))
                    .reduce(NONE, InputSizes::max);
        }

        @Override
        public InputSizes sequences(SequenceValues set) {
            List<Value> elements =
                    members.stream().flatMap(each -> each.elements().stream()).toList();
            return lengths(set.lengths().greatestMagnitude())
                    .max(set.elements().accept(new Measuring(name + (isElement ? "[j]" : "[i]"), true, elements)));
        }

        @Override
        public InputSizes texts(TextValues set) {
            return lengths(set.lengths().greatestMagnitude());
        }

        @Override
        public InputSizes permutations(PermutationValues set) {
            return lengths(set.n());
        }

        @Override
        public InputSizes graphs(GraphValues set) {
            return lengths(set.edges().greatestMagnitude());
        }

        private InputSizes lengths(long limit) {
            long longest = members.stream().mapToLong(Value::length).max().orElse(0);
            return new InputSizes(
                    Map.of("len(" + name + ")", new Size(isElement ? Kind.ELEMENT : Kind.LENGTH, longest, limit)));
        }
    }
}
