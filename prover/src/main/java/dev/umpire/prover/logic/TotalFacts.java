package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.TRUE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Takes the totals out of some formulas. Each becomes a symbol, of which a solver is told some facts. The facts bring in
 * further symbols, for witnesses and exceptions. Whatever the lists and the other symbols are, these new symbols have
 * values that make every fact true, so formulas that can be true with their totals can be true without them.
 */
final class TotalFacts {
    /** A total with no total in it, and its symbol. */
    record Named(Formula symbol, Total total) {}

    final Names names = Names.forTotals();

    final Detail detail;

    /** The places of the elements that are spoken of. What is true of every element is said of each of these. */
    final Set<Formula> places = new LinkedHashSet<>();

    private final Map<Formula, Named> named = new LinkedHashMap<>();
    private final List<Formula> plain = new ArrayList<>();
    private final List<Formula> central = new ArrayList<>();
    private final List<Fact> facts = new ArrayList<>();

    TotalFacts(List<Formula> formulas, Detail detail) {
        this.detail = detail;
        if (formulas.stream().noneMatch(Formula::usesList)) {
            plain.addAll(formulas);
            return;
        }
        List<Formula> needed = needed(formulas);
        if (needed.stream().anyMatch(Total::areNested)) {
            throw new OutOfReach("proofs do not cover a total that depends on the variable of a loop around it");
        }
        needed.forEach(formula -> plain.add(withoutTotals(formula)));
        plain.forEach(this::notePlaces);
        List.copyOf(named.keySet()).forEach(this::notePlaces);
        var extremes = new ExtremeFacts(this);
        extremes.declare(Total.Kind.BEST);
        List<Formula> read = List.copyOf(places);
        extremes.declare(Total.Kind.MIN, Total.Kind.MAX);
        // A sum is told of its least and greatest terms only when less has not been enough.
        List<Formula> apart = detail.includes(Detail.THOROUGH) ? List.copyOf(places) : read;
        extremes.declare(Total.Kind.ANY);
        new XorFacts(this).state();
        new SumFacts(this, apart).state();
        extremes.instantiate();
    }

    /** The formulas, with symbols for their totals. */
    List<Formula> plain() {
        return plain;
    }

    /** Those, and the facts that say what a move does to a total. */
    List<Formula> central() {
        return Stream.concat(plain.stream(), central.stream()).toList();
    }

    List<Fact> facts() {
        return facts;
    }

    /** What each symbol stands for, in words. */
    List<String> legend() {
        return named.values().stream()
                .map(each -> each.symbol() + " is the " + each.total().kind().word + " of "
                        + each.total().value() + " for " + each.total().index() + " from "
                        + each.total().low() + " to " + each.total().high() + " if "
                        + each.total().guard())
                .toList();
    }

    List<Named> totals(Total.Kind... kinds) {
        return named.values().stream()
                .filter(each -> List.of(kinds).contains(each.total().kind()))
                .toList();
    }

    /** The lists that are read. */
    List<Definition> lists() {
        return Stream.concat(plain.stream(), named.keySet().stream())
                .flatMap(formula -> formula.within().stream())
                .filter(Formula::isRead)
                .map(Formula::called)
                .distinct()
                .toList();
    }

    /** The places that are touched in either of two totals.  */
    List<Formula> touchedIn(Reindexing one, Reindexing other) {
        return Stream.concat(one.touched().stream(), other.touched().stream())
                .distinct()
                .toList();
    }

    void state(Formula fact, String why) {
        if (!fact.equals(TRUE)) {
            facts.add(new Fact(fact, why));
        }
    }

    void stateCentral(Formula fact, String why) {
        central.add(fact);
        state(fact, why);
    }

    /** That a test is true at some index, which gets a new symbol. Its elements join those that are spoken of. */
    Formula somewhere(UnaryOperator<Formula> test) {
        Formula there = test.apply(names.integer("some"));
        notePlaces(there);
        return there;
    }

    void notePlaces(Formula formula) {
        for (Formula part : formula.within()) {
            if (part.isRead() && formula.free().containsAll(part.free())) {
                places.add(part.arg(0));
            }
        }
    }

    /** No total may be {@linkplain Total#areNested nested}. */
    Formula withoutTotals(Formula f) {
        if (!f.hasTotal()) {
            return f;
        }
        if (f.head() == Formula.Head.CALL) {
            List<Formula> args = new ArrayList<>();
            for (int i = 0; i < f.args().size(); i++) {
                args.add(f.called().uses(i) ? withoutTotals(f.arg(i)) : f.arg(i).isBool() ? FALSE : ZERO);
            }
            return f.called().of(args);
        }
        Formula flat = f.map(this::withoutTotals);
        return flat.head() != Formula.Head.TOTAL
                ? flat
                : named.computeIfAbsent(
                                flat,
                                total -> new Named(names.symbol(total.kind().word, total.isBool()), Total.of(total)))
                        .symbol();
    }

    /** Leaves out each equation that only gives a total to a symbol which nothing else uses. */
    private static List<Formula> needed(List<Formula> formulas) {
        List<Formula> all = formulas.stream()
                .flatMap(formula -> Logic.conjuncts(formula).stream())
                .distinct()
                .toList();
        List<Formula> spare = new ArrayList<>(all.stream()
                .filter(each -> each.head() == Formula.Head.EQUAL
                        && each.arg(0).head() == Formula.Head.SYMBOL
                        && each.hasTotal())
                .toList());
        Set<Formula> used = new HashSet<>();
        do {
            all.stream().filter(each -> !spare.contains(each)).forEach(each -> use(each, used));
        } while (spare.removeIf(each -> used.contains(each.arg(0))
                || spare.stream()
                                .filter(other -> other.arg(0).equals(each.arg(0)))
                                .count()
                        > 1));
        return all.stream().filter(each -> !spare.contains(each)).toList();
    }

    private static void use(Formula f, Set<Formula> used) {
        if (used.add(f)) {
            for (int i = 0; i < f.args().size(); i++) {
                if (f.head() != Formula.Head.CALL || f.called().uses(i)) {
                    use(f.arg(i), used);
                }
            }
        }
    }
}
