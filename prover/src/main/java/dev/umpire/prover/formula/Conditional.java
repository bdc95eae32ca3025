package dev.umpire.prover.formula;

import java.util.List;

/**
 * {@code then if condition else otherwise}. It is spelt with {@code and} or {@code or} when a branch is a constant bool,
 * and like those it evaluates only the branch that it needs.
 */
public record Conditional(Expression condition, Expression then, Expression otherwise) implements Expression {
    /** A choice in the order that reads best: the shorter branch first, so that a chain needs no brackets. */
    public static Expression of(Expression condition, Expression then, Expression otherwise) {
        if (then instanceof Truth && otherwise instanceof Truth) {
            return then == otherwise ? then : then == Truth.TRUE ? condition : condition.negated();
        }
        boolean swaps;
        if (then instanceof Truth || otherwise instanceof Truth) {
            swaps = then == Truth.FALSE || otherwise == Truth.TRUE;
        } else if ((then.binding() == Binding.CHOICE) != (otherwise.binding() == Binding.CHOICE)) {
            swaps = then.binding() == Binding.CHOICE;
        } else {
            swaps = then.cost() > otherwise.cost();
        }
        return swaps
                ? new Conditional(condition.negated(), otherwise, then)
                : new Conditional(condition, then, otherwise);
    }

    /** A choice that keeps its branches in this order, unless one is a constant bool. */
    public static Expression inOrder(Expression condition, Expression then, Expression otherwise) {
        return then instanceof Truth || otherwise instanceof Truth
                ? of(condition, then, otherwise)
                : new Conditional(condition, then, otherwise);
    }

    /** What a branch adds to the cost of a choice: nothing if it is a bool or a small constant. */
    public static int costOfBranch(Expression branch) {
        return branch instanceof Truth || (branch instanceof Constant && branch.cost() == 1) ? 0 : branch.cost();
    }

    @Override
    public List<Expression> operands() {
        return List.of(condition, then, otherwise);
    }

    @Override
    public int at(Point point) {
        int holds = condition.at(point);
        return holds == UNDEFINED ? UNDEFINED : (holds == 1 ? then : otherwise).at(point);
    }

    @Override
    public int cost() {
        return 1 + condition.cost() + costOfBranch(then) + costOfBranch(otherwise);
    }

    @Override
    public Binding binding() {
        return then == Truth.TRUE ? Binding.OR : otherwise == Truth.FALSE ? Binding.AND : Binding.CHOICE;
    }

    @Override
    public String text() {
        return switch (binding()) {
            case OR -> joined(condition) + " or " + joined(otherwise);
            case AND -> joined(condition) + " and " + joined(then);
            default ->
                then.within(Binding.COMPARISON) + " if " + condition.within(Binding.OR) + " else "
                        + (otherwise.binding() == Binding.CHOICE
                                ? otherwise.text()
                                : otherwise.within(Binding.COMPARISON));
        };
    }

    @Override
    public Expression negated() {
        return of(condition, then.negated(), otherwise.negated());
    }

    private String joined(Expression operand) {
        return operand.binding() == binding() ? operand.text() : operand.within(Binding.COMPARISON);
    }
}
