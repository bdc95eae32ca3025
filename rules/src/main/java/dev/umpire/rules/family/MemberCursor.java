package dev.umpire.rules.family;

/** {@link Members} in one of the two orders that the language defines. */
public sealed interface MemberCursor extends Members permits IntsBySize, Enumeration {

    long size();

    /** Numbers whose lexicographic order breaks ties, and of which no member's are a prefix of another's. */
    long[] rank();

    /** About how much memory the cursor has taken for the elements of its members. */
    long bytes();
}
