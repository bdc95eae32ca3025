package dev.umpire.prover.induction;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Positions of the domain with their values by search, to which formulas are fitted. */
final class SolvedPoints {
    /** Enough to see a period of 400 three times, or two piles of up to 45. */
    private static final int WANTED = 1200;

    private static final int MOST_TRIED = 60_000;

    /** About a tenth of a second of search for the small positions. */
    private static final long STEPS = 25_000_000;

    /** More for those around a failure, which may lie a million moves out. */
    private static final long FURTHER_STEPS = 60_000_000;

    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Sample(long[] point, long value) {}

    private final Board board;
    private final Formula domain;
    private final List<Sample> all = new ArrayList<>();
    private final Set<String> known = new HashSet<>();
    private long stepsLeft = STEPS;
    private int tried;

    /** Takes the positions nearest to one of the domain. */
    SolvedPoints(Board board, Formula domain, long[] centre) {
        this.board = board;
        this.domain = domain;
        around(centre, board.hasTurn() ? 2 * WANTED : WANTED);
        stepsLeft += stepsLeft > 0 ? FURTHER_STEPS : 0;
    }

    List<Sample> all() {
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
            if (distance == 0) {
                add(point.clone());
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

    private void add(long[] point) {
        if (!Interpreter.holds(domain, board.here, point) || !known.add(Arrays.toString(point))) {
            return;
        }
        Budget budget = board.arena.budget();
        long before = budget.steps();

        try {
            all.add(new Sample(
                    point,
                    budget.within(stepsLeft, () -> board.arena.withinMemory(() -> search(board.position(point))))));
        } catch (EvaluationError e) {
            tried += MOST_TRIED / 100; // Overflow, since all else was ruled out. A proof does not mind it.
        } catch (LimitReached e) {
            e.rethrowIfStop();
            stepsLeft = 0;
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
                .allMatch(sample ->
                        Interpreter.value(value, board.here, sample.point()).orElse(sample.value()) == sample.value());
    }
}
