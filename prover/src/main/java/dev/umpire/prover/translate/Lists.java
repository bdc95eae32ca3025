package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Translates the operations that take or give a list. */
final class Lists {
    private static final int LONGEST_SORTED = 64;

    private final Translator translator;

    Lists(Translator translator) {
        this.translator = translator;
    }

    Symbolic apply(Expr.Apply apply, Environment scope) {
        List<Expr> args = apply.args();
        Span span = apply.span();
        if (apply.op() == Op.LIST) {
            return new Symbolic.Items(translator.scalars(args, scope));
        }
        List<Symbolic> values =
                args.stream().map(arg -> translator.of(arg, scope)).toList();
        Symbolic first = values.get(0);
        Symbolic last = values.get(values.size() - 1);
        return switch (apply.op()) {
            case DIVISORS -> {
                translator.require(scope, less(ZERO, scalar(first, span)), span, "get an argument below 1");
                yield new Symbolic.Divisors(scalar(first, span));
            }
            case LENGTH -> new Symbolic.Scalar(length(first, scope, span));
            case INDEX -> new Symbolic.Scalar(index(items(first, span), scalar(last, span), scope, span));
            case IS_IN -> new Symbolic.Scalar(contains(last, scalar(first, span), scope, span));
            case OCCURRENCES -> new Symbolic.Scalar(occurrences(first, scalar(last, span), scope, span));
            case EQUAL -> new Symbolic.Scalar(same(items(first, span), items(last, span)));
            case NOT_EQUAL -> new Symbolic.Scalar(Logic.not(same(items(first, span), items(last, span))));
            case CONCAT -> {
                List<Formula> joined = new ArrayList<>(items(first, span));
                joined.addAll(items(last, span));
                yield new Symbolic.Items(joined);
            }
            case REPEAT -> repeat(items(first, span), scalar(last, span), span);
            case SORTED -> first instanceof Symbolic.Items items ? sorted(items.items(), span) : orderless(first, span);
            default -> throw Translator.beyond(span);
        };
    }

    Symbolic choice(Formula condition, Symbolic then, Symbolic otherwise, Span span) {
        List<Formula> a = items(then, span);
        List<Formula> b = items(otherwise, span);
        if (a.size() != b.size()) {
            throw Translator.beyond(span);
        }
        List<Formula> chosen = new ArrayList<>();
        for (int i = 0; i < a.size(); i++) {
            chosen.add(ite(condition, a.get(i), b.get(i)));
        }
        return new Symbolic.Items(chosen);
    }

    static List<Formula> items(Symbolic list, Span span) {
        if (list instanceof Symbolic.Items items) {
            return items.items();
        }
        throw Translator.beyond(span);
    }

    private static Formula scalar(Symbolic value, Span span) {
        if (value instanceof Symbolic.Scalar scalar) {
            return scalar.formula();
        }
        throw Translator.beyond(span);
    }

    private static Symbolic orderless(Symbolic list, Span span) {
        if (list instanceof Symbolic.Mapped || list instanceof Symbolic.Copies) {
            return list;
        }
        throw Translator.beyond(span);
    }

    private static Formula length(Symbolic list, Environment scope, Span span) {
        if (list instanceof Symbolic.Mapped mapped) {
            return mapped.piles().total(Reducer.SUM, asInt(mapped.kept()), scope, span);
        }
        return list instanceof Symbolic.Copies copies
                ? copies.count()
                : number(items(list, span).size());
    }

    private Formula index(List<Formula> items, Formula index, Environment scope, Span span) {
        int size = items.size();
        translator.require(scope, Logic.between(number(-size), index, number(size - 1L)), span, "index past an end");
        boolean isRemainder = index.head() == Formula.Head.MOD;
        Formula fromStart = isRemainder ? index : ite(less(index, ZERO), plus(index, size), index);
        Formula value = size == 0 ? ZERO : items.get(size - 1);
        for (int i = size - 2; i >= 0; i--) {
            value = ite(equal(fromStart, number(i)), items.get(i), value);
        }
        return value;
    }

    Formula contains(Symbolic list, Formula value, Environment scope, Span span) {
        if (list instanceof Symbolic.Divisors divisors) {
            return and(
                    Logic.between(ONE, value, divisors.of()), equal(Arithmetic.floorMod(divisors.of(), value), ZERO));
        }
        if (list instanceof Symbolic.Items items) {
            return Logic.or(
                    items.items().stream().map(item -> equal(value, item)).toList());
        }
        return less(ZERO, occurrences(list, value, scope, span));
    }

    private static Formula occurrences(Symbolic list, Formula value, Environment scope, Span span) {
        if (list instanceof Symbolic.Mapped mapped) {
            Formula counted = asInt(and(mapped.kept(), equal(mapped.value(), value)));
            return mapped.piles().total(Reducer.SUM, counted, scope, span);
        }
        return items(list, span).stream().map(item -> asInt(equal(item, value))).reduce(ZERO, Arithmetic::plus);
    }

    private static Formula same(List<Formula> a, List<Formula> b) {
        return a.size() == b.size() ? equal(a, b) : Logic.FALSE;
    }

    private Symbolic repeat(List<Formula> items, Formula count, Span span) {
        if (count.isNumber() && count.number().signum() >= 0 && count.number().bitLength() <= 6) {
            List<Formula> repeated = new ArrayList<>();
            Collections.nCopies(count.number().intValue(), items).forEach(repeated::addAll);
            return new Symbolic.Items(repeated);
        }
        if (items.size() != 1) {
            throw Translator.beyond(span);
        }
        return new Symbolic.Copies(items.get(0), Arithmetic.max(ZERO, count));
    }

    private static Symbolic sorted(List<Formula> items, Span span) {
        if (items.size() > LONGEST_SORTED) {
            throw Translator.beyond(span);
        }
        List<Formula> sorted = new ArrayList<>(items);
        for (int end = 1; end < sorted.size(); end++) {
            for (int i = end; i > 0; i--) {
                Formula left = sorted.get(i - 1);
                sorted.set(i - 1, Arithmetic.min(left, sorted.get(i)));
                sorted.set(i, Arithmetic.max(left, sorted.get(i)));
            }
        }
        return new Symbolic.Items(sorted);
    }
}
