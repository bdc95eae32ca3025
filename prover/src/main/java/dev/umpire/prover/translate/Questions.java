package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Translates a claim's questions about the game, and notes each position whose value it takes on trust. */
final class Questions {
    final List<ClaimFormulas.Asked> asked = new ArrayList<>();

    private final Translator translator;
    private final Mechanics mechanics;
    private final Measure measure;
    private final Function<List<Formula>, Formula> values;

    Questions(Translator translator, Measure measure, Function<List<Formula>, Formula> values) {
        this.translator = translator;
        this.measure = measure;
        this.values = values;
        mechanics = translator.rules.mechanics();
    }

    Formula term(Expr.Query query, Environment outer) {
        Place place = Elementwise.asSum(query.place(), mechanics);
        boolean fits = switch (query.term()) {
            case GRUNDY -> measure == Measure.GRUNDY;
            case SCORE -> measure == Measure.SCORE;
            case WINS, WINNER -> true;
            case RESULT, REMOTENESS -> false;
        };
        if (!fits || (place.sum().isPresent() && measure != Measure.GRUNDY)) {
            throw Translator.beyond(query.span());
        }
        Environment scope = enter(place, outer);
        Map<Variable, Formula> position = position(place, scope);
        Formula value = place.sum().isPresent()
                ? sum(place.sum().get(), position, scope, query.span())
                : value(position, scope);
        if (query.term() == Term.GRUNDY || query.term() == Term.SCORE) {
            return value;
        }
        Formula wins = measure == Measure.GRUNDY ? not(equal(value, ZERO)) : less(ZERO, value);
        Formula loses = measure == Measure.GRUNDY ? not(wins) : less(value, ZERO);
        Formula turn = Objects.requireNonNull(position.get(Variable.TURN));
        return query.term() == Term.WINS ? wins : ite(wins, turn, ite(loses, minus(ONE, turn), number(Rules.DRAW)));
    }

    Formula canMove(Expr.CanMove query, Environment outer) {
        if (mechanics.splits() || Elementwise.list(mechanics).isPresent()) {
            throw Translator.beyond(query.span());
        }
        Environment scope = enter(query.from(), outer);
        Map<Variable, Formula> from = position(query.from(), scope);
        Map<Variable, Formula> to = new HashMap<>(from);
        query.changes().forEach((variable, value) -> to.put(variable, translator.scalar(value, outer)));
        to.put(Variable.TURN, minus(ONE, Objects.requireNonNull(from.get(Variable.TURN))));
        List<Formula> ways = new ArrayList<>();
        for (Options.Branch branch : new Options(translator, listed(from), scope).branches()) {
            ways.add(OnePoint.exists(
                    branch.chosen(), and(branch.guard(), equal(branch.parts().get(0), listed(to)))));
        }
        return Logic.or(ways);
    }

    private Environment enter(Place place, Environment outer) {
        Environment scope = outer;
        for (Clause.Let let : place.lets()) {
            scope = scope.with(let.variable(), translator.of(let.value(), scope));
        }
        return scope;
    }

    private Map<Variable, Formula> position(Place place, Environment scope) {
        Map<Variable, Formula> position = new HashMap<>();
        Formula turn = translator.scalar(place.turn(), scope);
        translator.require(
                scope, not(equal(turn, number(Rules.DRAW))), place.turn().span(), "give the turn to a draw");
        position.put(Variable.TURN, turn);
        place.values().forEach((variable, value) -> position.put(variable, translator.scalar(value, scope)));
        return position;
    }

    private List<Formula> listed(Map<Variable, Formula> position) {
        return Options.coordinates(mechanics).stream()
                .map(variable -> Objects.requireNonNull(position.get(variable)))
                .toList();
    }

    private Formula value(Map<Variable, Formula> position, Environment scope) {
        List<Formula> listed = listed(position);
        asked.add(new ClaimFormulas.Asked(scope.path(), listed));
        return values.apply(listed);
    }

    private Formula part(Variable variable, Formula value, Map<Variable, Formula> rest, Environment scope) {
        Map<Variable, Formula> position = new HashMap<>(rest);
        position.put(variable, value);
        return value(position, scope);
    }

    /** By the Sprague-Grundy theorem, a sum is worth the xor of its parts. */
    private Formula sum(Place.Sum sum, Map<Variable, Formula> rest, Environment scope, Span span) {
        Symbolic list = sum.parts() instanceof Parts.Each each
                ? translator.of(each.list(), scope)
                : new Symbolic.Items(translator.scalars(sum.parts().expressions(), scope));
        if (list instanceof Symbolic.Mapped mapped) {
            Environment inside = scope.given(mapped.piles().isElement()).given(mapped.kept());
            Formula term = ite(mapped.kept(), part(sum.variable(), mapped.value(), rest, inside), ZERO);
            return mapped.piles().total(Reducer.XOR, term, scope, span);
        }
        if (list instanceof Symbolic.Copies copies) {
            Formula one = part(sum.variable(), copies.item(), rest, scope.given(less(ZERO, copies.count())));
            return ite(Arithmetic.isEven(copies.count()), ZERO, one);
        }
        Formula total = ZERO;
        for (Formula item : Lists.items(list, span)) {
            total = Bits.xor(total, part(sum.variable(), item, rest, scope));
        }
        return total;
    }
}
