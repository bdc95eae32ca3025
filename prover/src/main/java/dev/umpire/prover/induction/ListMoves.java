package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.isEven;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.negate;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;

import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Total;
import dev.umpire.prover.translate.Coordinate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The terms from which a good move on a list is picked. A place is an end, or that of an element which the totals promise:
 * a greatest, a least, one that a count counts, one that differs from a xor, or Bouton's pile.
 */
final class ListMoves {
    private static final int MOST_CHOICES = 3_000;

    private final Board board;
    private final List<Formula> symbols;

    /** What a xor might be brought to: 0, or the smaller Grundy value that is asked for. */
    private final Formula target;

    ListMoves(Board board, List<Formula> symbols, Formula target) {
        this.board = board;
        this.symbols = symbols;
        this.target = target;
    }

    /** Ways to give each chosen symbol a term, the plainest first. Places are settled before amounts. */
    List<List<Formula>> choices(Witnesses.Wanted move) {
        List<Map<Formula, Formula>> ways = List.of(Map.of());
        Map<Formula, Definition> places = new LinkedHashMap<>();
        for (Formula part : move.good().within()) {
            move.chosen().stream()
                    .filter(symbol -> part.isRead() && part.arg(0).free().contains(symbol))
                    .findFirst()
                    .ifPresent(symbol -> places.putIfAbsent(symbol, part.called()));
        }
        for (Formula test : Logic.conjuncts(move.guard())) {
            board.lists.values().stream()
                    .filter(list -> test.head() == Formula.Head.AT_MOST
                            && move.chosen().contains(test.arg(0))
                            && test.arg(1).free().contains(list.length()))
                    .forEach(list -> places.putIfAbsent(test.arg(0), list));
        }
        for (Formula symbol : move.chosen().stream()
                .sorted(Comparator.comparing(each -> !places.containsKey(each)))
                .toList()) {
            Definition list = places.get(symbol);
            ways = ways.stream()
                    .flatMap(way -> offers(move, way, symbol, list).stream().map(term -> {
                        Map<Formula, Formula> longer = new HashMap<>(way);
                        longer.put(symbol, term);
                        return longer;
                    }))
                    .limit(MOST_CHOICES)
                    .toList();
        }
        return ways.stream()
                .map(way ->
                        move.chosen().stream().map(symbol -> symbol.with(way)).toList())
                .toList();
    }

    /** A second place may end a slice, or be worked out from the first as an amount is. */
    private Set<Formula> offers(
            Witnesses.Wanted move, Map<Formula, Formula> settled, Formula symbol, @Nullable Definition list) {
        Set<Formula> offers = new LinkedHashSet<>(
                list == null ? Set.of() : places(list, symbol, move.guard().with(settled)));
        if (list != null && !settled.isEmpty()) {
            List.copyOf(offers).forEach(place -> offers.add(plus(place, 1)));
        }
        if (list == null || !settled.isEmpty()) {
            offers.addAll(amounts(move, settled));
        }
        return offers;
    }

    private Set<Formula> places(Definition list, Formula i, Formula guard) {
        Formula isLegal = and(Logic.conjuncts(guard).stream()
                .filter(test -> test.free().contains(i)
                        && test.free().stream().allMatch(symbol -> symbol.equals(i) || symbols.contains(symbol)))
                .toList());
        Formula element = list.of(i);
        var first = new Total(Total.Kind.BEST, i, ZERO, plus(list.length(), -1), isLegal, negate(i));
        List<Total> offers = new ArrayList<>(
                List.of(first, first.of(Total.Kind.BEST, element), first.of(Total.Kind.BEST, negate(element))));
        for (Coordinate each : board.coordinates) {
            if (each.role() == Coordinate.Role.TOTAL && each.definition().head() == Formula.Head.TOTAL) {
                Total total = Total.of(each.definition());
                Formula value = total.valueAt(i);
                if (total.kind() == Total.Kind.XOR) {
                    Total counted = first.where(total.includes(i));
                    offers.add(counted.where(less(Bits.xor(value, Bits.xor(each.symbol(), target)), value)));
                    offers.add(counted.where(not(equal(value, each.symbol()))));
                } else {
                    offers.addAll(List.of(
                            first.where(total.includes(i)),
                            first.where(not(total.includes(i))),
                            first.where(total.includes(i)).of(Total.Kind.BEST, value)));
                }
            }
        }
        offers.addAll(List.of(first.where(isEven(element)), first.where(not(isEven(element)))));
        if (!list.ascends()) {
            offers.add(first.of(Total.Kind.BEST, i));
        }
        Set<Formula> places = new LinkedHashSet<>();
        offers.forEach(offer -> places.add(offer.formula()));
        if (!list.ascends()) {
            places.addAll(List.of(ZERO, plus(list.length(), -1), list.length()));
        }
        board.ints(Coordinate.Role.VALUE).forEach(x -> places.addAll(List.of(x, plus(x, 1), plus(x, -1))));
        return places;
    }

    /** What an element might be left at, and how much would be taken from it to leave that. */
    private Set<Formula> amounts(Witnesses.Wanted move, Map<Formula, Formula> settled) {
        List<Formula> plain = new ArrayList<>(List.of(ZERO, ONE, number(2), target));
        plain.addAll(board.ints(Coordinate.Role.VALUE, Coordinate.Role.ELEMENT));
        Set<Formula> amounts = new LinkedHashSet<>(plain);
        for (Formula read : move.good().within()) {
            if (read.isRead() && settled.containsKey(read.arg(0))) {
                Formula element = read.with(settled);
                List<Formula> left = new ArrayList<>(plain);
                for (Coordinate each : board.coordinates) {
                    if (each.definition().head() == Formula.Head.TOTAL
                            && Total.of(each.definition()).kind() == Total.Kind.XOR) {
                        Formula value =
                                Total.of(each.definition()).valueAt(read.arg(0).with(settled));
                        Formula lowered = Bits.xor(value, Bits.xor(each.symbol(), target));
                        left.addAll(List.of(lowered, minus(element, minus(value, lowered))));
                    }
                }
                left.forEach(goal -> amounts.addAll(List.of(goal, minus(element, goal))));
            }
        }
        return amounts;
    }
}
