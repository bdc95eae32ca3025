package dev.umpire.rules.types;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.ValueType;
import java.util.List;
import java.util.function.Supplier;

/** Types expressions. Operators, calls, clauses and questions about the game each have a checker of their own. */
final class ExpressionChecker {
    final Declarations declared;
    final Inference inference;
    final Expect expect;
    final ClauseChecker clauses = new ClauseChecker(this);
    final DomainChecker domains = new DomainChecker(this);
    final FoldChecker folds = new FoldChecker(this);
    final QueryChecker queries = new QueryChecker(this);
    final CallChecker calls = new CallChecker(this);
    final DefChecker defs = new DefChecker(this);
    private final OperatorChecker operators = new OperatorChecker(this);
    private final NameChecker names = new NameChecker(this);

    ExpressionChecker(Declarations declared, Inference inference) {
        this.declared = declared;
        this.inference = inference;
        expect = new Expect(inference);
    }

    Expr check(ValueType wanted, Node node, Scope scope) {
        return expect.type(wanted, check(node, scope));
    }

    Expr check(Node node, Scope scope) {
        return guarded(node, () -> typed(node, scope));
    }

    /** Holds a node's type to the limits. In a draft, a node that has an error is of unknown type, and the rest goes on. */
    Expr guarded(Node node, Supplier<Expr> check) {
        try {
            Expr expr = check.get();
            Expect.withinLimits(expr.type(), node.span());
            return expr;
        } catch (InvalidGame error) {
            if (!inference.isDraft()) {
                throw error;
            }
            return Inference.standIn(
                    node.bare() instanceof Node.Comparison ? ValueType.BOOL : inference.unknown(), node.span());
        }
    }

    private Expr typed(Node node, Scope scope) {
        Span span = node.span();
        if (node instanceof Node.Literal literal) {
            return new Expr.Constant(literal.value(), span);
        } else if (node instanceof Node.Name name) {
            return names.check(name, scope);
        } else if (node instanceof Node.Brackets brackets) {
            return check(brackets.inner(), scope);
        } else if (node instanceof Node.ListOf list) {
            return list(items(list.items(), scope), span);
        } else if (node instanceof Node.Tuple tuple && tuple.items().size() > 1) {
            return Exprs.tuple(
                    tuple.items().stream().map(item -> check(item, scope)).toList(), span);
        } else if (node instanceof Node.Generator generator && generator.isList()) {
            return folds.fold(Reducer.LIST, generator, span, scope);
        } else if (node instanceof Node.Unary unary) {
            return operators.unary(unary, scope);
        } else if (node instanceof Node.Binary binary) {
            return operators.binary(binary, scope);
        } else if (node instanceof Node.Comparison comparison) {
            return operators.comparison(comparison, scope);
        } else if (node instanceof Node.Conditional choice) {
            return conditional(choice, scope);
        } else if (node instanceof Node.Range) {
            return folds.listed(node, scope);
        } else if (node instanceof Node.Index index) {
            Expr whole = indexed(check(index.sequence(), scope));
            return Exprs.element(whole, index(whole.type(), index.index(), scope), span);
        } else if (node instanceof Node.Slice slice) {
            Expr sequence = expect.sequence(check(slice.sequence(), scope));
            Expr from =
                    slice.from().map(each -> check(ValueType.INT, each, scope)).orElse(Exprs.number(0, span));
            Expr to = slice.to()
                    .map(each -> check(ValueType.INT, each, scope))
                    .orElse(Exprs.number(Long.MAX_VALUE, span));
            return Exprs.apply(Op.SLICE, sequence.type(), span, sequence, from, to);
        } else if (node instanceof Node.Call call) {
            return calls.check(call, scope);
        }
        throw node instanceof Node.Tuple
                ? span.error("a tuple has two or more parts", "for an empty list, write `[]`")
                : span.error(
                        "a generator belongs only in a function such as `sum` or `any`",
                        "for its list, use square brackets");
    }

    /** What stands before an index. */
    Expr indexed(Expr whole) {
        return expect.known(whole).type().isTuple() ? expect.known(whole) : expect.sequence(whole);
    }

    /** An index into a value of this type. That of a tuple is made to count from 0. */
    Expr index(ValueType whole, Node node, Scope scope) {
        Expr index = expect.type(
                ValueType.INT, check(node, scope), ValueType.LIST, "a slice is written `a[i:j]`, without j");
        if (!whole.isTuple()) {
            return index;
        }
        int count = whole.parts().size();
        if (!(index instanceof Expr.Constant constant)) {
            throw node.span()
                    .error(
                            "a tuple's index must be a plain number",
                            "name its parts with `let u, v = t`, or use a list");
        }
        long at = constant.value().number();
        if (at < -count || at >= count) {
            throw node.span()
                    .error(
                            "the index " + at + " is outside a tuple of " + count + " parts",
                            "the first part is `t[0]`");
        }
        return Exprs.number(Math.floorMod(at, count), node.span());
    }

    private Expr conditional(Node.Conditional choice, Scope scope) {
        Expr then = check(choice.then(), scope);
        Expr condition = check(ValueType.BOOL, choice.condition(), scope);
        Expr otherwise = expect.type(
                then.type(),
                check(choice.otherwise(), scope),
                choice.then() instanceof Node.Comparison
                        ? "`if` binds looser than a comparison; write `a == (b if condition else c)`"
                        : "the values before `if` and after `else` must have one type");
        return Exprs.apply(Op.IF, otherwise.type(), choice.span(), condition, then, otherwise);
    }

    private List<Expr> items(List<Node> nodes, Scope scope) {
        for (Node node : nodes) {
            if (node instanceof Node.Range) {
                throw node.span()
                        .error(
                                "a range in square brackets reads two ways",
                                "for its values, drop the square brackets; for a list that holds their list, put round brackets round the range");
            }
        }
        return nodes.stream().map(item -> check(item, scope)).toList();
    }

    Expr list(List<Expr> items, Span span) {
        if (items.isEmpty()) {
            return Exprs.list(items, inference.ofEmptyList(span), span);
        }
        ValueType first = items.get(0).type();
        for (Expr item : items) {
            if (!inference.unify(first, item.type()) && !inference.isDraft()) {
                throw item.span()
                        .error(
                                "a list's elements have one type, but "
                                        + item.span().quoted() + " is " + Expect.article(item.type())
                                        + " and the first is " + Expect.article(first),
                                "for parts of different types, write a tuple: `(a, b)`");
            }
        }
        return Exprs.list(items, ValueType.listOf(inference.resolve(first)), span);
    }
}
