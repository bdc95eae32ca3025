package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.negate;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.OnePoint;
import dev.umpire.prover.logic.Total;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Translates a claim's questions about the game, and notes each position whose value it takes on trust. */
final class Questions {
    final List<ClaimFormulas.Asked> asked = new ArrayList<>();

    /** The same positions, as the values of their variables. */
    final List<Map<Variable, Symbolic>> positions = new ArrayList<>();

    private final Translator translator;
    private final Mechanics mechanics;
    private final Valuation valuation;

    Questions(Translator translator, Valuation valuation) {
        this.translator = translator;
        this.valuation = valuation;
        mechanics = translator.rules.mechanics();
    }

    Formula term(Expr.Query query, Environment outer) {
        Place place = Elementwise.asSum(query.place(), mechanics);
        Measure measure = valuation.measure();
        boolean fits = switch (query.term()) {
            case GRUNDY -> measure == Measure.GRUNDY;
            case SCORE, RESULT -> measure == Measure.SCORE;
            case WINS, WINNER -> true;
            case REMOTENESS -> false;
        };
        if (!fits || (place.sum().isPresent() && measure != Measure.GRUNDY)) {
            throw Translator.beyond(query.span());
        }
        Environment scope = enter(place, outer);
        Map<Variable, Symbolic> position = position(place, scope);
        Formula turn = turn(position, query.span());
        Formula value = place.sum().isPresent()
                ? sum(place.sum().get(), position, scope, query.span())
                : value(position, scope, query.span());
        Formula wins = measure == Measure.GRUNDY ? not(equal(value, ZERO)) : less(ZERO, value);
        Formula loses = measure == Measure.GRUNDY ? not(wins) : less(value, ZERO);
        return switch (query.term()) {
            case WINS -> wins;
            case WINNER -> ite(wins, turn, ite(loses, minus(ONE, turn), number(Rules.DRAW)));
            case RESULT ->
                times(number(mechanics.goal().orElseThrow().sign(0)), ite(equal(turn, ZERO), value, negate(value)));
            case GRUNDY, SCORE, REMOTENESS -> value;
        };
    }

    /** Coordinates tell positions apart only if every variable is an int or a bool. */
    Formula canMove(Expr.CanMove query, Environment outer) {
        Span span = query.span();
        if (mechanics.splits()
                || !mechanics.position().stream()
                        .allMatch(variable -> variable.type().isScalar())) {
            throw Translator.beyond(span);
        }
        Environment scope = enter(query.from(), outer);
        Map<Variable, Symbolic> from = position(query.from(), scope);
        Map<Variable, Symbolic> to = new HashMap<>(from);
        query.changes().forEach((variable, value) -> to.put(variable, translator.of(value, outer)));
        to.put(Variable.TURN, new Symbolic.Scalar(minus(ONE, turn(from, span))));
        List<Formula> wanted = valuation.coordinates().of(to, span);
        return or(new Options(translator, valuation.coordinates(), from, scope, UnaryOperator.identity())
                .branches().stream()
                        .map(branch -> OnePoint.exists(
                                branch.chosen(),
                                and(branch.guard(), equal(branch.parts().get(0), wanted))))
                        .toList());
    }

    private Environment enter(Place place, Environment outer) {
        Environment scope = outer;
        for (Clause.Let let : place.lets()) {
            scope = scope.with(let.variable(), translator.of(let.value(), scope));
        }
        return scope;
    }

    private Map<Variable, Symbolic> position(Place place, Environment scope) {
        // This refuses a position of a type that is not covered, with a better reason than its value would give.
        valuation.coordinates().here();
        Map<Variable, Symbolic> position = new HashMap<>();
        Formula turn = translator.scalar(place.turn(), scope);
        translator.require(
                scope, not(equal(turn, number(Rules.DRAW))), place.turn().span(), "give the turn to a draw");
        position.put(Variable.TURN, new Symbolic.Scalar(turn));
        place.values().forEach((variable, value) -> position.put(variable, translator.of(value, scope)));
        return position;
    }

    private static Formula turn(Map<Variable, Symbolic> position, Span span) {
        return Objects.requireNonNull(position.get(Variable.TURN)).scalar(span);
    }

    private Formula value(Map<Variable, Symbolic> position, Environment scope, Span span) {
        List<Formula> listed = valuation.coordinates().of(position, span);
        asked.add(new ClaimFormulas.Asked(scope.path(), listed));
        positions.add(position);
        return valuation.value().apply(listed);
    }

    /** By the Sprague-Grundy theorem, a sum is worth the xor of its parts. */
    private Formula sum(Place.Sum sum, Map<Variable, Symbolic> rest, Environment scope, Span span) {
        BiFunction<Symbolic, Environment, Formula> worth = (part, inner) -> {
            Map<Variable, Symbolic> position = new HashMap<>(rest);
            position.put(sum.variable(), part);
            return value(position, inner, span);
        };
        // The parts of a list that is played element by element are lists of one.
        boolean isElementwise = mechanics.sum().isEmpty();
        Function<Formula, Symbolic> asPart =
                item -> isElementwise ? new Symbolic.Items(List.of(item)) : new Symbolic.Scalar(item);
        return sum.parts().accept(new Parts.Visitor<>() {
            @Override
            public Formula listed(Parts.Listed listed) {
                return listed.expressions().stream()
                        .map(part -> worth.apply(translator.of(part, scope), scope))
                        .reduce(ZERO, Bits::xor);
            }

            @Override
            public Formula each(Parts.Each each) {
                if (each.list().type() != ValueType.LIST) {
                    throw Translator.beyond(span);
                }
                Symbolic list = translator.of(each.list(), scope);
                if (list instanceof Symbolic.Items items) {
                    return items.items().stream()
                            .map(item -> worth.apply(asPart.apply(item), scope))
                            .reduce(ZERO, Bits::xor);
                }
                Total parts = ListView.of(list, span).total(Total.Kind.XOR, translator.names);
                return parts.of(
                                Total.Kind.XOR,
                                worth.apply(asPart.apply(parts.value()), scope.given(parts.includes(parts.index()))))
                        .formula();
            }
        });
    }
}
