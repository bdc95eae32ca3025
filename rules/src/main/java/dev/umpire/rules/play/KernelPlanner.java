package dev.umpire.rules.play;

import dev.umpire.bruteforce.indexed.Box;
import dev.umpire.bruteforce.indexed.CellType;
import dev.umpire.bruteforce.indexed.Declined;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.Coding.Kind;
import dev.umpire.rules.runtime.Interval;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.runtime.Question;
import dev.umpire.rules.runtime.WordCode;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plans a kernel that is just general enough for the questions seen so far. What a kernel takes for granted is checked
 * as it runs, and when that fails the next plan allows for it.
 */
final class KernelPlanner {
    /** Within these, a gain that adds up a few of a list's elements or slices fits a cell of an int, or of a long. */
    private static final List<Interval> LIST_TOTALS = List.of(new Interval(0, 1L << 28), new Interval(0, 1L << 58));

    private final Mechanics mechanics;
    private final Map<Variable, Kind> kinds;

    /** By slot: the values of what a {@link Coding} may assume something of. */
    private final @Nullable Interval[] numbers;

    private final SeenElements[] elements;
    private CellType type;
    private boolean isNear = true;
    private Optional<RunningTotal> total;

    /** The kinds are those of {@code CodingKinds}, and the type is the narrowest for the value that is wanted. */
    KernelPlanner(Mechanics mechanics, Map<Variable, Kind> kinds, CellType type) {
        this.mechanics = mechanics;
        this.kinds = kinds;
        this.type = type == CellType.GRUNDY_BYTE && mechanics.splits() ? type.wider() : type;
        total = RunningTotal.of(mechanics, kinds);
        numbers = new Interval[mechanics.position().size()];
        elements = new SeenElements[numbers.length];
        Arrays.setAll(
                elements,
                slot -> new SeenElements(mechanics, mechanics.position().get(slot)));
    }

    /** One that knows the same, for another thread. */
    KernelPlanner copy() {
        var copy = new KernelPlanner(mechanics, kinds, type);
        copy.isNear = isNear;
        copy.total = total;
        System.arraycopy(numbers, 0, copy.numbers, 0, numbers.length);
        Arrays.setAll(copy.elements, slot -> elements[slot].copy());
        return copy;
    }

    void see(Question question) {
        for (int slot = 0; slot < numbers.length; slot++) {
            Kind kind = kinds.get(mechanics.position().get(slot));
            var number = Interval.of(
                    kind == Kind.GRID
                            ? Coding.width(question.nested[slot])
                            : mechanics.position().get(slot).type().isFlat()
                                    ? Coding.reach(question.rows[slot])
                                    : question.numbers[slot]);
            Interval earlier = numbers[slot];
            numbers[slot] = earlier == null ? number : number.union(earlier);
            if (kind == Kind.WORD || kind == Kind.GRID) {
                elements[slot].see(question, slot);
            }
        }
    }

    void seeValue(long value) {
        while ((value < -type.greatest() || value > type.greatest()) && type != type.wider()) {
            type = type.wider();
        }
    }

    /** Allows for what a kernel could not hold. */
    void allowFor(Declined declined) {
        type = declined.reason() == Declined.Reason.VALUE ? type.wider() : type;
        isNear &= declined.reason() != Declined.Reason.COORDINATE;
        total = total.filter(guess -> declined.reason() != Declined.Reason.TOTAL);
        for (SeenElements each : elements) {
            each.allowFor(declined);
        }
    }

    /** Empty if a sequence does not fit in a word. Some question must have been seen. */
    Optional<KernelPlan> plan(List<Integer> idleRules) {
        List<Coding> codings = new ArrayList<>();
        int axes = 0;
        long nearAxes = 0;
        for (Map.Entry<Variable, Kind> entry : kinds.entrySet()) {
            Variable variable = entry.getKey();
            Kind kind = entry.getValue();
            int slot = mechanics.position().indexOf(variable);
            if (total.isPresent() && total.get().total().equals(variable)) {
                continue;
            }
            boolean isPacked = kind == Kind.WORD || kind == Kind.GRID;
            Optional<WordCode> code = isPacked ? elements[slot].code() : Optional.empty();
            if (isPacked && code.isEmpty()) {
                return Optional.empty();
            }
            codings.add(new Coding(
                    variable,
                    slot,
                    kind,
                    axes,
                    assumed(kind, variable.type(), numbers[slot]),
                    code,
                    code.flatMap(each -> each.ranks(elements[slot].longest()))));
            nearAxes |= kind == Kind.NUMBERS && isNear ? ((1L << kind.axes(variable)) - 1) << axes : 0;
            axes += kind.axes(variable);
        }
        total.ifPresent(guess -> codings.add(codingOf(guess, codings)));
        boolean hasTurn = !mechanics.isImpartial();
        boolean fillsBox = total.isEmpty()
                && codings.stream().allMatch(coding -> coding.code().isEmpty());
        var shape =
                new Kernel.Shape(type, hasTurn ? axes + 1 : axes, hasTurn, nearAxes, fillsBox, !mechanics.hasAgain());
        return Optional.of(new KernelPlan(shape, codings, idleRules));
    }

    private Coding codingOf(RunningTotal guess, List<Coding> others) {
        Coding mask = others.stream()
                .filter(each -> each.variable().equals(guess.mask()))
                .findAny()
                .orElseThrow();
        int slot = mechanics.position().indexOf(guess.total());
        return new Coding(
                guess.total(), slot, Kind.TOTAL, mask.axis(), Interval.ANY, Optional.empty(), Optional.empty());
    }

    /** A number that has not varied is compiled in. Otherwise the range is wide, so that it seldom has to change. */
    private static Interval assumed(Kind kind, ValueType type, @Nullable Interval seen) {
        if (seen != null && type == ValueType.LIST && (kind == Kind.CONSTANT || kind == Kind.WINDOW)) {
            return LIST_TOTALS.stream()
                    .filter(range -> range.contains(seen.high()))
                    .findFirst()
                    .orElse(Interval.ANY);
        }
        boolean isNumber = kind == Kind.GRID || (kind == Kind.CONSTANT && type == ValueType.INT);
        if (seen == null || !isNumber || !(seen.isSingle() || seen.isWithin(-Box.NEAR, Box.NEAR))) {
            return Interval.ANY;
        }
        return seen.isSingle() ? seen : new Interval(seen.low() < 0 ? -Box.NEAR : 0, Box.NEAR);
    }
}
