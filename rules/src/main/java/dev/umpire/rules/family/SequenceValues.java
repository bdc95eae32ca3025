package dev.umpire.rules.family;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The lists, bags or sets with given elements and lengths. */
public final class SequenceValues extends ValueSet {
    private static final int MOST_LENGTHS_COUNTED = 100;

    private final Domain.Family.Kind kind;
    private final ValueSet elements;
    private final IntSet lengths;

    /** Of the lengths, only those that the elements can make up are kept. */
    public SequenceValues(Domain.Family.Kind kind, ValueSet elements, IntSet lengths) {
        this.kind = kind;
        this.elements = elements;
        long longest = kind == Domain.Family.Kind.SETS ? elements.mostMembers() : Long.MAX_VALUE;
        this.lengths = lengths.within(0, elements.isEmpty() ? 0 : longest);
    }

    public Domain.Family.Kind kind() {
        return kind;
    }

    public ValueSet elements() {
        return elements;
    }

    public IntSet lengths() {
        return lengths;
    }

    boolean isSorted() {
        return kind == Domain.Family.Kind.BAGS || isDistinct();
    }

    boolean isDistinct() {
        return kind == Domain.Family.Kind.SETS;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.sequences(this);
    }

    @Override
    public boolean isEmpty() {
        return lengths.isEmpty();
    }

    @Override
    public Optional<String> flaw(Value value) {
        Value last = null;
        for (int i = 0; i < value.length(); i++) {
            Value element = value.at(i);
            Optional<String> flaw = elements.flaw(element);
            if (flaw.isPresent()) {
                return Optional.of("at index " + i + ", " + flaw.get());
            }
            int order = last != null && isSorted() ? last.compareTo(element) : -1;
            if (order > 0) {
                return Optional.of("it is not sorted");
            }
            if (order == 0 && isDistinct()) {
                return Optional.of("it holds " + EvaluationError.brief(element) + " twice");
            }
            last = element;
        }
        return wrongCount("its length", value.length(), lengths);
    }

    @Override
    public Value normalised(Value value) {
        if (!isSorted() && elements.isFlat()) {
            return value;
        }
        if (elements instanceof IntValues) {
            long[] numbers = value.items();
            Arrays.sort(numbers);
            return Value.sharing(Type.LIST, numbers);
        }
        List<Value> normalised = new ArrayList<>(value.elements());
        normalised.replaceAll(elements::normalised);
        if (isSorted()) {
            normalised.sort(Value::compareTo);
        }
        return Value.listOf(normalised);
    }

    @Override
    public long size(Value member) {
        long size = member.length();
        for (int i = 0; i < member.length(); i++) {
            size = Sizes.plus(size, elements.size(member.at(i)));
        }
        return size;
    }

    @Override
    public SequenceValues capped(long largest, long longest) {
        return new SequenceValues(kind, elements.capped(largest, longest), lengths.within(0, longest));
    }

    @Override
    public boolean exceeds(long largest, long longest) {
        return !isEmpty() && (lengths.last() > longest || (lengths.last() > 0 && elements.exceeds(largest, longest)));
    }

    @Override
    public boolean hasNegatives() {
        return elements.hasNegatives();
    }

    @Override
    public Members inAnyOrder(boolean turnsFirst, Budget budget) {
        return elements instanceof IntValues ints && !isSorted()
                ? Odometer.of(Type.LIST, ints.ints(), each -> each, lengths, turnsFirst, budget)
                        .orElseGet(() -> inOrder(budget))
                : inOrder(budget);
    }

    @Override
    long leastSize() {
        return Sizes.times(lengths.first(), Sizes.plus(elements.leastSize(), 1));
    }

    @Override
    long greatestSize() {
        return Sizes.times(lengths.last(), Sizes.plus(elements.greatestSize(), 1));
    }

    @Override
    long mostMembers() {
        long choices = elements.mostMembers();
        if (choices < 2) {
            return lengths.count();
        }
        long members = lengths.count() > MOST_LENGTHS_COUNTED ? Long.MAX_VALUE : 0;
        for (IntSet rest = lengths; !rest.isEmpty() && members < Long.MAX_VALUE; rest = rest.withoutFirst()) {
            long length = rest.first();
            members = Sizes.plus(
                    members,
                    isSorted()
                            ? Sizes.choose(isDistinct() ? choices : Sizes.plus(choices - 1, length), length)
                            : Sizes.power(choices, length));
        }
        return members;
    }

    @Override
    MemberWalk walk(Enumeration enumeration) {
        return new SequenceWalk(this, numbers -> Value.sharing(Type.LIST, numbers), enumeration);
    }
}
