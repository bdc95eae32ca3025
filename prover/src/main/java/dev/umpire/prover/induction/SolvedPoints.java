package dev.umpire.prover.induction;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Positions of the domain with their values by search, to which formulas are fitted. */
final class SolvedPoints {
    /** Enough to see a period of 400 three times, or two piles of up to 45. */
    private static final int WANTED = 1200;

    private static final int WANTED_WITH_LISTS = 700;
    private static final int MOST_TRIED = 60_000;
    private static final int MOST_DRAWN = 8_000;

    /** About a tenth of a second of search for the small positions. */
    private static final long STEPS = 25_000_000;

    /** More for those around a failure, which may lie a million moves out. */
    private static final long FURTHER_STEPS = 60_000_000;

    /** A random list that takes more steps than this is dropped, and later ones are shorter. */
    private static final long STEPS_A_LIST = STEPS / 25;

    record SolvedSpot(Spot spot, long value) {
        long[] point() {
            return spot.point();
        }
    }

    private final Board board;
    private final Formula domain;
    private final List<SolvedSpot> all = new ArrayList<>();
    private final Set<Position> known = new HashSet<>();
    private long stepsLeft = STEPS;
    private int tried;

    private SolvedPoints(Board board, Formula domain) {
        this.board = board;
        this.domain = domain;
    }

    /** The positions nearest to one of the domain, for a board with no list. */
    static SolvedPoints nearest(Board board, Formula domain, long[] centre) {
        var points = new SolvedPoints(board, domain);
        points.around(centre, board.hasTurn() ? 2 * WANTED : WANTED);
        points.stepsLeft += points.stepsLeft > 0 ? FURTHER_STEPS : 0;
        return points;
    }

    /**
     * Random positions, the smallest first.
     *
     * @throws OutOfReach if two with the same coordinates differ in value
     */
    static SolvedPoints drawn(Board board, Formula domain) {
        var points = new SolvedPoints(board, domain);
        var random = new RandomPositions(board, domain);
        Map<List<Long>, SolvedSpot> byTotals = new HashMap<>();
        int wanted = board.hasTurn() ? 2 * WANTED_WITH_LISTS : WANTED_WITH_LISTS;
        for (; points.tried < MOST_DRAWN && points.all.size() < wanted && points.stepsLeft > 0; points.tried++) {
            int before = points.all.size();
            if (!points.add(random.next(), STEPS_A_LIST)) {
                random.shorten();
            }
            for (SolvedSpot sample : points.all.subList(before, points.all.size())) {
                SolvedSpot twin = byTotals.putIfAbsent(
                        Arrays.stream(sample.point()).boxed().toList(), sample);
                if (twin != null && twin.value() != sample.value()) {
                    throw new OutOfReach("a position's value depends on more of a list than its totals: compare "
                            + board.describe(twin.spot()) + " with " + board.describe(sample.spot()));
                }
            }
        }
        points.all.sort(Comparator.comparingLong(
                sample -> Arrays.stream(sample.point()).map(Math::abs).sum()));
        return points;
    }

    List<SolvedSpot> all() {
        return all;
    }

    /** Adds about so many positions, the nearest to a point first. */
    void around(long[] centre, int count) {
        int wanted = all.size() + count;
        tried = 0;
        for (int distance = 0; distance <= count && all.size() < wanted && isOpen(); distance++) {
            visit(centre, centre.clone(), 0, distance);
        }
    }

    private boolean isOpen() {
        return tried < MOST_TRIED && stepsLeft > 0;
    }

    private void visit(long[] centre, long[] point, int index, int distance) {
        if (index == point.length) {
            tried++;
            if (distance == 0 && !add(new Spot(point.clone()), stepsLeft)) {
                stepsLeft = 0;
            }
        } else if (!board.ints().contains(board.here.get(index))) {
            for (point[index] = 0; point[index] < 2 && isOpen(); point[index]++) {
                visit(centre, point, index + 1, distance);
            }
        } else {
            boolean isLast =
                    board.here.get(index).equals(board.ints().get(board.ints().size() - 1));
            int stride = isLast ? Math.max(1, 2 * distance) : 1;
            for (int offset = -distance; offset <= distance && isOpen(); offset += stride) {
                point[index] = centre[index] + offset;
                visit(centre, point, index + 1, distance - Math.abs(offset));
            }
        }
    }

    /** Solves a position if it is new and in the domain. False if that reached a limit. */
    private boolean add(Spot spot, long steps) {
        if (!spot.holds(domain, board.here)) {
            return true;
        }
        Position position = board.position(spot);
        if (!known.add(position)) {
            return true;
        }
        Budget budget = board.arena.budget();
        long before = budget.steps();
        try {
            return budget.attempt(
                            steps,
                            () -> all.add(new SolvedSpot(spot, board.arena.withinMemory(() -> search(position)))))
                    .isPresent();
        } catch (EvaluationError e) {
            tried += MOST_TRIED
                    / 100; // An overflow, which a proof does not mind, or an error that an obligation will find.
            return true;
        } finally {
            stepsLeft -= budget.steps() - before;
        }
    }

    private long search(Position position) {
        return switch (board.measure) {
            case GRUNDY -> board.arena.oracle().ask(Term.GRUNDY, position);
            case SCORE -> board.arena.oracle().ask(Term.SCORE, position);
            case OUTCOME -> {
                long winner = board.arena.oracle().ask(Term.WINNER, position);
                yield winner == Rules.DRAW ? 0 : winner == position.turn() ? 1 : -1;
            }
        };
    }

    /** Whether a formula gives every value. */
    boolean agreeWith(Formula value) {
        return all.stream()
                .allMatch(sample -> sample.spot().value(value, board.here).orElse(sample.value()) == sample.value());
    }
}
