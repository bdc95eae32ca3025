package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Map;

/** Types the unary, binary and comparison operators. */
final class OperatorChecker {
    private static final Map<String, Op> ARITHMETIC = Map.of(
            "+",
            Op.ADD,
            "-",
            Op.SUBTRACT,
            "*",
            Op.MULTIPLY,
            "//",
            Op.DIVIDE,
            "%",
            Op.MODULO,
            "**",
            Op.POWER,
            "&",
            Op.BIT_AND,
            "|",
            Op.BIT_OR,
            "<<",
            Op.SHIFT_LEFT,
            ">>",
            Op.SHIFT_RIGHT);
    private static final Map<String, Op> COMPARISONS = Map.of(
            "==", Op.EQUAL, "!=", Op.NOT_EQUAL, "<", Op.LESS, "<=", Op.AT_MOST, ">", Op.GREATER, ">=", Op.AT_LEAST);

    private final ExpressionChecker checker;

    OperatorChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    Expr unary(Node.Unary node, Scope scope) {
        if (node.operator().equals("not")) {
            return not(checker.check(ValueType.BOOL, node.operand(), scope), node.span());
        }
        Expr operand = checker.check(ValueType.INT, node.operand(), scope);
        if (node.operator().equals("+")) {
            return operand;
        }
        return operand instanceof Expr.Constant constant
                ? Exprs.number(-constant.value().number(), node.span())
                : Exprs.apply(Op.NEGATE, ValueType.INT, node.span(), operand);
    }

    Expr binary(Node.Binary node, Scope scope) {
        String operator = node.operator().text();
        if (!ARITHMETIC.containsKey(operator)) {
            List<Expr> args = List.of(logical(node.left(), node, scope), logical(node.right(), node, scope));
            return new Expr.Apply(operator.equals("and") ? Op.AND : Op.OR, args, ValueType.BOOL, node.span());
        }
        Expr left = checker.check(node.left(), scope);
        Expr right = checker.check(node.right(), scope);
        if (operator.equals("+") || operator.equals("-")) {
            checker.inference.unify(left.type(), right.type());
        }
        if (operator.equals("+") || operator.equals("-") || operator.equals("*")) {
            left = checker.expect.known(left);
            right = checker.expect.known(right);
        }
        if (operator.equals("+")
                ? left.type().isSequence()
                : operator.equals("-") && left.type().isList()) {
            return Exprs.apply(
                    operator.equals("+") ? Op.CONCAT : Op.DIFFERENCE,
                    left.type(),
                    node.span(),
                    left,
                    checker.expect.type(left.type(), right));
        }
        if (operator.equals("*") && (left.type().isSequence() || right.type().isSequence())) {
            Expr sequence = left.type().isSequence() ? left : right;
            Expr count = checker.expect.type(ValueType.INT, left.type().isSequence() ? right : left);
            return new Expr.Apply(Op.REPEAT, List.of(sequence, count), sequence.type(), node.span());
        }
        if ((operator.equals("&") || operator.equals("|"))
                && (left.type() == ValueType.BOOL || right.type() == ValueType.BOOL)) {
            throw node.operator()
                    .span()
                    .error(
                            "`" + operator + "` takes ints, not bools",
                            "write `" + (operator.equals("&") ? "and" : "or") + "`");
        }
        List<Expr> args = List.of(checker.expect.type(ValueType.INT, left), checker.expect.type(ValueType.INT, right));
        return new Expr.Apply(ARITHMETIC.get(operator), args, ValueType.INT, node.span());
    }

    private Expr logical(Node operand, Node.Binary parent, Scope scope) {
        Expr expr = checker.check(ValueType.BOOL, operand, scope);
        boolean negated = operand instanceof Node.Unary && expr instanceof Expr.Apply;
        if (scope.kind() == Scope.Kind.CLAIM
                && (negated ? ((Node.Unary) operand).operand() : operand) instanceof Node.Comparison comparison
                && (negated ? expr.arg(0) : expr) instanceof Expr.Apply apply
                && apply.op().isComparison()
                && apply.arg(0).type() == ValueType.BOOL) {
            String is = comparison.operators().get(0).text();
            String joins = parent.operator().text();
            throw parent.span()
                    .error(
                            "a comparison of bools under `" + joins + "` reads two ways",
                            "write `a " + is + " (b " + joins + " c)` or `(a " + is + " b) " + joins + " c`");
        }
        return expr;
    }

    Expr comparison(Node.Comparison node, Scope scope) {
        return chain(node, 0, checker.check(node.operands().get(0), scope), scope);
    }

    /** The links of a chain from one on. A middle operand is evaluated once, and only if the links before it hold. */
    private Expr chain(Node.Comparison node, int link, Expr left, Scope scope) {
        Node.Name operator = node.operators().get(link);
        Node rightNode = node.operands().get(link + 1);
        Span span = node.operands().get(link).span().to(rightNode.span());
        if (node.operators().size() > 1 && left.type() == ValueType.BOOL) {
            throw node.span()
                    .error(
                            "comparisons do not chain on bools",
                            "put brackets round one of them, as in `wins == (n % 2 == 1)`");
        }
        boolean isLast = link + 1 == node.operators().size();
        if (!COMPARISONS.containsKey(operator.text()) && isLast && checker.domains.isRange(rightNode)) {
            Domain values = checker.domains.of(rightNode, scope);
            if (!(values instanceof Domain.Range range)) {
                return compare(operator, left, values.parts().get(0), span);
            }
            Expr inside = new Expr.InRange(checker.expect.type(ValueType.INT, left), range, span);
            return operator.text().equals("in") ? inside : not(inside, span);
        }
        Expr right = COMPARISONS.containsKey(operator.text())
                ? checker.check(rightNode, scope)
                : checker.folds.listed(rightNode, scope);
        if (isLast) {
            return compare(operator, left, right, span);
        }
        if (right.type() == ValueType.BOOL) {
            return chain(node, link + 1, right, scope);
        }
        Variable middle = checker.declared.temporary(right.type());
        Expr held = new Expr.Ref(middle, right.span());
        List<Expr> links = List.of(compare(operator, left, held, span), chain(node, link + 1, held, scope));
        return new Expr.Let(middle, right, new Expr.Apply(Op.AND, links, ValueType.BOOL, node.span()), node.span());
    }

    private Expr compare(Node.Name operator, Expr left, Expr right, Span span) {
        Op op = COMPARISONS.get(operator.text());
        if (op == null) {
            Expr inside = isIn(left, checker.expect.known(right), span);
            return operator.text().equals("in") ? inside : not(inside, span);
        }
        checker.expect.type(left.type(), right);
        if (op != Op.EQUAL
                && op != Op.NOT_EQUAL
                && (left.type() == ValueType.BOOL || left.type() == ValueType.PLAYER)) {
            throw operator.span().error(left.type() + "s have no order", "compare them with `==` or `!=`");
        }
        return new Expr.Apply(op, List.of(left, right), ValueType.BOOL, span);
    }

    private Expr isIn(Expr element, Expr whole, Span span) {
        if (whole.type().isTuple()
                && !whole.type().parts().stream().allMatch(part -> checker.inference.unify(part, element.type()))) {
            throw Expect.mismatch(
                    whole,
                    "a tuple whose parts are each " + Expect.article(element.type()),
                    "compare one part, as in `t[0] == x`");
        }
        if (whole.type().isTuple() && whole instanceof Expr.Ref) {
            // Comparing each part makes no list.
            return checker.declared.holding(
                    element,
                    x -> Exprs.combined(
                            Op.OR,
                            Exprs.parts(whole).stream()
                                    .map(part -> Exprs.test(Op.EQUAL, x, part))
                                    .toList(),
                            span));
        }
        Expr sequence = checker.expect.sequence(checker.folds.tupleAsList(whole));
        return Exprs.apply(
                Op.IS_IN,
                ValueType.BOOL,
                span,
                checker.expect.type(sequence.type().element(), element),
                sequence);
    }

    private static Expr not(Expr operand, Span span) {
        return new Expr.Apply(Op.NOT, List.of(operand), ValueType.BOOL, span);
    }
}
