package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.negate;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.not;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The facts about a least value, a greatest, and whether there is any: one index attains it, and no other beats that. */
final class ExtremeFacts {
    private static final int MOST_COUNTS = 2;

    private final TotalFacts all;
    private final Map<Formula, Total> witnesses = new LinkedHashMap<>();

    ExtremeFacts(TotalFacts all) {
        this.all = all;
        if (all.detail.includes(Detail.WITNESSES)) {
            nameFirstChanges();
        }
        if (all.detail.includes(Detail.THOROUGH)) {
            nameEnds();
        }
    }

    /**
     * If not all elements are equal then two neighbours differ, and the first element that is unlike the head shows
     * where. That place is named for each list whose neighbours are compared.
     */
    private void nameFirstChanges() {
        for (Definition list : all.lists()) {
            if (all.totals(Total.Kind.values()).stream().anyMatch(each -> comparesNeighbours(each.total()))) {
                Formula i = all.names.integer("i");
                Formula first = all.withoutTotals(new Total(
                                Total.Kind.BEST,
                                i,
                                ONE,
                                plus(list.length(), -1),
                                not(equal(list.of(i), list.of(ZERO))),
                                negate(i))
                        .formula());
                all.places.addAll(List.of(ZERO, plus(first, -1)));
            }
        }
    }

    /** Where a move needs two neighbours, it is often found beside the first or the last element that a count counts. */
    private void nameEnds() {
        if (all.totals(Total.Kind.BEST).stream()
                .noneMatch(
                        each -> Reindexing.indicesThatRead(each.total(), ZERO).size() > 1)) {
            return;
        }
        all.totals(Total.Kind.SUM).stream()
                .map(TotalFacts.Named::total)
                .filter(total -> total.guard().usesList()
                        && Reindexing.of(total, all.names.integer("place"))
                                .touched()
                                .isEmpty())
                .limit(MOST_COUNTS)
                .forEach(total -> {
                    all.places.add(plus(
                            all.withoutTotals(total.of(Total.Kind.BEST, negate(total.index()))
                                    .formula()),
                            -1));
                    all.places.add(plus(
                            all.withoutTotals(
                                    total.of(Total.Kind.BEST, total.index()).formula()),
                            1));
                });
    }

    private static boolean comparesNeighbours(Total total) {
        return total.varying().stream()
                .anyMatch(part -> part.isComparison()
                        && part.args().stream()
                                .allMatch(side -> side.isRead() && side.free().contains(total.index())));
    }

    /** Gives each total of these kinds its witness. */
    void declare(Total.Kind... kinds) {
        for (TotalFacts.Named each : all.totals(kinds)) {
            Total total = each.total();
            Formula witness = all.names.integer("witness");
            Formula isThere = total.includes(witness);
            Formula fact = equal(
                    each.symbol(),
                    total.kind() == Total.Kind.ANY
                            ? isThere
                            : ite(isThere, total.kind() == Total.Kind.BEST ? witness : total.valueAt(witness), ZERO));
            all.state(fact, "it is attained at " + witness + ", if any index counts");
            // The element at a best index is read by whatever uses that index, under the total's own symbol.
            all.notePlaces(
                    total.kind() == Total.Kind.BEST
                            ? and(isThere, equal(total.valueAt(witness), ZERO)).with(Map.of(witness, each.symbol()))
                            : fact);
            witnesses.put(witness, total);
        }
    }

    /** Holds each witness against every element that is spoken of. */
    void instantiate() {
        witnesses.forEach((witness, total) -> {
            Set<Formula> indices = new LinkedHashSet<>(List.of(total.low(), total.high()));
            indices.addAll(Reindexing.singledOut(total));
            all.places.forEach(place -> indices.addAll(Reindexing.indicesThatRead(total, place)));
            for (Formula index : indices) {
                Formula isNoBetter = switch (total.kind()) {
                    case MIN -> atMost(total.valueAt(witness), total.valueAt(index));
                    case MAX, BEST -> atMost(total.valueAt(index), total.valueAt(witness));
                    case ANY, SUM, XOR -> TRUE;
                };
                all.state(
                        implies(total.includes(index), and(total.includes(witness), isNoBetter)),
                        "no index beats " + witness);
            }
        });
        all.lists().stream().filter(Definition::ascends).forEach(this::ascend);
    }

    private void ascend(Definition list) {
        for (Formula end : all.places) {
            if (List.of(list.length()).containsAll(end.free())) {
                for (Formula place : all.places) {
                    all.state(
                            ite(
                                    atMost(place, end),
                                    atMost(list.of(place), list.of(end)),
                                    atMost(list.of(end), list.of(place))),
                            "a bag ascends");
                }
            }
        }
    }
}
