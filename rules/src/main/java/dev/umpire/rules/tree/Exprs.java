package dev.umpire.rules.tree;

import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes the nodes in which the type checker spells out what a file says in short. */
public final class Exprs {
    private Exprs() {}

    public static Expr number(long number, Span span) {
        return new Expr.Constant(Value.of(number), span);
    }

    public static Expr truth(boolean truth, Span span) {
        return new Expr.Constant(Value.of(truth), span);
    }

    public static Expr apply(Op op, ValueType type, Span span, Expr... args) {
        return new Expr.Apply(op, List.of(args), type, span);
    }

    /** An operation that gives a bool, at the place of its first argument. */
    public static Expr test(Op op, Expr... args) {
        return apply(op, ValueType.BOOL, args[0].span(), args);
    }

    public static Expr choice(Expr condition, Expr then, Expr otherwise) {
        return apply(Op.IF, then.type(), then.span(), condition, then, otherwise);
    }

    /** An expression of this type whose evaluation is an error. */
    public static Expr failure(String cause, ValueType type, Span span) {
        return apply(Op.FAIL, type, span, new Expr.Constant(Value.of(cause), span));
    }

    public static Expr length(Expr sequence, Span span) {
        return apply(Op.LENGTH, ValueType.INT, span, sequence);
    }

    /** The range of a sequence's indices. */
    public static Domain.Range indices(Expr sequence, Span span) {
        Expr one = number(1, span);
        return new Domain.Range(
                number(0, span),
                Optional.of(apply(Op.SUBTRACT, ValueType.INT, span, length(sequence, span), one)),
                one,
                span);
    }

    /** A sequence's element, or a tuple's part at a constant index from 0. */
    public static Expr element(Expr whole, Expr index, Span span) {
        return whole.type().isTuple()
                ? apply(
                        Op.PART,
                        whole.type().parts().get((int)
                                ((Expr.Constant) index).value().number()),
                        span,
                        whole,
                        index)
                : apply(Op.INDEX, whole.type().element(), span, whole, index);
    }

    public static Expr element(Expr whole, int index) {
        return element(whole, number(index, whole.span()), whole.span());
    }

    /** Each part of a tuple that is cheap to evaluate again. */
    public static List<Expr> parts(Expr tuple) {
        return IntStream.range(0, tuple.type().parts().size())
                .mapToObj(i -> element(tuple, i))
                .toList();
    }

    /** The tuple of several values, or one value itself. */
    public static Expr tuple(List<Expr> parts, Span span) {
        return parts.size() == 1
                ? parts.get(0)
                : literal(
                        Op.TUPLE,
                        parts,
                        ValueType.tupleOf(parts.stream().map(Expr::type).toList()),
                        span);
    }

    public static Expr list(List<Expr> elements, ValueType type, Span span) {
        return literal(Op.LIST, elements, type, span);
    }

    /** One of constants is a constant, so that a long sample costs no code. */
    private static Expr literal(Op op, List<Expr> items, ValueType type, Span span) {
        if (!items.stream().allMatch(Expr.Constant.class::isInstance)) {
            return new Expr.Apply(op, items, type, span);
        }
        Value[] values =
                items.stream().map(item -> ((Expr.Constant) item).value()).toArray(Value[]::new);
        return new Expr.Constant(Value.sharing(op == Op.TUPLE, values), type, span);
    }

    /** One or more values, combined from the left by an operation that gives their type. */
    public static Expr combined(Op op, List<Expr> values, Span span) {
        return values.stream()
                .reduce((left, right) -> apply(op, left.type(), span, left, right))
                .orElseThrow();
    }

    /**
     * The parts of a {@code split}.
     *
     * @param listed those of its arguments that are one part each
     * @param lists every argument, as a list of parts
     */
    public static Parts split(List<List<Expr>> listed, List<Expr> lists, Span span) {
        return listed.size() == lists.size()
                ? new Parts.Listed(listed)
                : new Parts.Each(combined(Op.CONCAT, lists, span));
    }

    /** A value as this variable holds it: sorted, for a bag. */
    public static Expr heldBy(Variable variable, Expr value) {
        return variable.isBag() ? apply(Op.SORTED, value.type(), value.span(), value) : value;
    }
}
