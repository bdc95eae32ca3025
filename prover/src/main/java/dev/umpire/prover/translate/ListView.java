package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;

import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Total;
import dev.umpire.rules.syntax.Span;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/**
 * A list of ints, or a text, of any length: the values at those places from 0 to below the extent that are kept.
 *
 * @param extent not negative
 */
record ListView(Formula extent, UnaryOperator<Formula> at, UnaryOperator<Formula> kept, Order order)
        implements Symbolic {
    /** A view whose length is a number up to this is written out. */
    private static final int LONGEST_LISTED = 256;

    /** How the places are related to the list's indices. */
    enum Order {
        /** They are its indices, so every place is kept. */
        INDEXED,
        /** They are, and the list is sorted. */
        ASCENDING,
        /** They are not, and the list is sorted. */
        SORTED,
        UNKNOWN
    }

    static ListView indexed(Formula length, UnaryOperator<Formula> at) {
        return new ListView(length, at, place -> TRUE, Order.INDEXED);
    }

    static ListView of(Definition list) {
        return new ListView(list.length(), list::of, place -> TRUE, list.ascends() ? Order.ASCENDING : Order.INDEXED);
    }

    /** Any list of ints or text as a view. Anything else is refused. */
    static ListView of(Symbolic list, Span span) {
        if (list instanceof ListView view) {
            return view;
        }
        List<Formula> items = list.items(span);
        return indexed(number(items.size()), place -> {
            Formula value = items.isEmpty() ? ZERO : items.get(items.size() - 1);
            for (int i = items.size() - 2; i >= 0; i--) {
                value = ite(equal(place, number(i)), items.get(i), value);
            }
            return value;
        });
    }

    boolean isIndexed() {
        return order == Order.INDEXED || order == Order.ASCENDING;
    }

    /** This view, which is refused unless its places are the list's indices. */
    ListView indexed(Span span) {
        if (!isIndexed()) {
            throw Translator.beyond(span);
        }
        return this;
    }

    ListView in(Order other) {
        return new ListView(extent, at, kept, other);
    }

    /** The same list, written out if its length is known. */
    Symbolic plainest() {
        return isIndexed() && extent.isNumber() && extent.number().compareTo(BigInteger.valueOf(LONGEST_LISTED)) <= 0
                ? new Items(LongStream.range(0, extent.number().longValue())
                        .mapToObj(place -> at.apply(number(place)))
                        .toList())
                : this;
    }

    /** A total of the elements. */
    Total total(Total.Kind kind, Names names) {
        Formula place = names.integer("place");
        return new Total(kind, place, ZERO, plus(extent, -1), kept.apply(place), at.apply(place));
    }

    Formula length(Names names) {
        Total all = total(Total.Kind.SUM, names);
        return all.guard().equals(TRUE) ? extent : all.of(Total.Kind.SUM, ONE).formula();
    }

    /** The elements that pass a test. */
    ListView where(UnaryOperator<Formula> test) {
        return new ListView(extent, at, place -> and(kept.apply(place), test.apply(at.apply(place))), Order.UNKNOWN);
    }

    ListView followedBy(ListView other) {
        boolean isOne = other.extent.equals(ONE);
        BiFunction<UnaryOperator<Formula>, UnaryOperator<Formula>, UnaryOperator<Formula>> joined =
                (first, second) -> place ->
                        // An equation shows the facts about totals which place is the new one.
                        extent.equals(ONE)
                                ? ite(equal(place, ZERO), first.apply(ZERO), second.apply(plus(place, -1)))
                                : isOne
                                        ? ite(equal(place, extent), second.apply(ZERO), first.apply(place))
                                        : ite(
                                                less(place, extent),
                                                first.apply(place),
                                                second.apply(minus(place, extent)));
        return new ListView(
                plus(extent, other.extent),
                joined.apply(at, other.at),
                joined.apply(kept, other.kept),
                isIndexed() && other.isIndexed() ? Order.INDEXED : Order.UNKNOWN);
    }

    /** For an indexed view, as are the next two. */
    ListView with(Formula index, Formula value) {
        return indexed(extent, place -> ite(equal(place, index), value, at.apply(place)));
    }

    ListView without(Formula index) {
        return indexed(
                extent.equals(ZERO) ? ZERO : plus(extent, -1),
                place -> ite(less(place, index), at.apply(place), at.apply(plus(place, 1))));
    }

    ListView reversed() {
        return indexed(extent, place -> at.apply(minus(plus(extent, -1), place)));
    }
}
