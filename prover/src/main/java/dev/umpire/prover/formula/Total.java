package dev.umpire.prover.formula;

import java.util.List;

/** Several ints joined by one operator. It costs little, as the fold of a list does. */
public record Total(Formula joined) implements Formula {
    public static Formula of(Operator operator, List<? extends Formula> ints) {
        return new Total(
                ints.stream().map(Formula.class::cast).reduce(operator::of).orElseThrow());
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
