package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Translates clauses. A short loop is written out, and the variable of any other becomes a symbol. */
final class Loops {
    private static final int MOST_WAYS = 1_000;

    private final Translator translator;

    /**
     * Some ways through the clauses: one for each value of the chosen symbols that passes the guard.
     *
     * @param ranges for each chosen symbol, a range that holds its values
     * @param isInOrder whether rising values of the symbols go through the ways in their order
     */
    record Way(List<Formula> chosen, List<Range> ranges, Formula guard, Environment scope, boolean isInOrder) {
        Way given(Formula condition) {
            return new Way(chosen, ranges, and(guard, condition), scope.given(condition), isInOrder);
        }

        Way with(Variable variable, Symbolic value) {
            return new Way(chosen, ranges, guard, scope.with(variable, value), isInOrder);
        }

        Way choosing(Formula symbol, Range range, boolean keepsOrder) {
            return new Way(
                            Stream.concat(chosen.stream(), Stream.of(symbol)).toList(),
                            Stream.concat(ranges.stream(), Stream.of(range)).toList(),
                            guard,
                            scope,
                            isInOrder && keepsOrder)
                    .given(range.contains(symbol));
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

    /** Whether an int is among those of a range or a list, or a code point among those of a text. */
    Formula contains(Domain domain, Formula value, Environment scope) {
        if (domain instanceof Domain.Range range) {
            return range(range, scope).contains(value);
        }
        return new ListTests(translator.names, domain.span())
                .contains(elements(domain, scope), new Symbolic.Scalar(value));
    }
    /** Only a range and the elements of a sequence are known. */
    private Symbolic elements(Domain domain, Environment scope) {
        if (domain instanceof Domain.Elements elements) {
            return translator.of(elements.sequence(), scope);
        }
        throw Translator.beyond(domain.span());
    }

    /**
     * The ways in order, with each range of at most so many values written out.
     *
     * @param mayRepeat whether a way may be given twice, so that a loop over {@code distinct(a)} can be one over a
     */
    List<Way> ways(List<? extends Clause> clauses, Environment scope, int longest, boolean mayRepeat) {
        List<Way> ways = List.of(new Way(List.of(), List.of(), TRUE, scope, true));
        for (Clause clause : clauses) {
            List<Way> next = new ArrayList<>();
            for (Way way : ways) {
                next.addAll(clause.accept(new Step(way, longest, mayRepeat)));
                if (next.size() > MOST_WAYS) {
                    throw new OutOfReach("the formulas grow too large");
                }
            }
            next.removeIf(way -> way.guard().equals(FALSE));
            ways = next;
        }
        return ways;
    }
    /** Takes some ways through one more clause. */
    private final class Step implements Clause.Visitor<List<Way>> {
        private final Way way;
        private final int longest;
        private final boolean mayRepeat;

        Step(Way way, int longest, boolean mayRepeat) {
            this.mayRepeat = mayRepeat;
            this.way = way;
            this.longest = longest;
        }

        @Override
        public List<Way> test(Clause.If test) {
            return List.of(way.given(translator.scalar(test.condition(), way.scope())));
        }

        @Override
        public List<Way> let(Clause.Let let) {
            return List.of(way.with(let.variable(), translator.of(let.value(), way.scope())));
        }

        @Override
        public List<Way> loop(Clause.For loop) {
            if (mayRepeat
                    && loop.domain() instanceof Domain.Elements elements
                    && elements.sequence().is(Op.DISTINCT)) {
                return over(translator.of(elements.sequence().arg(0), way.scope()), loop);
            }
            return loop.domain() instanceof Domain.Range range
                    ? over(range(range, way.scope()), loop.variable())
                    : over(elements(loop.domain(), way.scope()), loop);
        }

        private List<Way> over(Range range, Variable variable) {
            Optional<List<Formula>> values = listed(range, longest);
            if (values.isPresent()) {
                return values.get().stream()
                        .map(value ->
                                way.with(variable, new Symbolic.Scalar(value)).given(range.contains(value)))
                        .toList();
            }
            Formula symbol = translator.names.integer(variable.name());
            return List.of(way.choosing(symbol, range, true).with(variable, new Symbolic.Scalar(symbol)));
        }

        private List<Way> over(Symbolic list, Clause.For loop) {
            Variable variable = loop.variable();
            if (list instanceof Symbolic.Group group) {
                return group.parts().stream()
                        .map(part -> way.with(variable, part))
                        .toList();
            }
            if (list instanceof Symbolic.Items items) {
                return items.items().stream()
                        .map(item -> way.with(variable, Symbolic.elementOf(variable.type(), item)))
                        .toList();
            }
            Formula symbol = translator.names.integer(variable.name());
            if (list instanceof Symbolic.Divisors divisors) {
                return List.of(way.choosing(symbol, new Range(ONE, Optional.of(divisors.of()), ONE), true)
                        .with(variable, new Symbolic.Scalar(symbol))
                        .given(equal(floorMod(divisors.of(), symbol), ZERO)));
            }
            ListView view = ListView.of(list, loop.domain().span());
            return List.of(way.choosing(
                            symbol, new Range(ZERO, Optional.of(plus(view.extent(), -1)), ONE), view.isIndexed())
                    .given(view.kept().apply(symbol))
                    .with(
                            variable,
                            Symbolic.elementOf(variable.type(), view.at().apply(symbol))));
        }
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

    /** A number that the form of an int shows it not to exceed. */
    static Optional<BigInteger> upperBound(Formula f) {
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
