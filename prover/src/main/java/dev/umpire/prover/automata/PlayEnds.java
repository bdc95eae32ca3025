package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Findings;
import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Proves that play ends, by a list of measures. No move raises the first; none that keeps it raises the second; and so on
 * until no move is left. A move that lowers a measure starts above its floor, so that can happen only finitely often.
 */
final class PlayEnds {
    private static final long[] FLOORS = {0, -DigitReader.FEW, -(1L << 40)};

    private final DigitRules rules;
    private final Quantities ints;
    private final Relations relations;
    private final Findings findings;

    /** The moves that keep every measure so far, each with one part that it leaves. */
    private List<Edge> left = new ArrayList<>();

    private record Edge(Relation guard, List<Quantity> part) {}

    private PlayEnds(DigitRules rules, Relation domain, Findings findings) {
        this.rules = rules;
        this.findings = findings;
        ints = rules.reader.ints;
        relations = ints.relations;
        rules.steps.forEach(step -> step.parts()
                .forEach(part ->
                        left.add(new Edge(relations.and(domain, step.passage().guard()), part))));
    }

    /** Throws {@link OutOfReach} if no list of simple measures shows it. */
    static void prove(DigitRules rules, Relation domain, Findings findings) {
        var proof = new PlayEnds(rules, domain, findings);
        List<LinearForm> measures = new ArrayList<>(proof.measures());
        while (!proof.left.stream()
                .allMatch(edge -> findings.shows("no move keeps every measure, so play ends", edge.guard()))) {
            measures.remove(measures.stream()
                    .filter(proof::uses)
                    .findFirst()
                    .orElseThrow(() -> new OutOfReach("automata could not show that play ends")));
        }
    }

    private List<LinearForm> measures() {
        List<LinearForm> tracks = IntStream.range(0, rules.layout.width())
                .filter(track -> rules.layout.variables().get(track).type() == ValueType.INT)
                .mapToObj(LinearForm::track)
                .toList();
        List<LinearForm> measures = new ArrayList<>(IntStream.range(0, rules.layout.width())
                .mapToObj(LinearForm::track)
                .toList());
        measures.add(tracks.stream().reduce(LinearForm.of(0), LinearForm::plus));
        for (LinearForm one : tracks) {
            tracks.stream()
                    .filter(other -> !other.equals(one))
                    .forEach(other -> measures.addAll(List.of(one.plus(other), one.minus(other))));
        }
        IntStream.range(0, rules.layout.width())
                .forEach(track -> measures.add(LinearForm.track(track).times(-1)));
        return measures;
    }

    /** Takes a measure if no move left raises it, some move lowers it, and those that do start above a floor. */
    private boolean uses(LinearForm measure) {
        Quantity before = ints.of(measure);
        List<Relation> lowering = new ArrayList<>();
        List<Edge> keeping = new ArrayList<>();
        var shown = new Findings();
        for (Edge edge : left) {
            Quantity after = ints.of(0);
            for (Map.Entry<Integer, Long> term : measure.terms().entrySet()) {
                after = ints.combine(
                        after,
                        edge.part().get(term.getKey()),
                        (sum, number) -> sum.plus(number.times(term.getValue())));
            }
            if (!shown.shows(
                    "no move raises a measure while it keeps the earlier ones",
                    relations.and(edge.guard(), ints.less(before, after)))) {
                return false;
            }
            Relation keeps = ints.equal(before, after);
            lowering.add(relations.without(edge.guard(), keeps));
            keeping.add(new Edge(relations.and(edge.guard(), keeps), edge.part()));
        }
        if (lowering.stream().allMatch(Relation::isEmpty)
                || LongStream.of(FLOORS)
                        .noneMatch(floor -> lowering.stream()
                                .allMatch(moves -> shown.shows(
                                        "a move that lowers a measure starts above its floor",
                                        relations.and(moves, ints.less(before, ints.of(floor))))))) {
            return false;
        }
        findings.addAll(shown);
        left = keeping;
        return true;
    }
}
