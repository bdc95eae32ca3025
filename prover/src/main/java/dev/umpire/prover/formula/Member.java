package dev.umpire.prover.formula;

import java.util.List;

/** {@code operand in [...]}, or {@code not in}. */
public record Member(Expression operand, List<Integer> values, boolean isIn) implements Expression {
    /** Whether the operand is one of these values, which ascend. */
    public static Expression of(Expression operand, List<Integer> values) {
        return switch (values.size()) {
            case 0 -> Truth.FALSE;
            case 1 -> Operator.EQUAL.of(operand, values.get(0));
            default -> new Member(operand, List.copyOf(values), true);
        };
    }

    @Override
    public List<Expression> operands() {
        return List.of(operand);
    }

    @Override
    public int at(Point point) {
        int value = operand.at(point);
        return value == UNDEFINED ? UNDEFINED : values.contains(value) == isIn ? 1 : 0;
    }

    @Override
    public int cost() {
        return operand.cost() + Lookup.costOf(values.size());
    }

    @Override
    public String text() {
        return operand.within(Binding.SUM) + (isIn ? " in " : " not in ") + values;
    }

    @Override
    public Binding binding() {
        return Binding.COMPARISON;
    }

    @Override
    public Expression negated() {
        return new Member(operand, values, !isIn);
    }
}
