package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Guesses the positions to solve: simple bounds that hold of all that are asked about, less those that a move breaks. */
final class DomainGuess {
    private static final int[] CEILINGS = {0, 1, 2, 3, 4, 8, 16, DigitReader.FEW};
    private static final int HIGHEST_FLOOR = 3;

    private DomainGuess() {}

    /** With {@code relates}, it also tries parities, and the order of each two variables. */
    static Relation of(DigitRules rules, Relation asked, boolean relates) {
        Relations relations = rules.reader.relations;
        List<Relation> kept = new ArrayList<>(candidates(rules, relates));
        kept.removeIf(bound -> !relations.without(asked, bound).isEmpty());
        while (true) {
            Relation domain = relations.and(rules.frame, relations.and(kept));
            if (!kept.removeIf(bound -> rules.steps.stream()
                    .anyMatch(step -> !relations
                            .and(List.of(domain, step.passage().guard(), rules.leaves(step, bound)))
                            .isEmpty()))) {
                return relations.widened(domain, rules.layout.width());
            }
        }
    }

    private static List<Relation> candidates(DigitRules rules, boolean relates) {
        Quantities ints = rules.reader.ints;
        List<Relation> candidates = new ArrayList<>();
        for (int track = 0; track < rules.layout.width(); track++) {
            Quantity number = ints.on(track);
            IntStream.of(CEILINGS).forEach(most -> candidates.add(ints.atMost(number, ints.of(most))));
            IntStream.rangeClosed(1, HIGHEST_FLOOR)
                    .forEach(least -> candidates.add(ints.atMost(ints.of(least), number)));
            for (int other = 0; relates && other < rules.layout.width(); other++) {
                candidates.add(ints.atMost(ints.of(rules.layout.value(track)), ints.of(rules.layout.value(other))));
            }
            if (relates) {
                Relation isEven = ints.equal(new DigitFunctions(ints).remainder(number, 2), ints.of(0));
                candidates.addAll(List.of(isEven, ints.relations.not(isEven)));
            }
        }
        return candidates;
    }
}
