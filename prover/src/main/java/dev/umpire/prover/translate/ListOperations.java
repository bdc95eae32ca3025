package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.max;
import static dev.umpire.prover.logic.Arithmetic.min;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.negate;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.between;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Total;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Translates the operations that take or give a list, a text or a tuple. One that is not listed here is refused. */
final class ListOperations {
    private static final int LONGEST_SORTED = 64;

    private final Translator translator;

    ListOperations(Translator translator) {
        this.translator = translator;
    }

    Symbolic apply(Expr.Apply apply, Environment scope) {
        Span span = apply.span();
        List<Symbolic> args =
                apply.args().stream().map(arg -> translator.of(arg, scope)).toList();
        if (apply.op() == Op.LIST || apply.op() == Op.TUPLE) {
            return apply.type().isFlat()
                    ? new Symbolic.Items(
                            args.stream().map(arg -> arg.scalar(span)).toList())
                    : new Symbolic.Group(args);
        }
        Symbolic first = args.get(0);
        Symbolic last = args.get(args.size() - 1);
        var tests = new ListTests(translator.names, span);
        return switch (apply.op()) {
            case DIVISORS -> {
                translator.require(scope, less(ZERO, first.scalar(span)), span, "get an argument below 1");
                yield new Symbolic.Divisors(first.scalar(span));
            }
            case PART -> part(first, last.scalar(span), span);
            case LENGTH -> new Symbolic.Scalar(ListView.of(first, span).length(translator.names));
            case INDEX ->
                Symbolic.elementOf(
                        apply.arg(0).type(), element(ListView.of(first, span), last.scalar(span), scope, span));
            case IS_IN -> new Symbolic.Scalar(tests.contains(last, first));
            case OCCURRENCES -> new Symbolic.Scalar(tests.count(first, last.element(span)));
            case FIND -> new Symbolic.Scalar(tests.find(first, last.element(span)));
            case EQUAL -> new Symbolic.Scalar(tests.same(first, last));
            case NOT_EQUAL -> new Symbolic.Scalar(not(tests.same(first, last)));
            case PARSE_INT -> new Symbolic.Scalar(digit(first.element(span), scope, span));
            case LETTERS -> letters(first.element(span), last.element(span), span);
            case CONCAT ->
                ListView.of(first, span).followedBy(ListView.of(last, span)).plainest();
            case DIFFERENCE ->
                ListView.of(first, span).where(element -> not(tests.contains(last, new Symbolic.Scalar(element))));
            case REPEAT -> repeat(first, last.scalar(span), span);
            case SORTED -> sorted(first, span);
            case REVERSED -> ListView.of(first, span).indexed(span).reversed().plainest();
            case SLICE ->
                slice(ListView.of(first, span).indexed(span), args.get(1).scalar(span), last.scalar(span), scope);
            case WITHOUT ->
                ListView.of(first, span)
                        .without(place(ListView.of(first, span), last.scalar(span), scope, span))
                        .plainest();
            default -> throw Translator.beyond(span);
        };
    }

    private static Symbolic part(Symbolic tuple, Formula index, Span span) {
        if (tuple instanceof Symbolic.Group group && index.isNumber()) {
            return group.parts().get(index.number().intValueExact());
        }
        throw Translator.beyond(span);
    }

    /** The place that an index means, which is required to be within the list. */
    Formula place(ListView list, Formula index, Environment scope, Span span) {
        Formula length = list.indexed(span).extent();
        translator.require(scope, between(negate(length), index, plus(length, -1)), span, "index past an end");
        return scope.isNatural(index) ? index : ite(less(index, ZERO), plus(index, length), index);
    }

    /** The ends of a sorted list are given as its least and greatest elements, which say nothing of order. */
    private Formula element(ListView list, Formula index, Environment scope, Span span) {
        boolean isSorted = list.order() == ListView.Order.ASCENDING || list.order() == ListView.Order.SORTED;
        if (!isSorted || !(index.equals(ZERO) || index.equals(number(-1)))) {
            return list.at().apply(place(list, index, scope, span));
        }
        translator.require(scope, less(ZERO, list.length(translator.names)), span, "index past an end");
        return list.total(index.equals(ZERO) ? Total.Kind.MIN : Total.Kind.MAX, translator.names)
                .formula();
    }
    /** A bound is cut back to the list only where the path does not show it to be inside, which keeps the formulas short. */
    private static Symbolic slice(ListView list, Formula from, Formula to, Environment scope) {
        Formula length = list.extent();
        UnaryOperator<Formula> natural = value -> scope.isNatural(value) ? value : max(ZERO, value);
        UnaryOperator<Formula> fromStart = bound ->
                scope.isNatural(bound) ? bound : ite(less(bound, ZERO), natural.apply(plus(bound, length)), bound);
        Formula start = fromStart.apply(from);
        Formula stop = to.equals(number(Long.MAX_VALUE)) ? length : fromStart.apply(to);
        Formula end = scope.isAtMost(stop, length) ? stop : min(stop, length);
        Formula count = Arithmetic.gap(end, start);
        return ListView.indexed(
                        start.equals(ZERO) || scope.isAtMost(start, end) ? count : max(ZERO, count),
                        place -> list.at().apply(plus(place, start)))
                .plainest();
    }

    private Formula digit(Formula letter, Environment scope, Span span) {
        translator.require(scope, between(number('0'), letter, number('9')), span, "get a text that is no number");
        return plus(letter, -'0');
    }

    private static Symbolic letters(Formula first, Formula last, Span span) {
        if (!first.isNumber()
                || !atMost(first, last).equals(TRUE)
                || !less(last, number(Character.MIN_SURROGATE)).equals(TRUE)) {
            throw Translator.beyond(span);
        }
        return ListView.indexed(plus(minus(last, first), 1), place -> plus(place, first))
                .plainest();
    }

    private static Symbolic repeat(Symbolic list, Formula count, Span span) {
        int size = list.items(span).size();
        UnaryOperator<Formula> at = ListView.of(list, span).at();
        return ListView.indexed(times(number(size), max(ZERO, count)), place -> at.apply(floorMod(place, size)))
                .plainest();
    }

    static Symbolic sorted(Symbolic list, Span span) {
        if (list instanceof ListView view) {
            return view.order() == ListView.Order.ASCENDING ? view : view.in(ListView.Order.SORTED);
        }
        List<Formula> sorted = new ArrayList<>(list.items(span));
        if (sorted.size() > LONGEST_SORTED) {
            throw Translator.beyond(span);
        }
        for (int end = 1; end < sorted.size(); end++) {
            for (int i = end; i > 0; i--) {
                Formula left = sorted.get(i - 1);
                sorted.set(i - 1, min(left, sorted.get(i)));
                sorted.set(i, max(left, sorted.get(i)));
            }
        }
        return new Symbolic.Items(sorted);
    }
}
