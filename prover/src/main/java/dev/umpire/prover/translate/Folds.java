package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.max;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Total;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Translates one comprehension. Every element must have a value, even after {@code any} or {@code all} would stop. */
final class Folds {
    /** The longest range that is written out under {@code any} and {@code all}, which can be quantifiers instead. */
    private static final int LONGEST_OPTIONAL = 16;

    private static final int LONGEST = 256;

    private final Translator translator;
    private final Expr.Fold fold;
    private final Environment scope;
    private final List<Share> shares = new ArrayList<>();

    /** Some ways through the clauses, and the element that each gives. */
    private record Share(Loops.Way way, Formula element) {}

    Folds(Translator translator, Expr.Fold fold, Environment scope) {
        this.translator = translator;
        this.fold = fold;
        this.scope = scope;
        if (fold.type().isNested()) {
            throw Translator.beyond(fold.span());
        }
        boolean isQuantifier = fold.reducer() == Reducer.ANY || fold.reducer() == Reducer.ALL;
        for (Loops.Way way :
                translator.loops.ways(fold.clauses(), scope, isQuantifier ? LONGEST_OPTIONAL : LONGEST, isQuantifier)) {
            shares.add(new Share(way, translator.of(fold.element(), way.scope()).element(fold.span())));
        }
    }

    Symbolic value() {
        return switch (fold.reducer()) {
            case ANY -> new Symbolic.Scalar(some(UnaryOperator.identity()));
            case ALL -> new Symbolic.Scalar(not(some(Logic::not)));
            case SUM, COUNT -> combined(Arithmetic::plus, share -> total(Total.Kind.SUM, share));
            case XOR -> combined(Bits::xor, share -> total(Total.Kind.XOR, share));
            case GCD ->
                combined(
                        KnownOperation.of(Op.GCD).orElseThrow().meaning(),
                        share -> total(Total.Kind.SUM, single(share)));
            case MIN -> extreme(Arithmetic::min, Total.Kind.MIN);
            case MAX -> extreme(Arithmetic::max, Total.Kind.MAX);
            case MEX -> mex();
            case LIST, JOIN -> list();
        };
    }

    private Formula some(UnaryOperator<Formula> test) {
        return or(shares.stream()
                .map(share -> isSome(share.way().given(test.apply(share.element()))))
                .toList());
    }

    private Formula isSome(Loops.Way way) {
        return way.chosen().size() == 1 && way.guard().usesList()
                ? over(way, Total.Kind.ANY, ONE).formula()
                : Logic.exists(way.chosen(), way.guard());
    }

    /** What one share comes to; 0 if it has no element. Totals are for lists, so a long range of ints is refused. */
    private Formula total(Total.Kind kind, Share share) {
        Loops.Way way = share.way();
        if (way.chosen().isEmpty()) {
            return ite(way.guard(), asInt(share.element()), ZERO);
        }
        Formula total = over(way, kind, asInt(share.element())).formula();
        if (total.usesList() && total.within().stream().noneMatch(Formula::isRead)) {
            throw Translator.beyond(fold.span());
        }
        return total;
    }

    private Total over(Loops.Way way, Total.Kind kind, Formula element) {
        Loops.Range range = way.ranges().get(0);
        if (way.chosen().size() != 1 || range.high().isEmpty()) {
            throw Translator.beyond(fold.span());
        }
        return new Total(kind, way.chosen().get(0), range.low(), range.high().get(), way.guard(), element);
    }

    /** A share that is refused unless it has at most one element. */
    private Share single(Share share) {
        if (!share.way().chosen().isEmpty()) {
            throw Translator.beyond(fold.span());
        }
        return share;
    }

    /** For an operation to which 0 makes no difference. */
    private Symbolic combined(BinaryOperator<Formula> operation, Function<Share, Formula> worth) {
        return new Symbolic.Scalar(shares.stream().map(worth).reduce(ZERO, operation));
    }

    private Symbolic extreme(BinaryOperator<Formula> operation, Total.Kind kind) {
        Formula result = ZERO;
        Formula found = FALSE;
        for (Share share : shares) {
            boolean isSingle = share.way().chosen().isEmpty();
            Formula element = isSingle ? share.element() : total(kind, share);
            Formula isThere = isSingle
                    ? share.way().guard()
                    : over(share.way(), Total.Kind.ANY, ONE).formula();
            // With nothing found so far the result is arbitrary, so it may as well be this element.
            result = found.equals(FALSE)
                    ? element
                    : ite(isThere, ite(found, operation.apply(result, element), element), result);
            found = or(found, isThere);
        }
        translator.require(scope, found, fold.span(), "have no elements");
        return new Symbolic.Scalar(result);
    }

    private Symbolic mex() {
        Formula result = number(shares.size());
        for (int value = shares.size() - 1; value >= 0; value--) {
            Formula wanted = number(value);
            result = ite(
                    or(shares.stream()
                            .map(share -> and(single(share).way().guard(), equal(share.element(), wanted)))
                            .toList()),
                    result,
                    wanted);
        }
        return new Symbolic.Scalar(result);
    }

    private Symbolic list() {
        if (shares.stream()
                .allMatch(share ->
                        share.way().chosen().isEmpty() && share.way().guard().equals(TRUE))) {
            return new Symbolic.Items(shares.stream().map(Share::element).toList());
        }
        ListView all =
                shares.stream().map(this::view).reduce(ListView::followedBy).orElseThrow();
        // A loop that is written out inside a long one gives shares whose elements take turns, so their order is lost.
        return shares.size() == 1 ? all : all.in(ListView.Order.UNKNOWN);
    }

    private ListView view(Share share) {
        Loops.Way way = share.way();
        if (way.chosen().isEmpty()) {
            return new ListView(ONE, place -> share.element(), place -> way.guard(), ListView.Order.UNKNOWN);
        }
        Total all = over(way, Total.Kind.SUM, share.element());
        Formula filter = all.filter();
        Formula count = plus(minus(all.high(), all.low()), 1);
        return new ListView(
                scope.isNatural(count) ? count : max(ZERO, count),
                place -> all.valueAt(plus(place, all.low())),
                place -> filter.with(Map.of(all.index(), plus(place, all.low()))),
                filter.equals(TRUE) && way.isInOrder() ? ListView.Order.INDEXED : ListView.Order.UNKNOWN);
    }
}
