package dev.umpire.prover.digits;

import java.util.List;
import java.util.stream.IntStream;

/** A set of tuples of natural numbers, one on each of some tracks: its automaton, and how it was defined. */
public final class Relation {
    final Dfa dfa;

    /** The word and the numbers that define it in a certificate, after which come its parts. */
    final String definition;

    final List<Relation> parts;

    Relation(Dfa dfa, String definition, Relation... parts) {
        this.dfa = dfa;
        this.definition = definition;
        this.parts = List.of(parts);
    }

    public Dfa dfa() {
        return dfa;
    }

    /** Its tracks, ascending. */
    public List<Integer> tracks() {
        return IntStream.of(dfa.tracks).boxed().toList();
    }

    public boolean isEmpty() {
        return dfa.isDead(0);
    }
}
