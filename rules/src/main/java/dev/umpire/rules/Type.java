package dev.umpire.rules;

import java.util.Locale;

/** The type of a value. Bags, grids, graphs and tuples are all lists; {@link Value#isTuple} tells the last apart. */
public enum Type {
    INT,
    BOOL,
    PLAYER,
    LIST,
    TEXT;

    /** Whether values of this type have a length and elements. */
    public boolean isSequence() {
        return this == LIST || this == TEXT;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
