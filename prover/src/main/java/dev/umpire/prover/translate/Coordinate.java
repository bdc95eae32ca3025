package dev.umpire.prover.translate;

import dev.umpire.prover.logic.Formula;
import dev.umpire.rules.tree.Variable;

/**
 * One of the ints and bools by which an induction knows a position.
 *
 * @param variable the position variable that it is, or that it says something of
 * @param definition the symbol itself, or else what it stands for in terms of the lists and the other symbols
 */
public record Coordinate(Variable variable, Role role, String name, Formula symbol, Formula definition) {
    /** What it says of its variable. */
    public enum Role {
        /** The variable itself, or one element of a list of known length. */
        VALUE,
        LENGTH,
        /** One element of a list of any length: the least, say, or the first. It means nothing if the list is empty. */
        ELEMENT,
        TOTAL,
        /** A total that is there only to show that play ends. */
        PROGRESS
    }

    static Coordinate of(Variable variable, Role role, String name, Formula symbol) {
        return new Coordinate(variable, role, name, symbol, symbol);
    }

    /** Whether it is defined in terms of a list. */
    public boolean isSummary() {
        return !definition.equals(symbol);
    }
}
