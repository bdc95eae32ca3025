package dev.umpire.prover.automata;

import dev.umpire.bruteforce.Outcome;
import dev.umpire.prover.digits.Findings;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The obligations on a guessed automaton. In a domain that no move leaves and where play ends, they fix every value by
 * induction.
 *
 * @param withGrundy whether the automaton relates each position to its Grundy value, on one more track, and does not just
 *     accept the losing positions
 */
record ValueEquations(DigitRules rules, Relation domain, boolean withGrundy) {
    /** The exceptions to the first obligation that fails, on the tracks of the automaton; empty if none does. */
    Optional<Relation> failure(Relation values, Findings findings) {
        Map<String, Supplier<Relation>> obligations = withGrundy ? ofGrundy(values) : ofLosses(values);
        for (Map.Entry<String, Supplier<Relation>> obligation : obligations.entrySet()) {
            Relation exceptions = obligation.getValue().get();
            if (!findings.shows(obligation.getKey(), exceptions)) {
                return Optional.of(exceptions);
            }
        }
        return Optional.empty();
    }

    private Map<String, Supplier<Relation>> ofLosses(Relation losses) {
        Relations relations = rules.reader.relations;
        Relation wins = relations.or(
                rules.endedIn(Outcome.WIN),
                rules.someMove(
                        domain,
                        step -> rules.reader.ints.holds(losses, step.parts().get(0))));
        if (rules.layout.rules().mechanics().misere()) {
            Relation hasMove = rules.someMove(domain, step -> relations.truth(true));
            wins = relations.or(wins, relations.not(relations.or(hasMove, rules.endedIn(Outcome.LOSS))));
        }
        Relation won = relations.and(domain, wins);
        Map<String, Supplier<Relation>> obligations = new LinkedHashMap<>();
        obligations.put(
                "no accepted position is won as it stands, or has a move to an accepted one",
                () -> relations.and(won, losses));
        obligations.put(
                "every other position is won as it stands, or has a move to an accepted one",
                () -> relations.without(domain, relations.or(won, losses)));
        return obligations;
    }

    private Map<String, Supplier<Relation>> ofGrundy(Relation values) {
        Relations relations = rules.reader.relations;
        Quantities ints = rules.reader.ints;
        int value = rules.layout.width();
        Relation valued = relations.and(domain, values);
        Relation reached =
                rules.someMove(domain, step -> ints.equal(rules.grundy(values, step.parts()), ints.on(value)));
        Map<String, Supplier<Relation>> obligations = new LinkedHashMap<>();
        obligations.put(
                "every position has a value",
                () -> relations.without(domain, relations.exists(track -> track == value, values)));
        obligations.put("no move keeps the value", () -> relations.and(valued, reached));
        obligations.put("some move reaches each smaller value", () -> {
            int larger = ints.newTrack();
            List<Quantity> withLarger = IntStream.rangeClosed(0, value)
                    .mapToObj(track -> ints.on(track < value ? track : larger))
                    .toList();
            Relation smaller = relations.exists(
                    track -> track == larger,
                    relations.and(ints.holds(valued, withLarger), ints.less(ints.on(value), ints.on(larger))));
            return relations.without(smaller, reached);
        });
        return obligations;
    }
}
