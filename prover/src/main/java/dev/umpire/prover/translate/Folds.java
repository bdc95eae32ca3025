package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.number;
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
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Reducer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;

/** Translates one comprehension. Every element must have a value, even after {@code any} or {@code all} would stop. */
final class Folds {
    /** The longest range that is written out under {@code any} and {@code all}, which can be quantifiers instead. */
    private static final int LONGEST_OPTIONAL = 16;

    private static final int LONGEST = 256;

    private final Translator translator;
    private final Expr.Fold fold;
    private final Environment scope;
    private final List<Loops.Way> ways;
    private final List<Formula> elements = new ArrayList<>();

    Folds(Translator translator, Expr.Fold fold, Environment scope) {
        if (fold.reducer() == Reducer.JOIN) {
            throw Translator.beyond(fold.span());
        }
        this.translator = translator;
        this.fold = fold;
        this.scope = scope;
        ways = translator.loops.ways(fold.clauses(), scope, isQuantifier() ? LONGEST_OPTIONAL : LONGEST);
        for (Loops.Way way : ways) {
            elements.add(translator.scalar(fold.element(), way.scope()));
        }
    }

    private boolean isQuantifier() {
        return fold.reducer() == Reducer.ANY || fold.reducer() == Reducer.ALL;
    }

    Symbolic value() {
        if (!isQuantifier() && ways.stream().anyMatch(way -> !way.chosen().isEmpty())) {
            throw Translator.beyond(fold.span());
        }
        if (ways.stream().anyMatch(way -> way.piles().isPresent())) {
            return overPiles();
        }
        if (fold.reducer() == Reducer.LIST
                && ways.stream().allMatch(way -> way.guard().equals(TRUE))) {
            return new Symbolic.Items(elements);
        }
        return new Symbolic.Scalar(
                switch (fold.reducer()) {
                    case ANY -> some(true);
                    case ALL -> not(some(false));
                    case SUM, COUNT -> combined(Arithmetic::plus);
                    case XOR -> combined(Bits::xor);
                    case GCD -> combined(Operators::gcd);
                    case MIN -> extreme(Arithmetic::min);
                    case MAX -> extreme(Arithmetic::max);
                    case MEX -> mex();
                    case LIST, JOIN -> throw Translator.beyond(fold.span());
                });
    }

    private Formula some(boolean wanted) {
        List<Formula> each = new ArrayList<>();
        for (int i = 0; i < ways.size(); i++) {
            Formula found = equal(elements.get(i), Logic.truth(wanted));
            each.add(Logic.exists(ways.get(i).chosen(), and(ways.get(i).guard(), found)));
        }
        return or(each);
    }

    /** For an operation to which 0 makes no difference. */
    private Formula combined(BinaryOperator<Formula> operation) {
        Formula result = ZERO;
        for (int i = 0; i < ways.size(); i++) {
            result = operation.apply(result, ite(ways.get(i).guard(), asInt(elements.get(i)), ZERO));
        }
        return result;
    }

    private Formula extreme(BinaryOperator<Formula> operation) {
        Formula result = ZERO;
        Formula found = FALSE;
        for (int i = 0; i < ways.size(); i++) {
            Formula element = elements.get(i);
            result = ite(ways.get(i).guard(), ite(found, operation.apply(result, element), element), result);
            found = or(found, ways.get(i).guard());
        }
        translator.require(scope, found, fold.span(), "have no elements");
        return result;
    }

    private Formula mex() {
        Formula result = number(ways.size());
        for (int value = ways.size() - 1; value >= 0; value--) {
            List<Formula> hits = new ArrayList<>();
            for (int i = 0; i < ways.size(); i++) {
                hits.add(and(ways.get(i).guard(), equal(elements.get(i), number(value))));
            }
            result = ite(or(hits), result, number(value));
        }
        return result;
    }

    private Symbolic overPiles() {
        if (ways.size() != 1 || !ways.get(0).chosen().isEmpty()) {
            throw Translator.beyond(fold.span());
        }
        Piles piles = ways.get(0).piles().orElseThrow();
        Formula kept = ways.get(0).guard();
        Formula element = elements.get(0);
        if (fold.reducer() == Reducer.LIST) {
            return new Symbolic.Mapped(piles, kept, element);
        }
        Formula term = ite(kept, asInt(fold.reducer() == Reducer.ALL ? not(element) : element), ZERO);
        Formula total =
                piles.total(fold.reducer() == Reducer.XOR ? Reducer.XOR : Reducer.SUM, term, scope, fold.span());
        return new Symbolic.Scalar(
                switch (fold.reducer()) {
                    case XOR, SUM, COUNT -> total;
                    case ANY -> not(equal(total, ZERO));
                    case ALL -> equal(total, ZERO);
                    default -> throw Translator.beyond(fold.span());
                });
    }
}
