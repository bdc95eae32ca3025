package dev.umpire.rules.family;

import dev.umpire.rules.Value;

/** Goes through the members of a {@link ValueSet}, spending steps. It starts before the first. */
public sealed interface MemberCursor permits IntsBySize, Enumeration {
    /** Moves on, and says whether there is another member. It cannot be used again after it has thrown. */
    boolean next();

    Value value();

    long size();

    /** Numbers whose lexicographic order breaks ties, and of which no member's are a prefix of another's. */
    long[] rank();

    /** About how much memory the cursor has taken for the elements of its members. */
    long bytes();
}
