package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.ite;

import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Total;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Chooses the totals by which an induction knows each list: those that the claims and the rules speak of, and a few that
 * most games need. A poor choice only makes the proof fail.
 */
public final class Summaries {
    private static final int MOST_FROM_CLAIMS = 6;

    private final Coordinates coordinates;
    private final Names names;
    private final Span span;

    private Summaries(Rules rules, Coordinates coordinates, Names names) {
        this.coordinates = coordinates;
        this.names = names;
        span = rules.mechanics().moves().get(0).span();
    }

    /** Adds them to the coordinates, with which these claims were translated. The first claim matters most. */
    public static void add(Coordinates coordinates, Rules rules, List<ClaimFormulas> claims, Names names) {
        var summaries = new Summaries(rules, coordinates, names);
        Options options = Options.of(rules, coordinates, names);
        int most = coordinates.all().size() + MOST_FROM_CLAIMS;
        claims.forEach(claim -> summaries.ofClaim(claim, most));
        summaries.within(options.ended());
        summaries.within(options.result());
        options.branches().forEach(branch -> summaries.within(branch.guard()));
        coordinates.lists().forEach((variable, list) -> {
            if (variable.type() == ValueType.LIST) {
                Stream.of(Total.Kind.MIN, Total.Kind.MAX, Total.Kind.SUM)
                        .forEach(kind -> summaries.within(
                                ListView.of(list).total(kind, names).formula()));
            }
            options.branches().forEach(branch -> summaries.ofMove(branch, variable, list));
        });
    }

    /** The claim's lists and ints are put in terms of the position in which it asks about them. */
    private void ofClaim(ClaimFormulas claim, int most) {
        if (claim.positions().isEmpty()) {
            return;
        }
        var inverse = new ListSubstitution(names, span);
        Map<Variable, Symbolic> here = coordinates.here();
        claim.positions().get(0).forEach((variable, value) -> {
            Symbolic own = here.get(variable);
            if (own instanceof ListView list && value instanceof ListView given) {
                claim.lists().values().stream()
                        .filter(input -> given.extent().free().contains(input.length()))
                        .forEach(input -> inverse.put(input, list));
            } else if (own instanceof Symbolic.Scalar symbol
                    && value instanceof Symbolic.Scalar given
                    && claim.variables().containsValue(given.formula())) {
                inverse.put(List.of(given.formula()), List.of(symbol.formula()));
            }
        });
        for (Formula source : List.of(claim.condition(), claim.cases())) {
            for (Formula part : outermost(source)) {
                if (!claim.isBeyondRange(part) && coordinates.all().size() < most && inverse.admits(part)) {
                    within(inverse.apply(part));
                }
            }
        }
    }

    private void within(Formula formula) {
        for (Formula part : outermost(formula)) {
            boolean isElement = part.isRead()
                    || (Set.of(Total.Kind.MIN, Total.Kind.MAX)
                                    .contains(Total.of(part).kind())
                            && Total.of(part).value().isRead());
            coordinates.summarise(part, isElement ? Coordinate.Role.ELEMENT : Coordinate.Role.TOTAL);
        }
    }

    /** The totals and elements in a formula that no loop around them varies. */
    private static List<Formula> outermost(Formula formula) {
        return formula.within().stream()
                .filter(part -> (part.isRead() || part.head() == Formula.Head.TOTAL)
                        && formula.free().containsAll(part.free()))
                .toList();
    }

    private void ofMove(Options.Branch branch, Variable variable, Definition list) {
        Total all = ListView.of(list).total(Total.Kind.SUM, names);
        for (Formula chosen : branch.chosen()) {
            Formula element = list.of(chosen);
            // How many elements the move could take.
            Formula isOpen = and(Logic.conjuncts(branch.guard()).stream()
                    .filter(test -> test.within().contains(element))
                    .map(test -> test.with(Map.of(element, all.value())))
                    .filter(test -> test.free().equals(Set.of(all.index())))
                    .toList());
            coordinates.summarise(all.where(isOpen).of(Total.Kind.SUM, ONE).formula(), Coordinate.Role.TOTAL);
            // The element at a place that a state remembers.
            int state = branch.parts().isEmpty() ? -1 : branch.parts().get(0).indexOf(chosen);
            if (state >= 0 && branch.guard().within().contains(element)) {
                Formula place = coordinates.symbols().get(state);
                coordinates.summarise(ite(all.includes(place), list.of(place), ZERO), Coordinate.Role.ELEMENT);
            }
        }
        // A move that sets two elements may only shift something along the list.
        if (branch.move().targets().stream()
                        .filter(target -> target.variable().equals(variable))
                        .count()
                > 1) {
            for (Formula weight : List.of(all.index(), minus(list.length(), all.index()))) {
                coordinates.summarise(
                        all.of(Total.Kind.SUM, times(weight, all.value())).formula(), Coordinate.Role.PROGRESS);
            }
        }
    }
}
