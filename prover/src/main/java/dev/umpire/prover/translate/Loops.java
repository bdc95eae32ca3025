package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Translates clauses. A short loop is written out, and the variable of any other becomes a symbol. */
final class Loops {
    private static final int MOST_WAYS = 1_000;

    private final Translator translator;

    /**
     * Some ways through the clauses: one for each value of the chosen symbols that passes the guard.
     *
     * @param piles the list input whose elements are gone through too, if any
     */
    record Way(List<Formula> chosen, Formula guard, Environment scope, Optional<Piles> piles) {
        Way given(Formula condition) {
            return new Way(chosen, and(guard, condition), scope.given(condition), piles);
        }

        Way with(Variable variable, Symbolic value) {
            return new Way(chosen, guard, scope.with(variable, value), piles);
        }

        Way with(Variable variable, Formula value) {
            return with(variable, new Symbolic.Scalar(value));
        }
    }

    record Range(Formula low, Optional<Formula> high, Formula step) {
        Formula contains(Formula value) {
            return and(
                    atMost(low, value),
                    high.map(end -> atMost(value, end)).orElse(TRUE),
                    equal(floorMod(minus(value, low), step), ZERO));
        }
    }

    Loops(Translator translator) {
        this.translator = translator;
    }

    Range range(Domain.Range range, Environment scope) {
        Formula low = translator.scalar(range.low(), scope);
        Optional<Formula> high = range.high().map(end -> translator.scalar(end, scope));
        Formula step = translator.scalar(range.step(), scope);
        translator.require(scope, atMost(ONE, step), range.span(), "have a step below 1");
        return new Range(low, high, step);
    }

    /** Whether an int is among those of a range or a list. */
    Formula contains(Domain domain, Formula value, Environment scope) {
        if (domain instanceof Domain.Range range) {
            return range(range, scope).contains(value);
        }
        return translator.lists.contains(elements(domain, scope), value, scope, domain.span());
    }

    private Symbolic elements(Domain domain, Environment scope) {
        if (domain instanceof Domain.Elements elements && domain.elementType() == ValueType.INT) {
            return translator.of(elements.sequence(), scope);
        }
        throw Translator.beyond(domain.span());
    }

    /** The ways in order, with each range of at most so many values written out. */
    List<Way> ways(List<? extends Clause> clauses, Environment scope, int longest) {
        List<Way> ways = List.of(new Way(List.of(), TRUE, scope, Optional.empty()));
        for (Clause clause : clauses) {
            List<Way> next = new ArrayList<>();
            for (Way way : ways) {
                if (clause instanceof Clause.For loop) {
                    next.addAll(loop(loop, way, longest));
                } else if (clause instanceof Clause.Let let) {
                    next.add(way.with(let.variable(), translator.of(let.value(), way.scope())));
                } else {
                    next.add(way.given(translator.scalar(((Clause.If) clause).condition(), way.scope())));
                }
                if (next.size() > MOST_WAYS) {
                    throw new OutOfReach("the formulas grow too large");
                }
            }
            next.removeIf(way -> way.guard().equals(FALSE));
            ways = next;
        }
        return ways;
    }

    private List<Way> loop(Clause.For loop, Way way, int longest) {
        Variable variable = loop.variable();
        if (loop.domain() instanceof Domain.Range written) {
            Range range = range(written, way.scope());
            Optional<List<Formula>> values = listed(range, longest);
            if (values.isPresent()) {
                return values.get().stream()
                        .map(value -> way.with(variable, value).given(range.contains(value)))
                        .toList();
            }
            Formula symbol = translator.names.integer(variable.name());
            return List.of(choosing(way, variable, symbol).given(range.contains(symbol)));
        }
        Symbolic list = elements(loop.domain(), way.scope());
        if (list instanceof Symbolic.Items items) {
            return items.items().stream().map(item -> way.with(variable, item)).toList();
        }
        if (list instanceof Symbolic.Mapped mapped && !way.scope().isRepeated()) {
            Environment inside = way.scope().repeated().given(mapped.piles().isElement());
            return List.of(new Way(way.chosen(), way.guard(), inside, Optional.of(mapped.piles()))
                    .with(variable, mapped.value())
                    .given(mapped.kept()));
        }
        if (!(list instanceof Symbolic.Divisors)) {
            throw Translator.beyond(loop.domain().span());
        }
        Formula symbol = translator.names.integer(variable.name());
        Formula divides = translator.lists.contains(
                list, symbol, way.scope(), loop.domain().span());
        return List.of(choosing(way, variable, symbol).given(divides));
    }

    private static Way choosing(Way way, Variable variable, Formula symbol) {
        List<Formula> chosen = new ArrayList<>(way.chosen());
        chosen.add(symbol);
        return new Way(chosen, way.guard(), way.scope().repeated().with(variable, symbol), way.piles());
    }

    /** A few numbers among which are all of the range's, if its ends are numbers or the upper is a min with one. */
    private static Optional<List<Formula>> listed(Range range, int longest) {
        Optional<BigInteger> high = range.high().flatMap(Loops::upperBound);
        if (high.isEmpty()
                || !range.low().isNumber()
                || !range.step().isNumber()
                || range.step().number().signum() <= 0) {
            return Optional.empty();
        }
        List<Formula> values = new ArrayList<>();
        for (BigInteger value = range.low().number();
                value.compareTo(high.get()) <= 0;
                value = value.add(range.step().number())) {
            if (values.size() == longest) {
                return Optional.empty();
            }
            values.add(number(value));
        }
        return Optional.of(values);
    }

    private static Optional<BigInteger> upperBound(Formula f) {
        if (f.isNumber()) {
            return Optional.of(f.number());
        }
        if (f.head() != Formula.Head.ITE) {
            return Optional.empty();
        }
        Optional<BigInteger> then = upperBound(f.arg(1));
        Optional<BigInteger> otherwise = upperBound(f.arg(2));
        if (then.isPresent() && otherwise.isPresent()) {
            return Optional.of(then.get().max(otherwise.get()));
        }
        boolean isMin = f.arg(0).equals(atMost(f.arg(1), f.arg(2)));
        return isMin ? then.or(() -> otherwise) : Optional.empty();
    }
}
