package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Member;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Truth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits a formula with a few exceptions: it fits all but the smallest cases, and then patches its mistakes among those. */
final class Patches {
    /** One case in this many is left out, up to the most. */
    private static final int LEFT_OUT = 8;

    private static final int MOST_LEFT_OUT = 200;

    /** The terms that may bound a corner cost at most this, as {@code max(a, b)} does. */
    private static final int DEAREST_BOUND = 3;

    private static final int BOUNDS = 60;

    private final Grammar grammar;
    private final Observations cases;
    private final Expression rule;
    private final List<Integer> mistakes;

    private Patches(Grammar grammar, Observations cases, Expression rule) {
        this.grammar = grammar.within(Dialect.PLAIN);
        this.cases = cases;
        this.rule = rule;
        mistakes = IntStream.range(0, cases.size())
                .filter(i -> !cases.isRight(rule, i))
                .boxed()
                .toList();
    }

    /** What a search finds for the larger cases, made right for all of them. */
    static Optional<Fit> fit(Grammar grammar, Observations cases, Function<Observations, Optional<Fit>> search) {
        int leftOut = Math.min(MOST_LEFT_OUT, cases.size() / LEFT_OUT);
        return search.apply(cases.chosen(
                        IntStream.range(leftOut, cases.size()).boxed().toList()))
                .flatMap(fit -> new Patches(grammar, cases, fit.formula())
                        .patched()
                        .map(formula -> new Fit(formula, leftOut + fit.fitted(), fit.tested())));
    }

    private Optional<Expression> patched() {
        if (mistakes.size() > Fitter.MOST_EXCEPTIONS) {
            return Optional.empty();
        }
        return Stream.concat(Stream.of(listed()), mistakes.isEmpty() ? Stream.empty() : cornered().stream())
                .filter(formula -> formula.cost() <= Fitter.justified(cases) && cases.rightFor(formula) == cases.size())
                .min(Comparator.comparingInt(Expression::cost));
    }

    /** Names each mistake by its int inputs. */
    private Expression listed() {
        Expression formula = rule;
        for (Map.Entry<Integer, List<Integer>> group :
                grouped(mistakes, cases::value).entrySet()) {
            formula = Conditional.inOrder(
                    isAmong(group.getValue(), grammar.inputs()), cases.constant(group.getKey()), formula);
        }
        return formula;
    }

    private Expression isAmong(List<Integer> some, List<Expression> inputs) {
        if (inputs.isEmpty()) {
            return Truth.TRUE;
        }
        Expression input = inputs.get(0);
        Map<Integer, List<Integer>> groups = grouped(some, i -> input.at(cases.point(i)));
        if (inputs.size() == 1) {
            return Member.of(input, groups.keySet().stream().sorted().toList());
        }
        Expression test = Truth.FALSE;
        for (Map.Entry<Integer, List<Integer>> group : groups.entrySet()) {
            Expression rest = isAmong(group.getValue(), inputs.subList(1, inputs.size()));
            Expression here = Conditional.of(Operator.EQUAL.of(input, group.getKey()), rest, Truth.FALSE);
            test = Conditional.of(here, Truth.TRUE, test);
        }
        return test;
    }

    /** Greatest key first, since a chain of choices is built from its end. */
    private static Map<Integer, List<Integer>> grouped(List<Integer> some, IntUnaryOperator key) {
        return some.stream()
                .collect(Collectors.groupingBy(
                        key::applyAsInt,
                        () -> new TreeMap<Integer, List<Integer>>(Collections.reverseOrder()),
                        Collectors.toList()));
    }

    /** Gives a formula of its own to the smallest corner, such as {@code max(a, b) <= 2}, that holds every mistake. */
    private Optional<Expression> cornered() {
        Optional<Expression> bound = Optional.empty();
        List<Integer> corner = new ArrayList<>();
        for (Terms.Evaluated term : new Terms(grammar, cases.points(), BOUNDS, DEAREST_BOUND, new Effort(0)).all()) {
            int most = mistakes.stream().mapToInt(i -> term.values[i]).max().orElseThrow();
            List<Integer> inside = IntStream.range(0, cases.size())
                    .filter(i -> term.values[i] <= most)
                    .boxed()
                    .toList();
            // The corner's formula is tested on nothing else, so the corner must end among the smaller cases.
            if (inside.size() <= MOST_LEFT_OUT
                    && 2 * inside.get(inside.size() - 1) < cases.size()
                    && (bound.isEmpty() || inside.size() < corner.size())) {
                bound = Optional.of(Operator.AT_MOST.of(term.formula, most));
                corner = inside;
            }
        }
        Observations few = cases.chosen(corner);
        return bound.flatMap(
                test -> Fitter.describe(grammar, few).map(formula -> Conditional.inOrder(test, formula, rule)));
    }
}
