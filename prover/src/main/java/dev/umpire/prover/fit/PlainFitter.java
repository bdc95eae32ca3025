package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Apply;
import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Operator;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Finds the formula to show to a reader. It adds modes and exceptions to what {@link Fitter} can find, and takes a plain
 * formula over a shorter one that plays tricks with arithmetic.
 */
public final class PlainFitter {
    /** A formula that costs more than this may read better as one for each mode. */
    private static final int SHORT = 12;

    private final Grammar grammar;
    private final BiFunction<Grammar, Observations, Optional<Fit>> search;

    private PlainFitter(Grammar grammar, BiFunction<Grammar, Observations, Optional<Fit>> search) {
        this.grammar = grammar;
        this.search = search;
    }

    /** A formula that is right for every case. Finding none takes several seconds. */
    public static Optional<Fit> fit(Grammar grammar, Observations cases) {
        return new PlainFitter(grammar, Fitter::fit).run(cases);
    }

    /** The same from a smaller part of the grammar, in a fraction of the time. */
    public static Optional<Fit> fitQuickly(Grammar grammar, Observations cases) {
        return new PlainFitter(grammar, Fitter::fitQuickly).run(cases);
    }

    private Optional<Fit> run(Observations cases) {
        Optional<Fit> whole = plain(cases);
        if (whole.isPresent() && whole.get().formula().cost() <= SHORT) {
            return whole;
        }
        return Modes.fit(grammar, cases, some -> plain(some).or(() -> patched(some)))
                .filter(fit -> whole.isEmpty() || fit.formula().cost() <= allowance(whole.get()))
                .or(() -> whole)
                .or(() -> patched(cases));
    }

    private Optional<Fit> patched(Observations cases) {
        return Patches.fit(grammar, cases, this::plain);
    }

    private Optional<Fit> plain(Observations cases) {
        return search.apply(grammar, cases)
                .map(fit -> Dialect.PLAIN.holds(fit.formula())
                        ? fit
                        : Fitter.improve(grammar.within(Dialect.PLAIN), cases, allowance(fit))
                                .orElse(fit))
                .map(fit -> new Fit(specialCaseFirst(fit.formula(), cases), fit.fitted(), fit.tested()));
    }

    /** {@code p if q else not p} is also {@code q if p else not q}. The rarer test reads best as the special case. */
    private static Expression specialCaseFirst(Expression formula, Observations cases) {
        if (!cases.isBool()
                || !(formula instanceof Conditional choice)
                || !choice.then().negated().equals(choice.otherwise())) {
            return formula;
        }
        Expression p = widened(choice.then(), cases);
        Expression q = widened(choice.condition(), cases);
        return Stream.of(
                        new Conditional(q, p, p.negated()),
                        new Conditional(q.negated(), p.negated(), p),
                        new Conditional(p, q, q.negated()),
                        new Conditional(p.negated(), q.negated(), q))
                .min(Comparator.comparingLong(each -> cases.points().stream()
                        .filter(point -> each.condition().at(point) == 1)
                        .count()))
                .orElseThrow();
    }

    /**
     * Turns {@code max(a) == 1} into {@code max(a) <= 1} if no case is smaller. Play goes below the limits of the inputs,
     * and a proof needs a formula that is right there too.
     */
    private static Expression widened(Expression test, Observations cases) {
        if (test instanceof Apply apply
                && apply.right() instanceof Expression.Constant least
                && least.value() > 0
                && cases.points().stream().allMatch(point -> apply.left().at(point) >= least.value())) {
            return switch (apply.operator()) {
                case EQUAL -> Operator.AT_MOST.of(apply.left(), least);
                case NOT_EQUAL -> Operator.GREATER.of(apply.left(), least);
                default -> test;
            };
        }
        return test;
    }

    /** The most that a plainer formula may cost: half as much again. */
    private static int allowance(Fit shortest) {
        return shortest.formula().cost() * 3 / 2;
    }
}
