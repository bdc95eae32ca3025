package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.isEven;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Reducer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A list input of any length, known only by its totals: the sum or the xor of some term over its elements. Each total is
 * a symbol. Each fact about totals has the form "this is true of them, or some element is an exception", with a symbol
 * of its own for that element, and follows by induction on the list.
 */
public final class Piles {
    /** Parities are related among at most this many of a claim's sums. */
    private static final int MOST_SUMS = 4;

    private static final int MOST_BITS = 3;

    private final Names names;
    private final Formula length;
    private final Formula element;
    private final Formula within;
    private final List<Total> totals = new ArrayList<>();
    private final List<Formula> exceptions = new ArrayList<>();

    private record Total(Reducer reducer, Formula symbol, Formula term) {}

    /** Takes a formula that says that the element is within the limits. */
    Piles(Names names, Formula length, Formula element, Formula within) {
        this.names = names;
        this.length = length;
        this.element = element;
        this.within = within;
        totals.add(new Total(Reducer.SUM, length, ONE));
    }

    public Formula length() {
        return length;
    }

    /** Stands for each element in turn. */
    public Formula element() {
        return element;
    }

    /** The symbols for the elements that the facts so far speak of. */
    public List<Formula> exceptions() {
        return List.copyOf(exceptions);
    }

    /** The terms that the claim totals. */
    public List<Formula> terms() {
        return totals.stream().map(Total::term).toList();
    }

    /** True if {@link #element} is an element. */
    Formula isElement() {
        return and(less(ZERO, length), within);
    }

    Formula total(Reducer reducer, Formula term, Environment scope, Span span) {
        if (scope.isRepeated()) {
            // One symbol cannot stand for a total that differs from one round of a loop to the next.
            throw Translator.beyond(span);
        }
        for (Total total : totals) {
            if (total.reducer() == reducer && total.term().equals(term)) {
                return total.symbol();
            }
        }
        Formula symbol = names.integer(reducer == Reducer.XOR ? "xor-of-all" : "sum-of-all");
        totals.add(new Total(reducer, symbol, term));
        return symbol;
    }

    /** Totals of terms that agree on every element are equal, and totals keep the signs of their terms. */
    List<Formula> plainFacts() {
        List<Formula> facts = new ArrayList<>();
        for (int i = 1; i < totals.size(); i++) {
            Total total = totals.get(i);
            facts.add(unless(atMost(ZERO, total.symbol()), less(total.term(), ZERO)));
            facts.add(unless(equal(total.symbol(), ZERO), not(equal(total.term(), ZERO))));
            for (Total other : totals.subList(0, i)) {
                if (other.reducer() == total.reducer()) {
                    facts.add(unless(equal(total.symbol(), other.symbol()), not(equal(total.term(), other.term()))));
                }
            }
        }
        return facts;
    }

    /** A bit of a xor is the parity of how many terms have it, and terms that are always even have an even sum. */
    List<Formula> parityFacts() {
        List<Total> sums = totals.stream()
                .filter(total -> total.reducer() == Reducer.SUM)
                .limit(MOST_SUMS)
                .toList();
        List<Formula> facts = new ArrayList<>();
        for (Total total : totals) {
            if (total.reducer() != Reducer.XOR || Bits.width(total.term()) > MOST_BITS) {
                continue;
            }
            Formula value = ZERO;
            for (int bit = 0; bit < Bits.width(total.term()); bit++) {
                Formula count = names.integer("with-bit");
                value = plus(value, times(number(1L << bit), floorMod(count, 2)));
                for (int subset = 0; subset < 1 << sums.size(); subset++) {
                    Formula sum = count;
                    Formula term = asInt(Bits.bit(total.term(), bit));
                    for (int i = 0; i < sums.size(); i++) {
                        if ((subset >> i & 1) == 1) {
                            sum = plus(sum, sums.get(i).symbol());
                            term = plus(term, sums.get(i).term());
                        }
                    }
                    facts.add(unless(isEven(sum), not(isEven(term))));
                }
            }
            facts.add(equal(total.symbol(), value));
        }
        return facts;
    }

    private Formula unless(Formula ofTotals, Formula ofSomeElement) {
        Formula exception = names.integer("some-element");
        exceptions.add(exception);
        return or(ofTotals, and(isElement(), ofSomeElement).with(Map.of(element, exception)));
    }
}
