package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Relation;
import java.util.List;

/** What an expression comes to, in terms of the numbers on some tracks. */
sealed interface Meaning {
    /** An int or a player. */
    record Amount(Quantity quantity) implements Meaning {}

    record Holding(Relation relation) implements Meaning {}

    /** A list of ints that is written out. A choice between such lists has the entries of both. */
    record Entries(List<Entry> entries) implements Meaning {}

    record Entry(Relation isPresent, Quantity value) {}
}
