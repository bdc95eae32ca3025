package dev.umpire.prover.formula;

import java.util.List;

/** An operator and its operands. An operator of one has it on both sides. */
public record Apply(Operator operator, Expression left, Expression right) implements Expression {
    @Override
    public List<Expression> operands() {
        return operator.isUnary() ? List.of(left) : List.of(left, right);
    }

    @Override
    public int at(Point point) {
        int first = left.at(point);
        return operator.apply(first, operator.isUnary() ? first : right.at(point));
    }

    @Override
    public int cost() {
        int surcharge = operator.surcharge(left instanceof Constant || right instanceof Constant);
        return operator.cost() + surcharge + left.cost() + (operator.isUnary() ? 0 : right.cost());
    }

    @Override
    public String text() {
        return operator.spell(left, right);
    }

    @Override
    public Binding binding() {
        return operator.binding();
    }

    @Override
    public Expression negated() {
        if (operator == Operator.EQUAL
                && left instanceof Apply inner
                && inner.operator == Operator.PARITY
                && right instanceof Constant bit
                && (bit.value() == 0 || bit.value() == 1)) {
            return operator.of(left, 1 - bit.value());
        }
        return operator.opposite().of(left, right);
    }
}
