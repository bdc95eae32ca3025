package dev.umpire.verifier.guess;

import dev.umpire.prover.fit.Fit;
import dev.umpire.prover.fit.Fitter;
import dev.umpire.prover.fit.Grammar;
import dev.umpire.prover.fit.Observations;
import dev.umpire.prover.fit.Periodicity;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Point;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;

/**
 * A game of two ints, of which one is a parameter that no move changes, taken one value of the parameter at a time. If
 * each slice has a period, and a formula of the parameter gives those periods, the residue is a new term to fit with.
 */
final class Slices {
    private static final int MOST_SLICES = 20;
    private static final int CASES_A_SLICE = 600;

    /** The first slices are often too small to show their family's period, so a second try leaves out this many. */
    private static final int IRREGULAR = 2;

    private static final int SHOWN = 6;
    private static final int DEAREST_SHOWN = 40;

    private final Notation notation;
    private final Expression.Variable parameter;
    private final Expression.Variable other;
    private final Map<Long, Observations> slices = new TreeMap<>();

    private Slices(Notation notation, Variable parameter, Variable other) {
        this.notation = notation;
        this.parameter = notation.number(parameter);
        this.other = notation.number(other);
    }

    /**
     * The slices for the least values that the parameter has in a survey; empty unless the game has this shape.
     *
     * @param solver gives the cases in which an input has a value, up to a number of them
     */
    static Optional<Slices> of(
            Mechanics mechanics,
            List<Variable> inputs,
            Notation notation,
            Survey whole,
            BiFunction<Map<String, Value>, Integer, Observations> solver) {
        if (inputs.size() != 2 || inputs.stream().anyMatch(input -> input.type() != ValueType.INT)) {
            return Optional.empty();
        }
        return inputs.stream()
                .filter(input -> mechanics.position().contains(input)
                        && !mechanics.moving().contains(input))
                .reduce((first, last) -> last)
                .map(parameter -> {
                    var slices = new Slices(notation, parameter, inputs.get(1 - inputs.indexOf(parameter)));
                    whole.bindings().stream()
                            .map(each -> each.get(parameter))
                            .distinct()
                            .limit(MOST_SLICES)
                            .forEach(value -> slices.slices.put(
                                    value.number(), solver.apply(Map.of(parameter.name(), value), CASES_A_SLICE)));
                    return slices;
                });
    }

    /** A formula that is right in every slice. */
    Optional<Fit> together() {
        List<Point> points = new ArrayList<>();
        List<Integer> periods = new ArrayList<>();
        for (Observations slice : slices.values()) {
            Periodicity.of(slice, slice.size(), other).ifPresent(found -> {
                points.add(slice.point(0));
                periods.add(found.period());
            });
        }
        if (2 * points.size() <= MOST_SLICES) {
            return Optional.empty();
        }
        return period(points, periods, 0)
                .or(() -> period(points, periods, IRREGULAR))
                .flatMap(this::withResidue);
    }

    /** For each of the first slices that has a short formula, the parameter's value in words, and that formula. */
    Map<String, Expression> apart() {
        Map<String, Expression> formulas = new LinkedHashMap<>();
        slices.entrySet().stream()
                .limit(SHOWN)
                .forEach(slice -> Fitter.improve(grammar(List.of(other)), slice.getValue(), DEAREST_SHOWN)
                        .ifPresent(fit -> formulas.put(parameter.text() + " == " + slice.getKey(), fit.formula())));
        return formulas;
    }

    private Optional<Expression> period(List<Point> points, List<Integer> periods, int skipped) {
        var cases = new Observations(
                points.subList(skipped, points.size()),
                periods.stream().skip(skipped).mapToInt(each -> each).toArray(),
                false);
        return Fitter.fitQuickly(grammar(List.of(parameter)), cases).map(Fit::formula);
    }

    private Optional<Fit> withResidue(Expression period) {
        Expression remainder = Operator.MODULO.of(other, period);
        var residue = new Expression.Variable("(" + remainder.text() + ")", Point.BOUND + 2);
        record Solved(Point point, int value) {}
        List<Solved> cases = new ArrayList<>();
        for (Observations slice : slices.values()) {
            for (int i = 0; i < slice.size(); i++) {
                Point point = slice.point(i);
                var widened = new Point(new int[3]).with(other, other.at(point)).with(parameter, parameter.at(point));
                cases.add(new Solved(widened.with(residue, remainder.at(point)), slice.value(i)));
            }
        }
        cases.sort(Comparator.comparingDouble(each -> notation.size(each.point())));
        boolean isBool = slices.values().stream().allMatch(Observations::isBool);
        return Fitter.fitQuickly(
                grammar(List.of(residue, parameter, other)),
                new Observations(
                        cases.stream().map(Solved::point).toList(),
                        cases.stream().mapToInt(Solved::value).toArray(),
                        isBool));
    }

    private Grammar grammar(List<Expression.Variable> ints) {
        return Grammar.of(notation.words().ofOnly(ints), List.of());
    }
}
