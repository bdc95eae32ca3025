package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.between;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Total;
import dev.umpire.rules.syntax.Span;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Translates what one expression asks of a list, a text or a tuple: whether it has some element, or equals another. */
record ListTests(Names names, Span span) {
    /** Lists that are plainly no longer than this are compared element by element. */
    private static final int LONGEST_COMPARED = 64;

    /** In a text, the part may be of any known length. */
    Formula contains(Symbolic list, Symbolic part) {
        if (list instanceof Symbolic.Divisors divisors) {
            return and(
                    between(ONE, part.scalar(span), divisors.of()),
                    equal(floorMod(divisors.of(), part.scalar(span)), ZERO));
        }
        if (list instanceof Symbolic.Group group) {
            return or(group.parts().stream().map(each -> same(part, each)).toList());
        }
        List<Formula> wanted = part instanceof Symbolic.Scalar scalar ? List.of(scalar.formula()) : part.items(span);
        if (list instanceof Symbolic.Items items) {
            return or(IntStream.rangeClosed(0, items.items().size() - wanted.size())
                    .mapToObj(i -> equal(wanted, items.items().subList(i, i + wanted.size())))
                    .toList());
        }
        ListView view = wanted.size() == 1
                ? ListView.of(list, span)
                : ListView.of(list, span).indexed(span);
        Formula place = names.integer("place");
        return new Total(
                        Total.Kind.ANY,
                        place,
                        ZERO,
                        plus(view.extent(), -wanted.size()),
                        and(view.kept().apply(place), equal(run(view, place, wanted.size()), wanted)),
                        ONE)
                .formula();
    }

    Formula count(Symbolic list, Formula element) {
        if (list instanceof Symbolic.Items items) {
            return items.items().stream()
                    .map(item -> asInt(equal(item, element)))
                    .reduce(ZERO, Arithmetic::plus);
        }
        return ListView.of(list, span).where(each -> equal(each, element)).length(names);
    }

    /** The first place of an element, or -1. */
    Formula find(Symbolic list, Formula element) {
        Total found = ListView.of(list, span)
                .indexed(span)
                .where(each -> equal(each, element))
                .total(Total.Kind.ANY, names);
        return ite(found.formula(), found.of(Total.Kind.MIN, found.index()).formula(), number(-1));
    }

    /** For two values of one type. */
    Formula same(Symbolic one, Symbolic other) {
        if (one instanceof Symbolic.Scalar scalar) {
            return equal(scalar.formula(), other.scalar(span));
        }
        if (one instanceof Symbolic.Group a && other instanceof Symbolic.Group b) {
            return a.parts().size() != b.parts().size()
                    ? FALSE
                    : and(IntStream.range(0, a.parts().size())
                            .mapToObj(i -> same(a.parts().get(i), b.parts().get(i)))
                            .toList());
        }
        ListView a = ListView.of(one, span).indexed(span);
        ListView b = ListView.of(other, span).indexed(span);
        UnaryOperator<Formula> agrees = place -> equal(a.at().apply(place), b.at().apply(place));
        Formula length = b.extent().isNumber() ? b.extent() : a.extent();
        Optional<BigInteger> longest =
                Loops.upperBound(length).filter(bound -> bound.doubleValue() <= LONGEST_COMPARED);
        Formula place = names.integer("place");
        return and(
                equal(a.extent(), b.extent()),
                longest.isPresent()
                        ? and(LongStream.range(0, longest.get().longValue())
                                .mapToObj(Arithmetic::number)
                                .map(i -> implies(less(i, length), agrees.apply(i)))
                                .toList())
                        : not(new Total(Total.Kind.ANY, place, ZERO, plus(length, -1), not(agrees.apply(place)), ONE)
                                .formula()));
    }

    private static List<Formula> run(ListView view, Formula from, int length) {
        return IntStream.range(0, length)
                .mapToObj(i -> view.at().apply(plus(from, i)))
                .toList();
    }
}
