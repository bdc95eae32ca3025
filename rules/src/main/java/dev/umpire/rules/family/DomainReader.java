package dev.umpire.rules.family;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.runtime.Ints;
import dev.umpire.rules.runtime.Sequences;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Makes the set of a domain, taking the values of its parts in order. */
final class DomainReader implements Domain.Visitor<ValueSet> {
    private static final int STEPS_A_LISTED_ELEMENT = 30;

    private final Iterator<Value> parts;
    private final Budget budget;

    DomainReader(Iterator<Value> parts, Budget budget) {
        this.parts = parts;
        this.budget = budget;
    }

    @Override
    public ValueSet range(Domain.Range range) {
        return new IntValues(ints(range));
    }

    @Override
    public ValueSet elements(Domain.Elements elements) {
        Value sequence = parts.next();
        if (elements.sequence().type() == ValueType.TEXT) {
            return texts(sequence, IntSet.range(1, 1, 1));
        }
        if (elements.elementType() == ValueType.INT) {
            return new IntValues(IntSet.of(sequence.shared()));
        }
        budget.spend(STEPS_A_LISTED_ELEMENT * sequence.weight());
        return new ListedValues(sequence.elements());
    }

    @Override
    public ValueSet product(Domain.Product product) {
        List<ValueSet> factors = new ArrayList<>();
        for (Domain factor : product.factors()) {
            factors.add(factor.accept(this));
        }
        return new TupleValues(factors);
    }

    @Override
    public ValueSet family(Domain.Family family) {
        return family.kind() == Domain.Family.Kind.TEXTS
                ? texts(parts.next(), ints(family.lengths()))
                : new SequenceValues(family.kind(), family.values().accept(this), ints(family.lengths()));
    }

    @Override
    public ValueSet permutations(Domain.Permutations permutations) {
        return new PermutationValues(parts.next().number());
    }

    @Override
    public ValueSet graphs(Domain.Graphs graphs) {
        long n = parts.next().number();
        return new GraphValues(graphs.kind(), n, graphs.edges().map(this::ints).orElse(IntSet.range(0, n, 1)));
    }

    private ValueSet texts(Value alphabet, IntSet lengths) {
        long[] letters = Sequences.distinct(alphabet.shared(), budget);
        return new TextValues(letters, IntSet.range(0, letters.length - 1L, 1), lengths);
    }

    private IntSet ints(Domain.Range range) {
        long low = parts.next().number();
        long high = range.high().isPresent() ? parts.next().number() : Long.MAX_VALUE;
        long step = parts.next().number();
        if (step < 1) {
            throw new EvaluationError(range.span(), Ints.badStep(step));
        }
        return IntSet.range(low, high, step);
    }
}
