package dev.umpire.judge.input;

import dev.umpire.bruteforce.Budget;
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
import dev.umpire.rules.tree.Domain;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Draws members of a set that is not empty. All the numbers at one depth of a member are drawn as one row, which is then
 * cut up, so the cells of a grid and the letters of a list of words take the same shapes as a plain list does.
 */
final class RandomValues {
    /** What stands in for the end of a range that has none. */
    private static final long ENDLESS_VALUE = 1_000_000_000;

    private static final long ENDLESS_LENGTH = 100_000;

    /** The shapes of rows, trees and graphs all come round within this many. */
    private static final int SHAPES = 72;

    private static final int LONG_ROW = 100;

    private final Random random;
    private final RandomNumbers numbers;
    private final Budget budget;

    /** The int that was drawn last. Equal and nearly equal inputs are often special. */
    private long lastInt;

    RandomValues(Random random, Budget budget) {
        this.random = random;
        this.numbers = new RandomNumbers(random);
        this.budget = budget;
    }

    /** What the rest of the file makes of an input. */
    enum Purpose {
        /** An int that sets a length. */
        LENGTH,
        /** It is named by a {@code require}. A list whose elements go up to its length then often holds a tree's parents. */
        REQUIRED,
        OTHER
    }

    Value draw(ValueSet set, Scale scale, Purpose purpose) {
        return set.accept(new Members(scale, scale.shape().orElseGet(() -> random.nextInt(SHAPES)), purpose, 1, false))
                .get(0);
    }

    /** So many members of a set. They are {@code inRow} if they are the elements of something. */
    private final class Members implements ValueSet.Visitor<List<Value>> {
        private final Scale scale;
        private final int shape;
        private final Purpose purpose;
        private final int count;
        private final boolean inRow;

        Members(Scale scale, int shape, Purpose purpose, int count, boolean inRow) {
            this.scale = scale;
            this.shape = shape;
            this.purpose = purpose;
            this.count = count;
            this.inRow = inRow;
        }

        @Override
        public List<Value> ints(IntValues set) {
            IntSet values = ended(set.ints(), ENDLESS_VALUE);
            if (inRow) {
                return LongStream.of(row(RandomNumbers.near(values, scale.values()), count))
                        .mapToObj(Value::of)
                        .toList();
            }
            lastInt = purpose == Purpose.LENGTH
                    ? length(set.ints(), 1)
                    : single(RandomNumbers.near(values, scale.values()));
            return List.of(Value.of(lastInt));
        }

        @Override
        public List<Value> listed(ListedValues set) {
            return LongStream.of(numbers.row(IntSet.range(0, set.members().size() - 1L, 1), count, shape))
                    .mapToObj(index -> set.members().get((int) index))
                    .toList();
        }

        @Override
        public List<Value> tuples(TupleValues set) {
            List<List<Value>> columns =
                    set.parts().stream().map(part -> part.accept(this)).toList();
            return IntStream.range(0, count)
                    .mapToObj(i -> Value.tuple(
                            columns.stream().map(column -> column.get(i)).toList()))
                    .toList();
        }

        @Override
        public List<Value> sequences(SequenceValues set) {
            int[] ends = ends(set.lengths());
            List<Value> all = ends[count] == 0
                    ? List.of()
                    : set.elements().accept(new Members(scale, shape, purpose, ends[count], true));
            return IntStream.range(0, count)
                    .mapToObj(i -> Value.listOf(all.subList(ends[i], ends[i + 1])))
                    .map(list -> set.kind() == Domain.Family.Kind.SETS ? ValueFitting.fit(set, list, budget) : list)
                    .toList();
        }

        @Override
        public List<Value> texts(TextValues set) {
            int[] ends = ends(set.lengths());
            // Two or three letters make the repeats that most games on words turn on.
            long letters = scale.shape().isEmpty() && random.nextBoolean() ? 1 + random.nextInt(2) : Scale.FULL;
            long[] all = ends[count] == 0
                    ? new long[0]
                    : shaped(
                            RandomNumbers.near(set.places(), set.places().count() > 4 ? letters : Scale.FULL),
                            ends[count]);
            return IntStream.range(0, count)
                    .mapToObj(i -> set.spell(Arrays.copyOfRange(all, ends[i], ends[i + 1])))
                    .toList();
        }

        @Override
        public List<Value> permutations(PermutationValues set) {
            IntSet keys = IntSet.range(0, Integer.MAX_VALUE, 1);
            return Stream.generate(() -> Value.list(
                            numbers.row(keys, Scale.charge(budget, set.n()), random.nextBoolean() ? shape : 0)))
                    .limit(count)
                    .map(row -> ValueFitting.fit(set, row, budget))
                    .toList();
        }

        @Override
        public List<Value> graphs(GraphValues set) {
            IntSet edges = set.edges().within(0, Math.max(set.edges().first(), Scale.LONGEST / count));
            return Stream.generate(() -> switch (scale.shape().isPresent() ? shape % 4 : random.nextInt(5)) {
                        case 0, 3 -> scale.shape().isPresent() ? edges.last() : numbers.pick(edges, set.n());
                        case 1 -> RandomNumbers.snap(edges, set.n() - random.nextInt(2));
                        default -> RandomNumbers.snap(edges, random.nextLong(1 + 2 * set.n()));
                    })
                    .limit(count)
                    .map(wanted ->
                            new RandomGraphs(random).draw(set, Scale.charge(budget, wanted), shape, lastInt, budget))
                    .toList();
        }

        private long[] row(IntSet values, int length) {
            boolean mayBeParents = purpose == Purpose.REQUIRED && Math.abs(values.count() - length) <= 1;
            if (!mayBeParents || (scale.shape().isEmpty() && random.nextInt(3) == 0)) {
                return shaped(values, length);
            }
            return IntStream.of(TreeShape.numbered(shape).parents(length, random))
                    .mapToLong(parent -> values.at(Math.min(parent, values.count() - 1)))
                    .toArray();
        }

        /** Most shapes allow few short rows, and chance alone gives a long row little of interest. */
        private long[] shaped(IntSet values, int length) {
            boolean isFree = scale.shape().isEmpty() && random.nextBoolean();
            return numbers.row(
                    values,
                    length,
                    !isFree ? shape : length >= LONG_ROW ? RandomNumbers.STRETCHES : RandomNumbers.UNIFORM);
        }

        /** In the first shape every int is at its greatest; in the others it may be at an end, next to one, or anything. */
        private long single(IntSet values) {
            return switch (scale.shape().isEmpty() ? 3 : shape == 0 ? 0 : random.nextInt(5)) {
                case 0 -> values.last();
                case 1 -> RandomNumbers.snap(values, Math.max(values.first() + 1, values.last()) - 1);
                case 2 -> values.first();
                default -> numbers.pick(values, lastInt);
            };
        }

        /** Entry i is where the i-th sequence starts in the row of all their elements. */
        private int[] ends(IntSet lengths) {
            int[] ends = new int[count + 1];
            for (int i = 0; i < count; i++) {
                ends[i + 1] = Scale.require(ends[i] + Math.min(length(lengths, count), Integer.MAX_VALUE));
            }
            Scale.charge(budget, ends[count]);
            return ends;
        }

        /** The length of one of so many sequences. The largest come with both parities. */
        private long length(IntSet allowed, int sequences) {
            long reach = Math.min(scale.lengths(), Scale.LONGEST / sequences);
            IntSet lengths = ended(allowed, ENDLESS_LENGTH);
            lengths = RandomNumbers.near(
                    lengths, Math.max(0, Math.min(reach, Scale.LONGEST - Math.max(0, lengths.first()))));
            if (scale.shape().isPresent()) {
                return shape % 3 == 2 ? RandomNumbers.snap(lengths, lengths.last() - 1) : lengths.last();
            }
            return Math.max(numbers.uniform(lengths), numbers.pick(lengths, lastInt));
        }
    }

    private static IntSet ended(IntSet set, long end) {
        return InputSizes.isEndless(set.last()) ? set.within(Long.MIN_VALUE, Math.max(end, set.first())) : set;
    }
}
