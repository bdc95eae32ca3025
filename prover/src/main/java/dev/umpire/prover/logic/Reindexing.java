package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A sum or xor as one over all ints, whose term at a place reads the element at that place. A total over a list that a
 * move has cut or shifted then has the same terms as before, except at the few places that the move touched.
 *
 * @param term 0 at all but finitely many places
 * @param touched the places at which the term may depart from its pattern; this is only a guess
 */
record Reindexing(Formula place, Formula term, List<Formula> touched) {
    private static final int MOST_CUTS = 3;

    /** The place is a symbol that the total does not use. */
    static Reindexing of(Total total, Formula place) {
        List<Total> pieces = pieces(total, MOST_CUTS);
        Formula term = ZERO;
        Set<Formula> touched = new LinkedHashSet<>();
        for (Total piece : pieces) {
            // This index is the place plus or minus a constant, so each index is met at exactly one place.
            Formula index = indicesThatRead(piece, place).get(0);
            Formula part = ite(piece.includes(index), piece.valueAt(index), ZERO);
            term = total.kind() == Total.Kind.XOR ? Bits.xor(term, part) : plus(term, part);
            List<Formula> special = new ArrayList<>(singledOut(piece));

            Logic.conjuncts(piece.guard())
                    .forEach(test -> firstFailing(test, piece.index()).ifPresent(special::add));
            if (pieces.size() > 1 && piece.varying().stream().noneMatch(Formula::isRead)) {
                // This piece is of new elements, which stand just inside its bounds.
                List.copyOf(special).forEach(each -> special.addAll(List.of(plus(each, 1), plus(each, -1))));
            }
            special.forEach(each -> OnePoint.solve(place, index, each).ifPresent(touched::add));
            if (pieces.size() == 1) {
                // The places just outside the range are touched if a list has an element there.
                Stream.of(plus(piece.low(), -1), plus(piece.high(), 1))
                        .flatMap(end -> OnePoint.solve(place, index, end).stream())
                        .filter(end -> !end.equals(number(-1)) && end.head() != Formula.Head.SYMBOL)
                        .forEach(touched::add);
            }
        }

        return new Reindexing(place, term, List.copyOf(touched));
    }

    /** Whether nothing is touched but fixed places, such as the first. */
    boolean isPlain() {
        return touched.stream().allMatch(Formula::isNumber);
    }

    Formula at(Formula where) {
        return term.with(Map.of(place, where));
    }

    /** The indices at which a total reads the element at a place; the place itself if none can be told. */
    static List<Formula> indicesThatRead(Total total, Formula place) {
        List<Formula> indices = total.varying().stream()
                .filter(Formula::isRead)
                .flatMap(read -> OnePoint.solve(total.index(), read.arg(0), place).stream())
                .distinct()
                .toList();
        return indices.isEmpty() ? List.of(place) : indices;
    }

    /** The indices for which a total has an equation, as it has for an element that a move sets. */
    static List<Formula> singledOut(Total total) {
        return total.varying().stream()
                .filter(part -> part.head() == Formula.Head.EQUAL && part.isComparison())
                .flatMap(test -> meeting(total.index(), test.arg(0), test.arg(1)).stream())
                .toList();
    }

    /** The index just past the bound that a test sets. */
    private static Optional<Formula> firstFailing(Formula test, Formula index) {
        boolean isDenied = test.head() == Formula.Head.NOT;
        Formula bound = isDenied ? test.arg(0) : test;
        int gap = bound.head() == Formula.Head.LESS ? (isDenied ? -1 : 0) : (isDenied ? 0 : 1);
        return isOrder(bound) ? meeting(index, bound.arg(0), plus(bound.arg(1), gap)) : Optional.empty();
    }

    private static Optional<Formula> meeting(Formula index, Formula left, Formula right) {
        return OnePoint.solve(index, left, right).or(() -> OnePoint.solve(index, right, left));
    }

    private static boolean isOrder(Formula test) {
        return test.head() == Formula.Head.LESS || test.head() == Formula.Head.AT_MOST;
    }

    /** Totals over disjoint sets of the indices, cut wherever a bound on the index chooses between two reads. */
    private static List<Total> pieces(Total total, int cuts) {
        Optional<Formula> cut = total.varying().stream()
                .filter(part -> cuts > 0
                        && part.head() == Formula.Head.ITE
                        && (part.arg(1).usesList() || part.arg(2).usesList()))
                .map(choice -> choice.arg(0))
                .filter(test -> isOrder(test)
                        && meeting(total.index(), test.arg(0), test.arg(1)).isPresent())
                .findFirst();
        if (cut.isEmpty()) {
            return List.of(total);
        }
        List<Total> pieces = new ArrayList<>();
        for (Formula side : List.of(TRUE, FALSE)) {
            Map<Formula, Formula> settled = Map.of(cut.get(), side);
            var piece = new Total(
                    total.kind(),
                    total.index(),
                    total.low(),
                    total.high(),
                    total.guard().with(settled),
                    total.value().with(settled));
            pieces.addAll(pieces(piece.where(equal(cut.get(), side)), cuts - 1));
        }
        return pieces;
    }
}
