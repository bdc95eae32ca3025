package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import java.util.List;
import java.util.Optional;

/** Narrows a relation down, by making one quantity after another as small as it can be without being negative. */
final class LeastValues {
    private final Quantities ints;
    private Relation left;

    LeastValues(Quantities ints, Relation relation) {
        this.ints = ints;
        left = relation;
    }

    /** Empty if the relation is, or if a value does not fit in 64 bits. */
    Optional<long[]> of(List<Quantity> quantities) {
        Relations relations = ints.relations;
        long[] values = new long[quantities.size()];
        for (int i = 0; i < values.length; i++) {
            int track = ints.newTrack();
            Relation both = relations.and(left, ints.equal(quantities.get(i), ints.on(track)));
            Optional<long[]> least = relations.first(relations.exists(other -> other != track, both));
            if (least.isEmpty()) {
                return least;
            }
            values[i] = least.get()[0];
            left = relations.exists(
                    other -> other == track, relations.and(both, ints.equal(ints.on(track), ints.of(values[i]))));
        }
        return Optional.of(values);
    }
}
