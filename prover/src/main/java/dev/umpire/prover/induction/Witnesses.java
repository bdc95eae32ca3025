package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.bruteforce.StopSignal;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Shows that a good move exists by naming it: it picks, from simple terms of the position, a few of which one always
 * works. That leaves Z3 no quantifier, and puts the strategy in the certificate.
 */
final class Witnesses {
    private static final int MOST_NAMED = 24;
    private static final int MOST_FRESH_STARTS = 1;

    /** That a move with these choices is legal, and that it is legal and good. */
    record Wanted(List<Formula> chosen, Formula guard, Formula good) {}

    private record Pick(Wanted move, List<Formula> terms) {}

    private final List<Formula> symbols;
    private final List<Wanted> wanted;
    private final List<Pick> choices = new ArrayList<>();
    private final Map<Pick, Formula> named = new LinkedHashMap<>();
    private int freshStarts;

    /** Takes the symbols that a choice may depend on, and what gives the terms to try for a move. */
    Witnesses(List<Formula> symbols, List<Wanted> wanted, Function<Wanted, List<List<Formula>>> offers) {
        this.symbols = symbols;
        this.wanted = wanted;
        wanted.stream()
                .filter(move -> !move.chosen().isEmpty())
                .forEach(move -> offers.apply(move).forEach(terms -> choices.add(new Pick(move, terms))));
    }

    /** Whether the rules list every move, so that there is nothing to name. */
    boolean isComplete() {
        return wanted.stream().allMatch(each -> each.chosen().isEmpty());
    }

    /** That one of the moves listed or named so far is good. */
    Formula someNamedMove() {
        return or(goodMoves().toList());
    }

    private Stream<Formula> goodMoves() {
        return Stream.concat(
                wanted.stream().filter(each -> each.chosen().isEmpty()).map(Wanted::good), named.values().stream());
    }

    /** That some move is good, with quantifiers. */
    Formula someMove() {
        return or(wanted.stream()
                .map(each -> Logic.exists(each.chosen(), each.good()))
                .toList());
    }

    boolean covers(Spot spot) {
        return goodMoves().anyMatch(good -> spot.holds(good, symbols));
    }

    /** Names moves until one is good at each position, and says whether it could. */
    boolean cover(List<Spot> spots) {
        List<Spot> open = new ArrayList<>(spots);
        while (true) {
            open.removeIf(this::covers);
            if (open.isEmpty()) {
                return true;
            }
            if (named.size() >= MOST_NAMED || !name(open.get(open.size() - 1), spots, open)) {
                return false;
            }
        }
    }

    /** Forgets each named move that the others make needless at these positions. */
    void prune(List<Spot> spots) {
        for (Pick choice : List.copyOf(named.keySet())) {
            Formula good = Objects.requireNonNull(named.remove(choice));
            if (!spots.stream().allMatch(this::covers)) {
                named.put(choice, good);
            }
        }
    }

    /** Drops for good the move that was named last, and forgets the others. False once that has been tried enough. */
    boolean startAgain() {
        named.keySet().stream().reduce((earlier, later) -> later).ifPresent(choices::remove);
        boolean isWorthIt = !named.isEmpty() && freshStarts++ < MOST_FRESH_STARTS;
        named.clear();
        return isWorthIt;
    }

    /** Of the moves that are good at a position, names the one that is good at most others. */
    private boolean name(Spot spot, List<Spot> all, List<Spot> open) {
        Pick best = null;
        long most = 0;
        // One new position says little about which term is the general one, so the old ones break the tie.
        List<Spot> judges = open.size() > 3 ? open : all;
        for (Pick choice : choices) {
            if (most < judges.size() && isGood(choice, spot)) {
                long count =
                        judges.stream().filter(other -> isGood(choice, other)).count();
                if (count > most) {
                    most = count;
                    best = choice;
                }
            }
        }
        return best != null
                && named.put(
                                best,
                                best.move()
                                        .good()
                                        .with(Definition.pairing(best.move().chosen(), best.terms())))
                        == null;
    }

    private boolean isGood(Pick choice, Spot spot) {
        StopSignal.check();
        long[] values = new long[choice.terms().size()];
        for (int i = 0; i < values.length; i++) {
            OptionalLong value = spot.value(choice.terms().get(i), symbols);
            if (value.isEmpty()) {
                return false;
            }
            values[i] = value.getAsLong();
        }
        List<Formula> wider = new ArrayList<>(symbols);
        wider.addAll(choice.move().chosen());
        return spot.followedBy(values).holds(choice.move().good(), wider);
    }
}
