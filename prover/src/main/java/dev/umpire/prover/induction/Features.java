package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.max;
import static dev.umpire.prover.logic.Arithmetic.min;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.translate.Coordinate;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Terms with few values, by which a fitted formula may tell positions apart: residues, comparisons and small sizes. */
final class Features {
    private static final int LARGEST_MODULUS = 12;
    private static final int LARGEST_PAIR_MODULUS = 7;
    private static final int MOST_RELATED = 4;

    private Features() {}

    static List<Formula> of(Board board, Hints hints) {
        Set<Formula> all = new LinkedHashSet<>(List.of(board.hasMove()));
        for (Formula test : hints.tests()) {
            all.addAll(List.of(test, atMost(test.arg(0), test.arg(1))));
            if (board.hasLists()) {
                // In the positions that a claim does not ask about, its threshold is often a little off.
                IntStream.of(2, 4, 7)
                        .forEach(size ->
                                all.add(max(number(-size), min(minus(test.arg(0), test.arg(1)), number(size)))));
            }
        }
        board.here.stream().filter(Formula::isBool).forEach(all::add);
        // Only the first few are related in pairs, and the totals that the claim speaks of matter more than a length.
        List<Formula> ints = board.ints().stream()
                .sorted(Comparator.comparing(x -> board.coordinate(x).role() == Coordinate.Role.LENGTH))
                .toList();
        for (Formula x : ints) {
            addResidues(all, x, LARGEST_MODULUS);
            for (int size : new int[] {0, 1, 2, 3, 5, 8}) {
                all.addAll(List.of(atMost(x, number(size)), min(x, number(size + 1L))));
            }
        }
        for (int i = 0; i < Math.min(ints.size(), MOST_RELATED); i++) {
            for (Formula y : ints.subList(0, i)) {
                addPair(all, y, ints.get(i), board);
            }
        }
        if (ints.size() > 2) {
            addResidues(all, ints.stream().reduce(number(0), (a, b) -> plus(a, b)), 4);
        }
        return all.stream().filter(board::isAboutHere).toList();
    }

    private static void addPair(Set<Formula> all, Formula x, Formula y, Board board) {
        Formula gap = minus(x, y);
        for (int size = -2; size <= 1; size++) {
            all.add(atMost(gap, number(size)));
        }
        all.add(equal(x, y));
        for (int size = 1; size <= 3; size++) {
            all.add(max(number(-size), min(gap, number(size))));
            all.add(min(min(x, y), number(size)));
        }
        addResidues(all, plus(x, y), LARGEST_PAIR_MODULUS);
        addResidues(all, gap, LARGEST_PAIR_MODULUS);
        addResidues(all, min(x, y), 4);
        addResidues(all, max(x, y), 4);
        if (board.moves(x) != board.moves(y)) {
            Formula pile = board.moves(x) ? x : y;
            Formula limit = board.moves(x) ? y : x;
            all.add(min(floorMod(pile, plus(limit, 1)), number(2)));
            all.add(equal(floorMod(pile, plus(limit, 1)), limit));
            all.add(floorMod(floorMod(pile, plus(limit, 1)), 2));
        }
    }

    private static void addResidues(Set<Formula> all, Formula term, int largest) {
        for (int modulus = 2; modulus <= largest; modulus++) {
            all.add(floorMod(term, modulus));
        }
    }
}
