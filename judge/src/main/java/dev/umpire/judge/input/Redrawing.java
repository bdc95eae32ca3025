package dev.umpire.judge.input;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Repairs a sequence that breaks an {@code all(...)}: it changes every element that is at fault, all at once, and goes round
 * again. The first loop is taken to go over the elements or their indices, and the last over the places within an element.
 * Those are guesses, so a round is kept only if it leaves fewer faults.
 */
final class Redrawing {
    /** A change that suits the condition mends about half of the faults in a round. */
    private static final int ROUNDS = 60;

    /** How a number at fault is changed. */
    private enum Change {
        SHRINK,
        COPY_ANOTHER,
        STEP,
        /** The number is a set of bits, and the last loop goes over them. */
        CLEAR_BIT,
        FLIP_BIT,
        /** The loop's indices count from 1, or the condition is about the next or the previous element. */
        SHRINK_PREVIOUS,
        SHRINK_NEXT
    }

    /** The values of the first loop's variable and of the last's, where the condition is false. */
    private record Fault(Value first, Value last) {}

    private final InputLimits limits;
    private final int input;
    private final List<Clause.For> loops;

    /** The list of the faults, as pairs. */
    private final Expr faults;

    /** The index of the change that last left no fault. */
    private int proven;

    /** The input with this index is the sequence. The condition has a loop. What will be evaluated is added to the list. */
    Redrawing(InputLimits limits, int input, Expr.Fold all, List<Expr> evaluated) {
        this.limits = limits;
        this.input = input;
        loops = all.clauses().stream()
                .filter(Clause.For.class::isInstance)
                .map(Clause.For.class::cast)
                .toList();
        List<Clause> clauses = new ArrayList<>(all.clauses());
        clauses.add(new Clause.If(Exprs.test(Op.NOT, all.element())));
        List<Expr> ends = List.of(
                new Expr.Ref(loops.get(0).variable(), all.span()),
                new Expr.Ref(loops.get(loops.size() - 1).variable(), all.span()));
        Expr pair = new Expr.Apply(
                Op.TUPLE, ends, ValueType.tupleOf(ends.stream().map(Expr::type).toList()), all.span());
        faults = new Expr.Fold(Reducer.LIST, clauses, pair, all.span());
        evaluated.add(faults);
    }

    /** The result may still break the condition. */
    Draft mended(Draft broken, Random random) {
        Change[] changes = Change.values();
        Draft best = broken;
        List<Fault> open = faults(best);
        // Several changes may suit, and each gives inputs of another kind.
        int change = random.nextBoolean() ? proven : random.nextInt(changes.length);
        for (int round = 0, idle = 0; round < ROUNDS && idle < 3 * changes.length && !open.isEmpty(); round++) {
            Value changed = changed(best.bindings().get(limits.variable(input)), open, changes[change], random);
            Draft next = limits.fit(best, best.replacing(input, changed)).orElse(best);
            List<Fault> left = faults(next);
            Scale.charge(limits.arena().budget(), Math.min(Scale.LONGEST, changed.weight() + 2L * open.size()));
            idle = left.size() < open.size() ? 0 : idle + 1;
            proven = left.isEmpty() ? change : proven;
            change = 5 * left.size() <= 4 * open.size() || (open.size() < 5 && idle % 3 > 0)
                    ? change
                    : (change + 1) % changes.length;
            if (left.size() < open.size()) {
                best = next;
                open = left;
            }
        }
        return best;
    }

    private Value changed(Value sequence, List<Fault> faults, Change change, Random random) {
        List<long[]> elements =
                sequence.elements().stream().map(ValueNumbers::of).toList();
        long[] original = ValueNumbers.of(sequence);
        for (Fault fault : places(sequence, faults)) {
            long index = fault.first.number()
                    + (change == Change.SHRINK_NEXT ? 1 : change == Change.SHRINK_PREVIOUS ? -1 : 0);
            // Two faults are often the two sides of one mismatch, which changing both would keep.
            boolean isSpared = loops.size() > 1 && change != Change.CLEAR_BIT && random.nextBoolean();
            if (index < 0 || index >= elements.size() || elements.get((int) index).length == 0 || isSpared) {
                continue;
            }
            long[] numbers = elements.get((int) index);
            long place = fault.last.type() == Type.INT ? fault.last.number() : -1;
            int at = place >= 0 && place < numbers.length ? (int) place : random.nextInt(numbers.length);
            numbers[at] = switch (change) {
                case SHRINK, SHRINK_PREVIOUS, SHRINK_NEXT -> (long) (numbers[at] * random.nextDouble());
                case COPY_ANOTHER -> original[random.nextInt(original.length)];
                case STEP -> numbers[at] + (random.nextBoolean() ? 1 : -1);
                case CLEAR_BIT -> numbers[at] & ~(1L << place);
                case FLIP_BIT -> numbers[at] ^ 1L << place;
            };
        }
        return ValueNumbers.with(
                sequence, elements.stream().flatMapToLong(LongStream::of).toArray());
    }

    /** The faults with an index in the sequence as their first value. */
    private List<Fault> places(Value sequence, List<Fault> faults) {
        if (loops.get(0).domain() instanceof Domain.Range) {
            return faults;
        }
        Set<Value> blamed = faults.stream().map(Fault::first).collect(Collectors.toSet());
        return IntStream.range(0, sequence.length())
                .filter(i -> blamed.contains(sequence.at(i)))
                .mapToObj(i -> new Fault(Value.of(i), Value.of(-1)))
                .toList();
    }

    private List<Fault> faults(Draft draft) {
        return limits.arena().evaluate(faults, draft.bindings()).elements().stream()
                .map(pair -> new Fault(pair.at(0), pair.at(1)))
                .toList();
    }
}
