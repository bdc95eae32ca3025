package dev.umpire.rules.types;

import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Types comprehensions, and the functions that reduce a generator, a range or a list. */
final class FoldChecker {
    static final Map<String, Reducer> REDUCERS = new HashMap<>();

    /** Beyond this many arguments, {@code min(a, b, ...)} goes through a list, to keep the tree shallow. */
    private static final int MOST_PAIRWISE = 64;

    static {
        for (Reducer reducer : EnumSet.complementOf(EnumSet.of(Reducer.LIST))) {
            REDUCERS.put(reducer.name().toLowerCase(Locale.ROOT), reducer);
        }
    }

    private final ExpressionChecker checker;

    FoldChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    Expr reduce(Reducer reducer, Node.Call call, Scope scope) {
        List<Node> nodes = Arguments.plain(call);
        Span span = call.span();
        if (nodes.size() < 2 || reducer.element() != ValueType.INT) {
            return fold(reducer, Arguments.exactly(call, 1).get(0), span, scope);
        }
        List<Expr> given =
                nodes.stream().map(node -> checker.check(node, scope)).toList();
        if (picks(reducer)) {
            checker.inference.unify(given.get(0).type(), given.get(1).type());
        }
        if (picksNonInts(reducer, given.get(0))
                && checker.inference.fits(given.get(0).type(), given.get(1).type())) {
            return pick(reducer, checker.list(given, span), span);
        }
        List<Expr> ints = given.stream()
                .map(arg -> checker.expect.type(ValueType.INT, arg))
                .toList();
        return reducer.pairwise().isPresent() && ints.size() <= MOST_PAIRWISE
                ? Exprs.combined(reducer.pairwise().get(), ints, span)
                : over(reducer, new Domain.Elements(checker.list(ints, span), span), span);
    }

    private static boolean picks(Reducer reducer) {
        return reducer == Reducer.MIN || reducer == Reducer.MAX;
    }

    /** Whether this is {@code min} or {@code max} of lists, texts or tuples. */
    private boolean picksNonInts(Reducer reducer, Expr element) {
        return picks(reducer) && !checker.expect.known(element).type().isScalar();
    }

    private static Expr pick(Reducer reducer, Expr list, Span span) {
        return Exprs.apply(
                reducer == Reducer.MIN ? Op.LEAST : Op.GREATEST, list.type().element(), span, list);
    }

    /** Reduces a generator, a range or a list. */
    Expr fold(Reducer reducer, Node source, Span span, Scope scope) {
        if (source.bare() instanceof Node.Generator generator) {
            ClauseChecker.Checked checked = checker.clauses.inner(generator.clauses(), scope);
            Expr element = checker.check(generator.element(), checked.scope());
            if (reducer == Reducer.LIST || picksNonInts(reducer, element)) {
                var list = new Expr.Fold(Reducer.LIST, checked.clauses(), element, span);
                return reducer == Reducer.LIST ? list : pick(reducer, list, span);
            }
            return new Expr.Fold(
                    reducer,
                    checked.clauses(),
                    reducer == Reducer.SUM
                            ? checker.expect.type(
                                    ValueType.INT, element, ValueType.BOOL, "to count, write `count` for `sum`")
                            : checker.expect.type(reducer.element(), element),
                    span);
        }
        if (!checker.domains.isRange(source)) {
            return ofValue(reducer, tupleAsList(checker.check(source, scope)), span);
        }
        Domain range = checker.domains.of(source, scope);
        if (range instanceof Domain.Elements letters) {
            return reducer == Reducer.LIST ? letters.sequence() : ofValue(reducer, letters.sequence(), span);
        }
        return reducer.element() == ValueType.INT
                ? over(reducer, range, span)
                : ofValue(reducer, over(Reducer.LIST, range, source.span()), span);
    }

    private Expr ofValue(Reducer reducer, Expr source, Span span) {
        ValueType wanted = ValueType.listOf(reducer.element());
        if (reducer == Reducer.JOIN
                && !checker.inference.fits(wanted, checker.expect.known(source).type())) {
            return checker.expect.type(ValueType.TEXT, source, CallMends.of("join"));
        }
        if (reducer.element() == ValueType.BOOL && !checker.inference.fits(wanted, source.type())) {
            throw source.span()
                    .error(
                            "a generator of bools is needed here",
                            CallMends.of(reducer.name().toLowerCase(Locale.ROOT)));
        }
        if (picks(reducer)
                && checker.expect.known(source).type().isList()
                && picksNonInts(reducer, Exprs.element(checker.expect.known(source), 0))) {
            return pick(reducer, checker.expect.known(source), span);
        }
        return over(reducer, new Domain.Elements(checker.expect.type(wanted, source), source.span()), span);
    }

    private Expr over(Reducer reducer, Domain domain, Span span) {
        Variable element = checker.declared.temporary(domain.elementType());
        List<Clause> clauses = List.of(new Clause.For(element, domain));
        ClauseChecker.requireEnds(clauses);
        return new Expr.Fold(reducer, clauses, new Expr.Ref(element, domain.span()), span);
    }

    /** An argument, where a range or a generator stands for its list. */
    Expr listed(Node node, Scope scope) {
        return checker.domains.isRange(node) || node.bare() instanceof Node.Generator
                ? checker.guarded(node, () -> fold(Reducer.LIST, node, node.span(), scope))
                : checker.check(node, scope);
    }

    /** Where a sequence is needed, a tuple whose parts have one type stands for their list. Anything else is itself. */
    Expr tupleAsList(Expr expr) {
        ValueType type = checker.inference.resolve(expr.type());
        if (!type.isTuple()
                || !type.parts().stream()
                        .allMatch(part ->
                                checker.inference.unify(part, type.parts().get(0)))) {
            return expr;
        }
        ValueType list = ValueType.listOf(type.parts().get(0));
        if (expr instanceof Expr.Constant constant) {
            return new Expr.Constant(Value.listOf(constant.value().elements()), list, expr.span());
        }
        return expr instanceof Expr.Apply apply && apply.op() == Op.TUPLE
                ? Exprs.list(apply.args(), list, expr.span())
                : checker.declared.holding(
                        checker.expect.known(expr), tuple -> Exprs.list(Exprs.parts(tuple), list, expr.span()));
    }
}
