package dev.umpire.prover.formula;

import java.util.function.ToIntFunction;

/** An int that the fitter's caller works out, and that the fitter takes for one symbol. */
public record Given(int id, ToIntFunction<Point> meaning) implements Expression {
    @Override
    public int at(Point point) {
        return meaning.applyAsInt(point);
    }

    @Override
    public int cost() {
        return 1;
    }

    @Override
    public String text() {
        return "given_" + id;
    }
}
