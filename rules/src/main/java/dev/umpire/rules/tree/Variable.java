package dev.umpire.rules.tree;

import org.jspecify.annotations.Nullable;

/**
 * A variable. Two of one name, of which one hides the other, have different ids.
 *
 * @param id unique within one {@link Rules}
 * @param isBag whether it is a list that is kept sorted
 */
public record Variable(int id, String name, ValueType type, boolean isBag, Role role) {
    /** Whose turn it is, in moves and endings. */
    public static final Variable TURN = new Variable(0, "turn", ValueType.PLAYER, false, Role.TURN);

    /** Where a variable comes from. */
    public enum Role {
        INPUT,
        STATE,
        TURN,
        /** A clause's variable or a def's parameter. */
        LOCAL,
        /** Made by the type checker to hold a value; no user wrote it. */
        TEMPORARY
    }

    // Variables key maps on hot paths, and a record's generated methods are slow to link.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Variable that && id == that.id && name.equals(that.name) && type == that.type;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
