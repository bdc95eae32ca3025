package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.isEven;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.between;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The facts about the xor of many terms. Each follows by induction on the terms. */
final class XorFacts {
    /** The xor of terms with at most this many bits is given bit by bit, as the parities of counts. */
    private static final int MOST_BITS = 3;

    private final TotalFacts all;

    XorFacts(TotalFacts all) {
        this.all = all;
    }

    void state() {
        Formula place = all.names.integer("place");
        List<TotalFacts.Named> xors = all.totals(Total.Kind.XOR);
        for (int i = 0; i < xors.size(); i++) {
            TotalFacts.Named each = xors.get(i);
            // A xor after a move is compared with those before it, and not with what other moves leave.
            xors.subList(0, i).stream()
                    .filter(earlier -> earlier.equals(xors.get(0))
                            || Reindexing.of(earlier.total(), place).isPlain())
                    .forEach(earlier -> compare(each, earlier, place));
            boolean isPlain =
                    i == 0 || Reindexing.of(each.total(), place).isPlain() || all.detail.includes(Detail.THOROUGH);
            if (isPlain) {
                unless(
                        each,
                        atMost(ZERO, each.symbol()),
                        term -> less(term, ZERO),
                        "a xor is negative only if some term is");
                unless(each, equal(each.symbol(), ZERO), term -> not(equal(term, ZERO)), "the xor of zeros is 0");
            }
            if (all.detail.includes(Detail.WITNESSES)) {
                unless(
                        each,
                        between(ZERO, each.symbol(), ONE),
                        term -> not(between(ZERO, term, ONE)),
                        "the xor of bits is a bit");
                if (isPlain) {
                    promise(each);
                }
            }
            if (all.detail.includes(Detail.THOROUGH)) {
                countBits(each);
            }
        }
    }

    private void compare(TotalFacts.Named one, TotalFacts.Named other, Formula place) {
        var these = Reindexing.of(one.total(), place);
        var those = Reindexing.of(other.total(), place);
        List<Formula> apart = all.touchedIn(these, those);
        Formula change = SumFacts.combined(apart, at -> Bits.xor(those.at(at), these.at(at)), Bits::xor);
        Formula isChanged = equal(one.symbol(), Bits.xor(other.symbol(), change));
        all.stateCentral(
                or(
                        isChanged,
                        all.somewhere(
                                at -> and(SumFacts.isOutside(apart, at), not(equal(these.at(at), those.at(at)))))),
                "two xors differ by the terms in which they differ");
    }

    private void countBits(TotalFacts.Named each) {
        Total total = each.total();
        Formula xor = each.symbol();
        int width = Bits.width(total.value());
        if (width <= MOST_BITS) {
            Formula value = ZERO;
            for (int bit = 0; bit < width; bit++) {
                value = plus(
                        value, times(number(1L << bit), floorMod(sum(total, asInt(Bits.bit(total.value(), bit))), 2)));
            }
            all.state(equal(xor, value), "a bit of a xor is the parity of how many terms have it");
        } else {
            all.state(isEven(minus(xor, sum(total, total.value()))), "a xor has the parity of the sum");
        }
    }

    /** The facts that promise a term which is worth a move. */
    private void promise(TotalFacts.Named each) {
        Total total = each.total();
        Formula xor = each.symbol();
        unless(
                each,
                or(equal(xor, ZERO), not(isEven(sum(total, ONE)))),
                term -> not(equal(term, xor)),
                "equal terms cancel in pairs");
        for (Formula target : targets()) {
            Formula change = Bits.xor(xor, target);
            unless(
                    each,
                    not(and(atMost(ZERO, target), less(target, xor))),
                    term -> less(Bits.xor(term, change), term),
                    "Bouton: lowering one term makes a xor any smaller natural number");
        }
    }

    /** The values that a move is sought to reach: 0, and each s of a {@code xor(term, xor(x, s))} that picks an index. */
    private Set<Formula> targets() {
        Set<Formula> targets = new LinkedHashSet<>();
        for (TotalFacts.Named best : all.totals(Total.Kind.BEST)) {
            for (Formula part : best.total().varying()) {
                if (isXor(part) && !part.arg(1).free().contains(best.total().index())) {
                    targets.add(isXor(part.arg(1)) ? part.arg(1).arg(1) : ZERO);
                }
            }
        }
        return targets;
    }

    private static boolean isXor(Formula f) {
        return f.head() == Formula.Head.CALL && f.called().equals(Opaque.XOR);
    }

    private Formula sum(Total total, Formula term) {
        return all.withoutTotals(total.of(Total.Kind.SUM, term).formula());
    }

    private void unless(TotalFacts.Named each, Formula ofXor, UnaryOperator<Formula> ofSomeTerm, String why) {
        all.state(
                or(
                        ofXor,
                        all.somewhere(at -> and(
                                each.total().includes(at),
                                ofSomeTerm.apply(each.total().valueAt(at))))),
                why);
    }
}
