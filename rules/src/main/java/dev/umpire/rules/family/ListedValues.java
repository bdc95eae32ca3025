package dev.umpire.rules.family;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.IntSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** The values of a written list that is not of ints. Their alphabet is the letters that they use, by code point. */
public final class ListedValues extends ValueSet {
    private static final Comparator<Ranked> BY_RANK = (a, b) -> Arrays.compare(a.rank, b.rank);

    private final IntSet letters;
    private final List<Ranked> ranked;

    /** The values must have one type. Their order and repeats do not matter. */
    public ListedValues(List<Value> values) {
        letters = IntSet.of(values.stream().flatMapToLong(ListedValues::letters).toArray());
        ranked = values.stream().distinct().map(this::rank).sorted(BY_RANK).toList();
    }

    private ListedValues(IntSet letters, List<Ranked> ranked) {
        this.letters = letters;
        this.ranked = ranked;
    }

    private static LongStream letters(Value value) {
        if (value.type() == Type.TEXT) {
            return LongStream.of(value.shared());
        }
        return value.type() == Type.LIST
                ? value.elements().stream().flatMapToLong(ListedValues::letters)
                : LongStream.empty();
    }

    private Ranked rank(Value value) {
        return new Ranked(value, letters);
    }

    /** By rank. */
    public List<Value> members() {
        return ranked.stream().map(each -> each.value).toList();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.listed(this);
    }

    @Override
    public boolean isEmpty() {
        return ranked.isEmpty();
    }

    @Override
    public Optional<String> flaw(Value value) {
        return letters(value).allMatch(letters::contains) && Collections.binarySearch(ranked, rank(value), BY_RANK) >= 0
                ? Optional.empty()
                : Optional.of(EvaluationError.brief(value) + " is not one of the values listed");
    }

    @Override
    public long size(Value member) {
        return rank(member).size;
    }

    @Override
    public ListedValues capped(long largest, long longest) {
        return new ListedValues(
                letters,
                ranked.stream().filter(each -> !each.exceeds(largest, longest)).toList());
    }

    @Override
    public boolean exceeds(long largest, long longest) {
        return ranked.stream().anyMatch(each -> each.exceeds(largest, longest));
    }

    /** Whether those caps leave out a member, or a part of one. */
    public boolean exceeds(Value part, long largest, long longest) {
        return rank(part).exceeds(largest, longest);
    }

    @Override
    public boolean hasNegatives() {
        return ranked.stream().flatMapToLong(each -> LongStream.of(each.rank)).anyMatch(number -> number < 0);
    }

    @Override
    long leastSize() {
        return ranked.stream().mapToLong(each -> each.size).min().orElse(0);
    }

    @Override
    long greatestSize() {
        return ranked.stream().mapToLong(each -> each.size).max().orElse(0);
    }

    @Override
    long mostMembers() {
        return ranked.size();
    }

    @Override
    MemberWalk walk(Enumeration enumeration) {
        return new ListedWalk(enumeration);
    }

    /** A value with its measures. */
    private static final class Ranked {
        private final Value value;
        private final long[] rank;
        private long size;
        private long largestNumber;
        private long longestLength;

        Ranked(Value value, IntSet letters) {
            this.value = value;
            LongStream.Builder numbers = LongStream.builder();
            measure(value, letters, numbers);
            rank = numbers.build().toArray();
        }

        private void measure(Value part, IntSet letters, LongStream.Builder numbers) {
            if (!part.type().isSequence()) {
                add(part.number(), numbers);
                return;
            }
            if (!part.isTuple()) {
                numbers.add(part.length());
                size = Sizes.plus(size, part.length());
                longestLength = Math.max(longestLength, part.length());
            }
            if (part.type() == Type.TEXT) {
                LongStream.of(part.shared()).forEach(letter -> add(letters.indexOf(letter), numbers));
            } else {
                part.elements().forEach(element -> measure(element, letters, numbers));
            }
        }

        private void add(long number, LongStream.Builder numbers) {
            numbers.add(number);
            size = Sizes.plus(size, IntSet.magnitude(number));
            largestNumber = Math.max(largestNumber, IntSet.magnitude(number));
        }

        boolean exceeds(long largest, long longest) {
            return largestNumber > largest || longestLength > longest;
        }
    }

    private final class ListedWalk extends MemberWalk {
        private int index;

        ListedWalk(Enumeration enumeration) {
            super(enumeration);
        }

        @Override
        boolean first() {
            index = -1;
            return next();
        }

        @Override
        boolean next() {
            while (++index < ranked.size()) {
                enumeration.spendOnSize(2);
                size = ranked.get(index).size;
                if (size >= least && fits(size)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        Value value() {
            return ranked.get(index).value;
        }

        @Override
        int rankLength() {
            return ranked.get(index).rank.length;
        }

        @Override
        int writeRank(long[] rank, int at) {
            System.arraycopy(ranked.get(index).rank, 0, rank, at, rankLength());
            return at + rankLength();
        }
    }
}
