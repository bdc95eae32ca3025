package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.max;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The facts about sums. A few places are set apart, and each sum is its terms there plus its sum over the rest. Each fact
 * about the rest reads "this is true of those sums, or there is a place in the rest whose terms break it". It is a linear
 * equation, inequality or congruence, so it follows by induction on the places, whichever are set apart.
 */
final class SumFacts {
    private static final int MOST_APART = 12;
    private static final int MOST_RELATED = 7;

    private final TotalFacts all;
    private final List<Formula> wanted;
    private final List<Formula> apart = new ArrayList<>();

    /** One sum over the rest for each different term. */
    private final List<Rest> kinds = new ArrayList<>();

    private record Rest(Formula whole, Formula sum, Reindexing terms) {}

    /** Takes the places that are worth setting apart, besides those that a move touches. */
    SumFacts(TotalFacts all, List<Formula> wanted) {
        this.all = all;
        this.wanted = wanted;
    }

    void state() {
        Formula place = all.names.integer("place");
        Map<Formula, Reindexing> sums = new LinkedHashMap<>();
        all.totals(Total.Kind.SUM).forEach(each -> sums.put(each.symbol(), Reindexing.of(each.total(), place)));
        if (sums.isEmpty()) {
            return;
        }
        List<Formula> lengths = all.lists().stream().map(Definition::length).toList();
        for (Formula length : lengths) {
            sums.put(
                    max(ZERO, length),
                    new Reindexing(place, asInt(and(atMost(ZERO, place), less(place, length))), List.of()));
        }
        List<Formula> spokenOf = List.copyOf(all.places);
        Stream.concat(sums.values().stream().flatMap(each -> each.touched().stream()), wanted.stream())
                .distinct()
                .limit(MOST_APART)
                .forEach(apart::add);
        all.places.addAll(apart);
        var trial = new TermTrial(List.copyOf(sums.values()), all.lists(), all.plain());
        sums.forEach((sum, terms) -> split(sum, terms, trial));
        List<Formula> negatives = kinds.stream()
                .map(each -> inRest(at -> less(each.terms().at(at), ZERO)))
                .toList();
        for (int i = 0; i < kinds.size(); i++) {
            all.state(or(atMost(ZERO, kinds.get(i).sum()), negatives.get(i)), "a sum is negative only if some term is");
        }
        List<Rest> some = kinds.subList(0, Math.min(kinds.size(), MOST_RELATED));
        List<Reindexing> terms = some.stream().map(Rest::terms).toList();
        if (all.detail.includes(Detail.WITNESSES)) {
            bound(new ArrayList<>(spokenOf), negatives);
            trial.equations(terms)
                    .forEach(weights ->
                            keep(some, weights, sum -> equal(sum, ZERO), "an equation of terms holds of their sums"));
        }
        if (all.detail.includes(Detail.THOROUGH)) {
            compare(some);
            some.forEach(one -> keep(List.of(one), new int[] {1}, Arithmetic::isEven, "even terms have an even sum"));
            trial.parities(terms)
                    .forEach(weights -> keep(some, weights, Arithmetic::isEven, "even terms have an even sum"));
        }
    }
    /** A sum whose terms are like an earlier one's is given by their difference, and any other is split. */
    private void split(Formula sum, Reindexing terms, TermTrial trial) {
        Optional<Rest> like = kinds.stream()
                .filter(other -> trial.areAlike(other.terms(), terms))
                .findFirst();
        if (like.isEmpty()) {
            var rest = new Rest(sum, all.names.integer("rest"), terms);
            all.state(
                    equal(sum, plus(rest.sum(), combined(apart, terms::at, Arithmetic::plus))),
                    "a sum is that of the rest, and its terms at the places set apart");
            kinds.add(rest);
            return;
        }
        List<Formula> touched = all.touchedIn(terms, like.get().terms());
        UnaryOperator<Formula> gap =
                at -> minus(terms.at(at), like.get().terms().at(at));
        UnaryOperator<Formula> differs = at -> and(
                isOutside(touched, at),
                not(equal(terms.at(at), like.get().terms().at(at))));
        all.state(
                or(
                        equal(sum, plus(like.get().whole(), combined(touched, gap, Arithmetic::plus))),
                        all.detail.includes(Detail.THOROUGH)
                                ? all.somewhere(differs)
                                : differs.apply(all.names.integer("some"))),
                "two sums differ by the terms in which they differ");
    }

    /** The terms at some places, combined, with a place that repeats taken once. 0 must change nothing. */
    static Formula combined(List<Formula> places, UnaryOperator<Formula> term, BinaryOperator<Formula> operation) {
        Formula result = ZERO;
        for (int i = 0; i < places.size(); i++) {
            result = operation.apply(
                    result, ite(isOutside(places.subList(0, i), places.get(i)), term.apply(places.get(i)), ZERO));
        }
        return result;
    }

    static Formula isOutside(List<Formula> places, Formula place) {
        return and(places.stream().map(other -> not(equal(place, other))).toList());
    }

    private Formula inRest(UnaryOperator<Formula> test) {
        return all.somewhere(at -> and(isOutside(apart, at), test.apply(at)));
    }

    private void bound(List<Formula> places, List<Formula> negatives) {
        for (Rest each : kinds) {
            Formula some = all.names.integer("some");
            Formula isPositive =
                    and(isOutside(apart, some), less(ZERO, each.terms().at(some)));
            all.state(or(atMost(each.sum(), ZERO), isPositive), "a sum is positive only if some term is");
            all.notePlaces(isPositive);
            places.add(some);
        }
        places.removeAll(apart);
        for (int i = 0; i < kinds.size() && all.detail.includes(Detail.THOROUGH); i++) {
            Rest each = kinds.get(i);
            Formula bounds = and(places.stream()
                    .map(at -> implies(isOutside(apart, at), atMost(each.terms().at(at), each.sum())))
                    .toList());
            all.state(
                    or(bounds, negatives.get(i)), "a sum is at least each of its terms, unless some term is negative");
        }
    }

    private void compare(List<Rest> some) {
        for (Rest one : some) {
            for (Rest other : some) {
                if (!one.equals(other)) {
                    all.state(
                            or(
                                    atMost(one.sum(), other.sum()),
                                    inRest(at -> less(
                                            other.terms().at(at), one.terms().at(at)))),
                            "lesser terms have a lesser sum");
                }
            }
        }
    }

    /** The test is true of 0, and of the sum of two ints that pass it. */
    private void keep(List<Rest> some, int[] weights, UnaryOperator<Formula> test, String why) {
        all.state(
                or(
                        test.apply(weighted(some, weights, Rest::sum)),
                        inRest(at -> not(test.apply(
                                weighted(some, weights, each -> each.terms().at(at)))))),
                why);
    }

    private static Formula weighted(List<Rest> some, int[] weights, Function<Rest, Formula> part) {
        Formula sum = ZERO;
        for (int i = 0; i < weights.length; i++) {
            sum = plus(sum, times(number(weights[i]), part.apply(some.get(i))));
        }
        return sum;
    }
}
