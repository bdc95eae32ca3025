package dev.umpire.judge.input;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.family.GraphValues;
import dev.umpire.rules.family.IntValues;
import dev.umpire.rules.family.ListedValues;
import dev.umpire.rules.family.MemberCursor;
import dev.umpire.rules.family.PermutationValues;
import dev.umpire.rules.family.SequenceValues;
import dev.umpire.rules.family.TextValues;
import dev.umpire.rules.family.TupleValues;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The member of a set that is most like a value of its type. Whatever can keep its written order does. */
final class ValueFitting implements ValueSet.Visitor<Value> {
    private final Value wanted;
    private final Budget budget;

    private ValueFitting(Value wanted, Budget budget) {
        this.wanted = wanted;
        this.budget = budget;
    }

    /** The set is not empty. */
    static Value fit(ValueSet set, Value wanted, Budget budget) {
        return set.accept(new ValueFitting(wanted, budget));
    }

    @Override
    public Value ints(IntValues set) {
        return Value.of(RandomNumbers.snap(set.ints(), wanted.number()));
    }

    @Override
    public Value listed(ListedValues set) {
        return set.contains(wanted)
                ? wanted
                : set.members()
                        .get(Math.floorMod(wanted.hashCode(), set.members().size()));
    }

    @Override
    public Value tuples(TupleValues set) {
        return Value.tuple(IntStream.range(0, wanted.length())
                .mapToObj(i -> fit(set.parts().get(i), wanted.at(i), budget))
                .toList());
    }

    @Override
    public Value sequences(SequenceValues set) {
        int length = length(set.lengths());
        boolean isSet = set.kind() == Domain.Family.Kind.SETS;
        Collection<Value> elements = isSet ? new LinkedHashSet<>() : new ArrayList<>();
        for (int i = 0; i < Math.min(length, wanted.length()); i++) {
            elements.add(fit(set.elements(), wanted.at(i), budget));
        }
        if (elements.size() < length) {
            MemberCursor spare = set.elements().inOrder(budget);
            for (spare.next(); elements.size() < length; ) {
                elements.add(spare.value());
                if (isSet) {
                    spare.next();
                }
            }
        }
        return Value.listOf(List.copyOf(elements));
    }

    @Override
    public Value texts(TextValues set) {
        IntSet letters = IntSet.of(set.alphabet());
        return Value.sharing(
                Type.TEXT,
                LongStream.of(Arrays.copyOf(wanted.shared(), length(set.lengths())))
                        .map(letter -> RandomNumbers.snap(letters, letter))
                        .toArray());
    }

    /** Each number is replaced by its rank. */
    @Override
    public Value permutations(PermutationValues set) {
        long[] numbers = Arrays.copyOf(wanted.shared(), Scale.charge(budget, set.n()));
        List<Integer> ascending = IntStream.range(0, numbers.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> numbers[i]))
                .toList();
        IntStream.range(0, numbers.length).forEach(rank -> numbers[ascending.get(rank)] = rank + 1L);
        return Value.sharing(Type.LIST, numbers);
    }

    @Override
    public Value graphs(GraphValues set) {
        Scale.charge(budget, set.n());
        List<Value> among = wanted.elements().stream()
                .filter(pair -> Math.max(pair.shared()[0], pair.shared()[1]) <= set.n())
                .toList();
        return Value.listOf(new GraphFitting(set, Scale.charge(budget, RandomNumbers.snap(set.edges(), among.size())))
                .fit(among));
    }

    private int length(IntSet lengths) {
        return Scale.charge(budget, RandomNumbers.snap(lengths, wanted.length()));
    }
}
