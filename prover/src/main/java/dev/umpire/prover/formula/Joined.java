package dev.umpire.prover.formula;

import java.util.List;

/** Several ints joined by one operator. It costs little, as the fold of a list does. */
public record Joined(Expression joined) implements Expression {
    public static Expression of(Operator operator, List<? extends Expression> ints) {
        return new Joined(
                ints.stream().map(Expression.class::cast).reduce(operator::of).orElseThrow());
    }

    @Override
    public List<Expression> operands() {
        return List.of(joined);
    }

    @Override
    public int at(Point point) {
        return joined.at(point);
    }

    @Override
    public int cost() {
        return 2;
    }

    @Override
    public String text() {
        return joined.text();
    }

    @Override
    public Binding binding() {
        return joined.binding();
    }
}
