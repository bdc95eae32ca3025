package dev.umpire.prover.translate;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Recognises a sum that is written without {@code split}: every move is {@code a[i] -> ... for i in indices(a) ...}, and
 * uses {@code a} and {@code i} only as {@code a[i]}.
 */
final class Elementwise {
    private Elementwise() {}

    /** The list, if the game is such a sum. */
    static Optional<Variable> list(Mechanics mechanics) {
        List<Variable> moving = mechanics.moving();
        boolean fits = moving.size() == 1
                && moving.get(0).type() == ValueType.LIST
                && mechanics.whyNoGrundy().isEmpty()
                && mechanics.endings().isEmpty()
                && mechanics.sum().isEmpty()
                && mechanics.moves().stream().allMatch(move -> playsOneElement(move, moving.get(0)));
        return fits ? Optional.of(moving.get(0)) : Optional.empty();
    }

    /** The place with such a list as a sum of its elements. */
    static Place asSum(Place place, Mechanics mechanics) {
        Optional<Variable> list = list(mechanics);
        if (list.isEmpty()) {
            return place;
        }
        Map<Variable, Expr> rest = new LinkedHashMap<>(place.values());
        var sum = new Place.Sum(list.get(), new Parts.Each(Objects.requireNonNull(rest.remove(list.get()))));
        return new Place(place.lets(), place.turn(), rest, Optional.of(sum));
    }

    private static boolean playsOneElement(Move move, Variable list) {
        if (move.splits()
                || move.targets().size() != 1
                || move.targets().get(0).indices().size() != 1
                || !(move.targets().get(0).indices().get(0) instanceof Expr.Ref index)) {
            return false;
        }
        List<Clause> others = new ArrayList<>(move.clauses());
        int at = 0;
        while (at < others.size()
                && !(others.get(at) instanceof Clause.For loop
                        && loop.variable().equals(index.variable()))) {
            at++;
        }
        // Earlier clauses run even for an empty list, of which a proof about one element says nothing.
        if (at == others.size()
                || !Uses.free(others.subList(0, at), List.of()).isEmpty()
                || !isIndices(((Clause.For) others.remove(at)).domain(), list)) {
            return false;
        }
        List<Expr> all = Uses.within(others, move.values());
        long elements = all.stream()
                .filter(expr ->
                        expr.is(Op.INDEX) && expr.arg(0).is(list) && expr.arg(1).is(index.variable()))
                .count();
        return all.stream().filter(expr -> expr.is(list)).count() == elements
                && all.stream().filter(expr -> expr.is(index.variable())).count() == elements;
    }

    private static boolean isIndices(Domain domain, Variable list) {
        return domain instanceof Domain.Range range
                && range.low().is(0)
                && range.step().is(1)
                && range.high()
                        .filter(last -> last.is(Op.SUBTRACT) && last.arg(1).is(1))
                        .map(last -> last.arg(0))
                        .filter(length -> length.is(Op.LENGTH) && length.arg(0).is(list))
                        .isPresent();
    }
}
