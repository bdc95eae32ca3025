package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.max;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Opaque;
import dev.umpire.prover.translate.Coordinate;
import dev.umpire.prover.translate.Measure;
import dev.umpire.prover.translate.Options;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Guesses the value of every position of the domain, which is more than a claim says. For each player to move it tries
 * what the claims suggest, then a period, then cases, and then any short formula.
 */
final class ValueGuess {
    private static final int MOST_UNFOLDED = 12;
    private static final int MOST_STATES = 3;

    private final Board board;
    private final Hints hints;
    private final SolvedPoints samples;
    private final List<Formula> suggested;

    ValueGuess(Board board, Hints hints, SolvedPoints samples) {
        this.board = board;
        this.hints = hints;
        this.samples = samples;
        suggested = new ArrayList<>(hints.values());
        // Z3 can do little with an opaque function, so a formula without one is preferred if it fits too.
        suggested.sort(Comparator.comparing(each -> !Opaque.within(each).isEmpty()));
    }

    /** A formula that agrees with the samples. */
    Optional<Formula> guess() {
        if (!board.hasTurn()) {
            return fit(samples.all(), List.of());
        }
        for (int turn = 0; turn < 2; turn++) {
            Optional<Formula> first = fit(turn, List.of());
            if (first.isPresent()) {
                Formula isFirst = equal(board.here.get(0), number(turn));
                return fit(1 - turn, unfolded(first.get())).map(second -> ite(isFirst, first.get(), second));
            }
        }
        return Optional.empty();
    }

    /** Stops offering the first suggestion that a formula uses, and says whether there was one. */
    boolean distrust(Formula formula) {
        Set<Formula> parts = formula.within();
        return suggested.stream()
                .filter(each -> !each.isNumber() && parts.contains(each))
                .findFirst()
                .map(suggested::remove)
                .orElse(false);
    }

    private Optional<Formula> fit(int turn, List<Formula> lastResort) {
        List<SolvedPoints.SolvedSpot> some = samples.all().stream()
                .filter(sample -> sample.point()[0] == turn)
                .toList();
        return fit(some, lastResort).map(value -> value.with(Map.of(board.here.get(0), number(turn))));
    }

    private Optional<Formula> fit(List<SolvedPoints.SolvedSpot> some, List<Formula> lastResort) {
        Formula ended = board.options.ended();
        List<SolvedPoints.SolvedSpot> open = some.stream()
                .filter(sample -> !sample.spot().holds(ended, board.here))
                .toList();
        return new Fitting(board, some)
                .byOneOf(suggested)
                .or(() -> fitOpen(open, lastResort).map(value -> ite(ended, board.options.result(), value)));
    }

    private Optional<Formula> fitOpen(List<SolvedPoints.SolvedSpot> some, List<Formula> lastResort) {
        Set<Formula> leaves = new LinkedHashSet<>();
        if (board.hasLists() && board.measure == Measure.OUTCOME) {
            // Where a constant fits as well as the claim does, it makes much shorter obligations.
            leaves.addAll(List.of(ONE, number(-1)));
        }
        leaves.addAll(suggested);
        if (board.measure != Measure.OUTCOME) {
            addPlainTerms(leaves);
        }
        leaves.add(board.whenStuck());
        some.forEach(sample -> leaves.add(number(sample.value())));
        var fitting = new Fitting(board, some);
        List<Formula> offered = List.copyOf(leaves);
        boolean isExact = !lastResort.isEmpty() && !lastResort.get(0).isQuantified();
        return fitting.byOneOf(offered)
                // Totals take too few values to show a period.
                .or(() -> board.hasLists() ? Optional.empty() : fitting.byPeriod())
                .or(() -> isExact ? lastResort.stream().findFirst() : Optional.empty())
                .or(() -> fitting.byCases(offered, Features.of(board, hints)))
                .or(() -> lastResort.stream().findFirst())
                .or(() -> byState(some, offered))
                .or(() -> fitting.bySearch(hints.tests()));
    }

    /** Cases again, but first by a variable that has only two or three values, such as a flag or a residue. */
    private Optional<Formula> byState(List<SolvedPoints.SolvedSpot> some, List<Formula> leaves) {
        for (int i = 0; i < board.here.size(); i++) {
            int index = i;
            Map<Long, List<SolvedPoints.SolvedSpot>> groups = some.stream()
                    .collect(Collectors.groupingBy(sample -> sample.point()[index], TreeMap::new, Collectors.toList()));
            if (board.coordinates.get(i).role() == Coordinate.Role.VALUE
                    && groups.size() > 1
                    && groups.size() <= MOST_STATES) {
                Map<Long, Formula> entries = new TreeMap<>();
                for (Map.Entry<Long, List<SolvedPoints.SolvedSpot>> group : groups.entrySet()) {
                    Optional<Formula> fitted =
                            new Fitting(board, group.getValue()).byCases(leaves, Features.of(board, hints));
                    if (fitted.isEmpty()) {
                        return fitted;
                    }
                    entries.put(group.getKey(), fitted.get());
                }
                return Optional.of(Tables.table(asInt(board.here.get(i)), entries));
            }
        }
        return Optional.empty();
    }

    private void addPlainTerms(Set<Formula> leaves) {
        for (Formula x : board.ints()) {
            if (board.moves(x)) {
                leaves.addAll(List.of(x, plus(x, -1)));
                board.ints().stream()
                        .filter(k -> !board.moves(k))
                        .forEach(k -> leaves.addAll(List.of(floorMod(x, plus(k, 1)), minus(k, x))));
            }
        }
    }

    /** One player's values by the rules, from a formula for the other's. */
    private List<Formula> unfolded(Formula other) {
        List<Options.Branch> branches = board.options.branches();
        if (branches.size() > MOST_UNFOLDED || board.hasLists()) {
            return List.of();
        }
        Formula canMove = someMove(branch -> Logic.TRUE);
        Formula value;
        if (board.measure == Measure.OUTCOME) {
            Formula wins =
                    someMove(branch -> equal(board.at(other, branch.parts().get(0)), number(-1)));
            Formula draws =
                    someMove(branch -> equal(board.at(other, branch.parts().get(0)), ZERO));
            value = ite(wins, ONE, ite(draws, ZERO, ite(canMove, number(-1), board.whenStuck())));
        } else if (branches.stream().allMatch(branch -> branch.chosen().isEmpty())) {
            value = ZERO;
            Formula found = Logic.FALSE;
            for (Options.Branch branch : branches) {
                Formula worth =
                        minus(branch.gain(), board.at(other, branch.parts().get(0)));
                value = ite(branch.guard(), ite(found, max(value, worth), worth), value);
                found = or(found, branch.guard());
            }
        } else {
            return List.of();
        }
        return List.of(value);
    }

    private Formula someMove(Function<Options.Branch, Formula> test) {
        return or(board.options.branches().stream()
                .map(branch -> Logic.exists(branch.chosen(), and(branch.guard(), test.apply(branch))))
                .toList());
    }
}
