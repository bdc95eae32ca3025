package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.isEven;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Coordinate;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the domain of an induction: it starts from many simple conditions, and drops each that fails at a position
 * which the claim asks about, or that a move can break, until none does (Flanagan and Leino's Houdini).
 */
final class Region {
    private static final int MOST_CONSTANTS = 8;

    /** Pairs of coordinates are related only among this many. */
    private static final int MOST_RELATED = 5;

    private final Board board;
    private final Session session;

    /** Each list runs from a strong condition to weaker ones, and only its first is in force. */
    private final List<List<Formula>> ladders = new ArrayList<>();

    private final int plainLadders;

    Region(Board board, Session session, ClaimFormulas draft, Hints hints) {
        this.board = board;
        this.session = session;
        List<Formula> ints = board.ints(Coordinate.Role.VALUE, Coordinate.Role.LENGTH);
        if (board.hasTurn()) {
            offer(atMost(ZERO, board.here.get(0)));
            offer(atMost(board.here.get(0), ONE));
        }
        Set<BigInteger> bounds = bounds(draft);
        ints.forEach(x -> bound(x, bounds, FALSE));
        for (Formula element : board.ints(Coordinate.Role.ELEMENT)) {
            bound(
                    element,
                    bounds,
                    equal(
                            Objects.requireNonNull(board.lists.get(
                                            board.coordinate(element).variable()))
                                    .length(),
                            ZERO));
        }
        plainLadders = ladders.size();
        board.here.stream().filter(Formula::isBool).forEach(this::offerBothWays);
        for (int i = 0; i < Math.min(ints.size(), MOST_RELATED); i++) {
            Formula x = ints.get(i);
            offerBothWays(isEven(x));
            for (Formula y : ints.subList(0, i)) {
                bound(
                        minus(x, y),
                        new TreeSet<>(List.of(BigInteger.ONE.negate(), BigInteger.ZERO, BigInteger.ONE)),
                        FALSE);
                offerBothWays(isEven(plus(x, y)));
            }
            if (board.hasTurn() && board.moves(x)) {
                offerBothWays(equal(floorMod(x, 2), board.here.get(0)));
            }
        }
        hints.tests().forEach(this::offerBothWays);
        for (Formula test : hints.tests()) {
            if (board.hasTurn() && test.head() != Formula.Head.EQUAL) {
                offer(implies(equal(board.here.get(0), ZERO), test));
            }
        }
    }

    private Set<BigInteger> bounds(ClaimFormulas draft) {
        Set<BigInteger> bounds = new TreeSet<>();
        for (int small = -2; small <= 3; small++) {
            bounds.add(BigInteger.valueOf(small));
        }
        Set<Formula> all = new LinkedHashSet<>(draft.cases().within());
        for (ClaimFormulas.Asked asked : draft.asked()) {
            all.addAll(asked.path().within());
            asked.position().forEach(value -> all.addAll(value.within()));
        }
        // A bound on the elements brings a total into every obligation, so a list's far limits are left out.
        all.removeIf(each ->
                board.hasLists() && each.isNumber() && each.number().abs().compareTo(BigInteger.TEN) > 0);
        all.addAll(board.subformulas());
        all.stream()
                .filter(each -> each.isNumber() && each.number().abs().compareTo(BigInteger.ONE) > 0)
                .limit(MOST_CONSTANTS)
                .map(Formula::number)
                .forEach(c -> bounds.addAll(List.of(c.subtract(BigInteger.ONE), c, c.add(BigInteger.ONE))));
        return bounds;
    }

    private void bound(Formula term, Set<BigInteger> ascending, Formula unless) {
        List<Formula> below = new ArrayList<>();
        List<Formula> above = new ArrayList<>();
        for (BigInteger bound : ascending) {
            below.add(or(unless, atMost(number(bound), term)));
            above.add(or(unless, atMost(term, number(bound))));
        }
        Collections.reverse(below);
        ladders.add(below);
        ladders.add(above);
    }

    private void offer(Formula condition) {
        ladders.add(new ArrayList<>(List.of(condition)));
    }

    private void offerBothWays(Formula condition) {
        offer(condition);
        offer(not(condition));
    }

    /** A condition on {@link Board#here} that should hold wherever play from these positions can lead. */
    Formula from(List<ClaimFormulas.Asked> starts) {
        Formula start = or(starts.stream()
                .map(asked -> and(asked.path(), equal(board.next, board.share(asked.position()))))
                .toList());

        boolean weakened = true;
        while (weakened) {
            weakened = weaken(start);
        }
        // The search ends when every group of moves has been tried since the last condition was dropped.
        List<Formula> steps = board.steps();
        for (int kept = 0, i = 0; kept < steps.size(); ) {
            if (weaken(and(board.background, and(inForce()), steps.get(i)))) {
                kept = 0;
            } else {
                kept++;
                i = (i + 1) % steps.size();
            }
        }
        // A bound on the elements need not allow for an empty list if the domain has none.
        List<Formula> conditions = new ArrayList<>(inForce());
        for (Definition list : board.lists.values()) {
            Formula isEmpty = equal(list.length(), ZERO);
            if (conditions.stream()
                    .anyMatch(each -> each.with(Map.of(list.length(), ZERO)).equals(FALSE))) {
                conditions.replaceAll(each -> each.with(Map.of(isEmpty, FALSE)));
            }
        }
        return withoutRepeats(conditions);
    }

    private List<Formula> inForce() {
        return ladders.stream()
                .filter(ladder -> !ladder.isEmpty())
                .map(ladder -> ladder.get(0))
                .distinct()
                .toList();
    }

    /** Drops the conditions that fail at one position which the premise allows, if there is such a position. */
    private boolean weaken(Formula premise) {
        List<Formula> assumptions = new ArrayList<>(List.of(premise));
        List<Formula> flags = new ArrayList<>();
        List<List<Formula>> open =
                ladders.stream().filter(ladder -> !ladder.isEmpty()).toList();
        for (List<Formula> ladder : open) {
            Formula flag = board.names.symbol("kept", true);
            flags.add(flag);
            assumptions.add(equal(flag, board.at(ladder.get(0), board.next)));
        }
        Decision answer = session.probe(new Obligation("these conditions are kept", assumptions, and(flags)));
        if (answer instanceof Decision.Broken broken) {
            for (int i = 0; i < open.size(); i++) {
                if (broken.value(flags.get(i)).signum() == 0) {
                    open.get(i).remove(0);
                    open.get(i).removeIf(weaker -> failsAtNext(weaker, broken));
                }
            }
        } else if (answer instanceof Decision.Unknown) {
            if (ladders.size() == plainLadders) {
                throw new OutOfReach("Z3 could not tell which positions play can reach");
            }
            ladders.subList(plainLadders, ladders.size()).clear();
        }
        return !(answer instanceof Decision.Valid);
    }

    private boolean failsAtNext(Formula bound, Decision.Broken broken) {
        List<Formula> position = board.next.stream()
                .map(symbol -> symbol.isBool() ? symbol : number(broken.value(symbol)))
                .toList();
        return board.at(bound, position).head() == Formula.Head.FALSE;
    }

    /** Leaves out what the rest implies, the most intricate first, so that a certificate can be read. */
    private Formula withoutRepeats(List<Formula> conditions) {
        List<Formula> kept = new ArrayList<>(conditions);
        for (int i = kept.size() - 1; i >= 0; i--) {
            Formula condition = kept.remove(i);
            if (!(session.probe(
                            new Obligation("this condition adds nothing", kept, condition).assuming(board.background))
                    instanceof Decision.Valid)) {
                kept.add(i, condition);
            }
        }
        return and(kept);
    }
}
