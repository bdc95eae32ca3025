package dev.umpire.prover.formula;

/** The two bools. */
public enum Truth implements Expression {
    FALSE,
    TRUE;

    @Override
    public int at(Point point) {
        return this == TRUE ? 1 : 0;
    }

    @Override
    public int cost() {
        return 1;
    }

    @Override
    public String text() {
        return this == TRUE ? "true" : "false";
    }

    @Override
    public Expression negated() {
        return this == TRUE ? FALSE : TRUE;
    }
}
