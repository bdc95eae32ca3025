package dev.umpire.rules.play;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.runtime.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the rules that never gave a move. Search stops at a winning move and takes shortcuts, so a sound rule may have
 * had no chance. Before one is named, every move is listed from some of the positions that search started at.
 */
final class IdleMoves {
    private static final int FIRST_STARTS = 64;
    private static final int MOST_POSITIONS = 5000;
    private static final long STEPS = 20_000_000;

    private final List<Position> starts = new ArrayList<>();
    private long asked;
    private long nextKept;
    private boolean failed;

    /** Keeps the first positions asked about, and ever fewer of the later ones. */
    void note(Question start) {
        if (++asked > nextKept) {
            starts.add(start.position());
            nextKept = asked < FIRST_STARTS ? asked : asked + asked / 8;
        }
    }

    /** Notes that search failed while it listed moves, so that a rule may have had no chance to give one. */
    void noteFailure() {
        failed = true;
    }

    /** The numbers of the idle rules; none if no position was solved, or if a failure leaves it open. */
    List<Integer> find(SolvedGame game, Kernels compiled, Budget budget) {
        if (failed || starts.isEmpty()) {
            return List.of();
        }
        try {
            budget.runWithin(STEPS, () -> listMoves(game, compiled));
            return compiled.idleRules();
        } catch (LimitReached | EvaluationError e) {
            return List.of(); // No verdict needed these moves, so what stops them is not reported.
        }
    }

    private void listMoves(SolvedGame game, Kernels compiled) {
        Deque<Position> waiting = new ArrayDeque<>(starts);
        Set<Position> seen = new HashSet<>();
        while (!waiting.isEmpty() && !compiled.idleRules().isEmpty()) {
            Position sum = waiting.remove();
            for (List<Value> part : sum.parts()) {
                var position = Position.of(sum.turn(), part);
                if (seen.size() < MOST_POSITIONS && seen.add(position)) {
                    game.choices(position, MOST_POSITIONS).forEach(choice -> waiting.add(choice.leaves()));
                }
            }
        }
    }
}
