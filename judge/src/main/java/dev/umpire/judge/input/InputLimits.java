package dev.umpire.judge.input;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.GraphValues;
import dev.umpire.rules.family.SequenceValues;
import dev.umpire.rules.family.Sizes;
import dev.umpire.rules.family.TextValues;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A problem's true limits, as they stand for given values of the earlier inputs. Whatever evaluates may throw. */
public final class InputLimits {
    private static final long STEPS_AN_INPUT = 100;

    private final Arena arena;
    private final List<Input> inputs;

    /** Whether an output may name an element by its place in a bag, which is a place in the sorted bag. */
    private final boolean keepsBagsSorted;

    private @Nullable List<Requirement> requirements;

    public InputLimits(Arena arena) {
        this.arena = arena;
        Rules rules = arena.rules();
        inputs = rules.inputs();
        keepsBagsSorted = Uses.within(rules.accepted().orElse(rules.answer())).stream()
                .anyMatch(expr -> expr.span().text().startsWith("winning("));
    }

    Arena arena() {
        return arena;
    }

    /** They are compiled when they are first needed. */
    List<Requirement> requirements() {
        if (requirements == null) {
            requirements = Requirement.all(this);
        }
        return requirements;
    }

    /** How many inputs there are, with the variables of a query. */
    int count() {
        return inputs.size();
    }

    /** How many inputs come before the variables of a query. */
    public int beforeQuery() {
        return count()
                - arena.rules().queries().map(query -> query.variables().size()).orElse(0);
    }

    Variable variable(int index) {
        return inputs.get(index).variable();
    }

    /** What an input may be, given the earlier ones. */
    public ValueSet set(int index, Draft earlier) {
        arena.budget().spend(STEPS_AN_INPUT);
        return arena.evaluator().values(inputs.get(index).limits(), earlier.bindings(), Oracle.NONE);
    }

    /** The draft with a value for the next input, which is chosen from its set; empty if that is. */
    Optional<Draft> extend(Draft draft, Function<ValueSet, Value> choice) {
        int index = draft.written().size();
        ValueSet set = set(index, draft);
        if (set.isEmpty()) {
            return Optional.empty();
        }
        Value chosen = choice.apply(set);
        Value member = set.normalised(chosen);
        Bindings bindings = draft.bindings().copy();
        bindings.set(variable(index), member);
        List<Value> written = new ArrayList<>(draft.written());
        written.add(keepsBagsSorted && !(set instanceof GraphValues) ? member : chosen);
        return set.contains(member) ? Optional.of(new Draft(written, bindings)) : Optional.empty();
    }

    /** The draft that comes nearest to these values. Whatever they share with the start of another draft costs nothing. */
    @SuppressWarnings("ReferenceEquality") // To compare long lists would cost as much as to fit them.
    public Optional<Draft> fit(Draft other, List<Value> wanted) {
        int shared = 0;
        while (shared < Math.min(wanted.size(), other.written().size())
                && other.written().get(shared) == wanted.get(shared)) {
            shared++;
        }
        Optional<Draft> draft = Optional.of(other.first(shared));
        for (Value value : wanted.subList(shared, wanted.size())) {
            draft = draft.flatMap(earlier -> extend(earlier, set -> ValueFitting.fit(set, value, arena.budget())));
        }
        return draft;
    }

    /** As {@link #fit}, for all the inputs; empty unless every {@code require} is met. */
    public Optional<Draft> legal(Draft other, List<Value> wanted) {
        return fit(other, wanted)
                .filter(draft ->
                        arena.rules().requires().stream().allMatch(each -> arena.isTrue(each, draft.bindings())));
    }

    /** The same inputs written in another order, where they have one. */
    public Draft scrambled(Draft draft, Random random) {
        List<Value> written = IntStream.range(0, draft.written().size())
                .mapToObj(
                        i -> set(i, draft).accept(new Scrambling(draft.written().get(i), random)))
                .toList();
        return written.equals(draft.written())
                ? draft
                : fit(Draft.empty(), written).orElse(draft);
    }

    /** The size by which the language orders inputs, or the largest long. */
    public long size(Draft draft) {
        return IntStream.range(0, draft.written().size())
                .mapToLong(i -> set(i, draft).size(draft.bindings().get(variable(i))))
                .reduce(0, Sizes::plus);
    }

    /** Whether a text passes over a letter of a long alphabet, so that it is another text with its letters renamed. */
    public boolean skipsLetters(Draft draft) {
        BitSet used = new BitSet();
        for (int i = 0; i < draft.written().size(); i++) {
            ValueSet set = set(i, draft);
            while (set instanceof SequenceValues rows) {
                set = rows.elements();
            }
            if (set instanceof TextValues texts && texts.places().count() > 3) {
                LongStream.of(ValueNumbers.of(draft.written().get(i)))
                        .forEach(letter -> used.set((int) texts.placeOf(letter)));
            }
        }
        return used.cardinality() < used.length();
    }

    /** The limits of every input, as they stand when the earlier ones are at their greatest. It has no sizes yet. */
    public InputSizes ceiling() {
        var values = new RandomValues(new Random(0), arena.budget());
        var top = Draft.empty();
        InputSizes limits = InputSizes.NONE;
        for (int i = 0; i < count(); i++) {
            Variable variable = variable(i);
            ValueSet set = set(i, top);
            limits = limits.max(InputSizes.of(variable.name(), set, List.of()));
            if (inputs.stream()
                    .anyMatch(later ->
                            Uses.free(List.of(), later.limits().parts()).contains(variable))) {
                if (set.isEmpty()) {
                    break;
                }
                top.bindings()
                        .set(
                                variable,
                                set.normalised(values.draw(
                                        set, Scale.largest(Scale.FULL, Scale.FULL, 0), RandomValues.Purpose.OTHER)));
            }
        }
        return limits;
    }

    RandomValues.Purpose purpose(int index) {
        Variable variable = variable(index);
        Stream<Expr> lengths = Stream.concat(
                inputs.stream().flatMap(input -> input.limits().accept(LengthParts.VISITOR)),
                arena.rules().queries().stream().flatMap(query -> query.times().parts().stream()));
        if (variable.type() == ValueType.INT
                && Uses.free(List.of(), lengths.toList()).contains(variable)) {
            return RandomValues.Purpose.LENGTH;
        }
        return Uses.free(List.of(), arena.rules().requires()).contains(variable)
                ? RandomValues.Purpose.REQUIRED
                : RandomValues.Purpose.OTHER;
    }

    /** The expressions in a domain that say how long its members are. */
    private enum LengthParts implements Domain.Visitor<Stream<Expr>> {
        VISITOR;

        @Override
        public Stream<Expr> range(Domain.Range range) {
            return Stream.empty();
        }

        @Override
        public Stream<Expr> elements(Domain.Elements elements) {
            return Stream.empty();
        }

        @Override
        public Stream<Expr> product(Domain.Product product) {
            return product.factors().stream().flatMap(factor -> factor.accept(this));
        }

        @Override
        public Stream<Expr> family(Domain.Family family) {
            return Stream.concat(
                    family.lengths().parts().stream(), family.values().accept(this));
        }

        @Override
        public Stream<Expr> permutations(Domain.Permutations permutations) {
            return permutations.parts().stream();
        }

        @Override
        public Stream<Expr> graphs(Domain.Graphs graphs) {
            return graphs.parts().stream();
        }
    }
}
