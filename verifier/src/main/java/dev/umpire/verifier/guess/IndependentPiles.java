package dev.umpire.verifier.guess;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.prover.fit.Fit;
import dev.umpire.prover.fit.Grammar;
import dev.umpire.prover.fit.Observations;
import dev.umpire.prover.fit.PlainFitter;
import dev.umpire.prover.fit.Vocabulary;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Fold;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Point;
import dev.umpire.prover.formula.Truth;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tries whether the elements of a list, or several ints, play as independent piles. If they do, a formula for one pile's
 * Grundy value gives one for the game, and one pile can be solved much further than the game can.
 */
final class IndependentPiles {
    private static final int CASES_TRIED = 200;
    private static final int MOST_SETTINGS = 12;
    private static final int MOST_CASES = 6_000;

    private final Arena arena;
    private final Notation notation;
    private final List<Bindings> inputs;
    /** One list, or several ints. */
    private final List<Variable> piles;
    /** The other ints on which play depends. */
    private final List<Variable> settings;

    private IndependentPiles(Arena arena, Notation notation, List<Bindings> inputs) {
        this.arena = arena;
        this.notation = notation;
        this.inputs = inputs;
        Rules rules = arena.rules();
        Set<Variable> free = Uses.free(rules.start().lets(), rules.start().results());
        List<Variable> used =
                rules.inputVariables().stream().filter(free::contains).toList();
        List<Variable> sequences =
                used.stream().filter(each -> each.type().isSequence()).toList();
        piles = sequences.isEmpty()
                ? used.stream().filter(rules.mechanics().moving()::contains).toList()
                : sequences;
        settings = used.stream().filter(each -> !piles.contains(each)).toList();
    }

    /** A formula for the Grundy value of the inputs, which the caller has yet to hold against them. */
    static Optional<Fit> grundy(Arena arena, Notation notation, List<Bindings> inputs) {
        var piles = new IndependentPiles(arena, notation, inputs);

        try {
            return !inputs.isEmpty()
                            && piles.mayBeIndependent()
                            && arena.budget()
                                    .attempt(Survey.EFFORT, () -> arena.withinMemory(piles::areIndependent))
                                    .orElse(false)
                    ? piles.sum()
                    : Optional.empty();
        } catch (EvaluationError e) {
            // A pile alone may be outside the limits, where the rules need not make sense.
            return Optional.empty();
        }
    }

    private boolean mayBeIndependent() {
        List<ValueType> types = piles.stream().map(Variable::type).toList();
        return arena.rules().mechanics().whyNoGrundy().isEmpty()
                && (types.equals(List.of(ValueType.LIST)) || (types.size() > 1 && types.get(0) == ValueType.INT));
    }

    private boolean areIndependent() {
        for (Bindings input : inputs.subList(0, Math.min(CASES_TRIED, inputs.size()))) {
            long sum = 0;
            for (Variable pile : piles) {
                for (long size : sizes(input, pile)) {
                    sum ^= grundy(alone(input, pile, size));
                }
            }
            if (sum != grundy(input)) {
                return false;
            }
        }
        return true;
    }

    private Optional<Fit> sum() {
        List<Expression> terms = new ArrayList<>();
        int fitted = 0;
        int tested = 0;
        for (Variable pile : piles) {
            Vocabulary all = notation.words();
            Expression.Variable size = pile.type() == ValueType.LIST ? all.element() : notation.number(pile);
            List<Expression.Variable> ints = new ArrayList<>(List.of(size));
            settings.forEach(setting -> ints.add(notation.number(setting)));
            var grammar = Grammar.of(all.ofOnly(ints), List.of());
            Optional<Fit> fit = PlainFitter.fit(grammar, casesOf(pile, size));
            if (fit.isEmpty()) {
                return fit;
            }
            Expression value = fit.get().formula();
            terms.add(
                    pile.type() == ValueType.LIST
                            ? new Fold(
                                    Fold.Reducer.XOR,
                                    value,
                                    size,
                                    new Fold.Elements(notation.sequence(pile)),
                                    Truth.TRUE,
                                    1 + value.cost())
                            : value);
            fitted += fit.get().fitted();
            tested += fit.get().tested();
        }
        Expression sum = terms.stream().reduce(Operator.XOR::of).orElseThrow();
        return Optional.of(new Fit(sum, fitted, tested))
                .filter(fit -> notation.words().canSay(sum));
    }

    /** One pile alone, from its least size up, under each of the first settings. */
    private Observations casesOf(Variable pile, Expression.Variable name) {
        Set<List<Value>> seen = new HashSet<>();
        List<Bindings> firsts = inputs.stream()
                .filter(input -> seen.add(settings.stream().map(input::get).toList()))
                .limit(MOST_SETTINGS)
                .toList();
        long least = inputs.stream()
                .flatMapToLong(input -> Arrays.stream(sizes(input, pile)))
                .min()
                .orElse(0);
        List<Point> points = new ArrayList<>();
        int[] values = new int[MOST_CASES];
        long end = arena.budget().steps() + Survey.EFFORT / piles.size();
        for (int i = 0; i < MOST_CASES; i++) {
            long size = least + i / firsts.size();
            Bindings input = alone(firsts.get(i % firsts.size()), pile, size);
            try {
                long steps = Math.max(0, end - arena.budget().steps());
                values[i] =
                        Expression.narrow(arena.budget().within(steps, () -> arena.withinMemory(() -> grundy(input))));
            } catch (LimitReached | EvaluationError e) {
                StopSignal.check();
                break;
            }
            points.add(notation.point(input).with(name, Expression.narrow(size)));
        }
        return new Observations(points, Arrays.copyOf(values, points.size()), false);
    }

    private static long[] sizes(Bindings input, Variable pile) {
        return pile.type() == ValueType.LIST
                ? input.get(pile).shared()
                : new long[] {input.get(pile).number()};
    }

    private Bindings alone(Bindings input, Variable pile, long size) {
        Bindings alone = input.copy();
        piles.forEach(other -> alone.set(other, Value.of(0)));
        alone.set(pile, pile.type() == ValueType.LIST ? Value.list(size) : Value.of(size));
        return alone;
    }

    private long grundy(Bindings input) {
        return arena.oracle().ask(Term.GRUNDY, arena.start(input));
    }
}
