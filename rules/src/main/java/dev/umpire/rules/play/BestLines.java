package dev.umpire.rules.play;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.Option;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.bruteforce.Solver;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Encoding;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lines of best play and how long they last, in the language's terms. */
final class BestLines {
    /** The steps that a line of best play may spend on being the shortest win and the longest loss. */
    private static final long STEPS_TO_HURRY = 10_000_000;

    private final Rules rules;
    private final Encoding encoding;
    private final Budget budget;
    private @Nullable Remoteness remoteness;

    BestLines(Rules rules, Encoding encoding, Budget budget) {
        this.rules = rules;
        this.encoding = encoding;
        this.budget = budget;
    }

    /** Best play from a position that has a part, by a solver of its game. */
    Line from(Position start, Solver solver) {
        List<Value> first = start.parts().get(0);
        List<long[]> rows = start.parts().stream()
                .map(part -> encoding.encode(start.turn(), part))
                .toList();
        BestPlay play = quickestWin(solver, rows).orElseGet(() -> BestPlay.fromSum(solver, rows));
        List<Choice> turns = new ArrayList<>();
        int mover = start.turn();
        for (BestPlay.Turn turn : play.turns()) {
            if (!encoding.isPass(turn.from())) {
                turns.add(choice(encoding.decode(turn.from(), first), mover, turn.option()));
                mover = turns.get(turns.size() - 1).leaves().turn();
            }
        }
        long before = play.turns().stream()
                .limit(play.repeatsAfter())
                .filter(turn -> !encoding.isPass(turn.from()))
                .count();
        return new Line(turns, play.end(), (int) before);
    }

    /** The line in which the winner hurries and the loser stalls, where there is one and it is cheap to find. */
    private Optional<BestPlay> quickestWin(Solver solver, List<long[]> rows) {
        Mechanics mechanics = rules.mechanics();
        if (mechanics.isScoring() || mechanics.isSum(rows.size()) || solver.outcome(rows.get(0)) == Outcome.DRAW) {
            return Optional.empty();
        }
        try {
            return budget.attempt(
                    Math.min(STEPS_TO_HURRY, budget.stepsLeft() / 2),
                    () -> remoteness(solver).line(rows.get(0)));
        } catch (EvaluationError e) {
            return Optional.empty(); // The error is in a move that the result does not hang on.
        }
    }

    Remoteness remoteness(Solver solver) {
        if (remoteness == null || !remoteness.isOf(solver)) {
            forget();
            remoteness = new Remoteness(solver, encoding, budget);
        }
        return remoteness;
    }

    void forget() {
        if (remoteness != null) {
            remoteness.clear();
        }
    }

    Choice choice(List<Value> from, int turn, Option option) {
        List<List<Value>> parts =
                option.parts().stream().map(part -> encoding.decode(part, from)).toList();
        Move rule = rules.mechanics().moves().get(option.rule());
        return new Choice(from, new Position(rule.again() ? turn : 1 - turn, parts), option.gain(), rule);
    }
}
