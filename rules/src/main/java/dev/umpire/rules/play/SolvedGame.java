package dev.umpire.rules.play;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.LoopFound;
import dev.umpire.bruteforce.Option;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.bruteforce.Solver;
import dev.umpire.bruteforce.Trail;
import dev.umpire.rules.Value;
import dev.umpire.rules.compile.GameCompiler;
import dev.umpire.rules.runtime.Encoding;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A reading's game, compiled when it is first needed and solved by search as far as it is asked. */
public final class SolvedGame implements ValueSource {
    /** The steps that a line of best play may spend on being the shortest win and the longest loss. */
    private static final long STEPS_TO_HURRY = 10_000_000;

    private final Rules rules;
    private final Budget budget;
    private final boolean shortcuts;
    private final Encoding encoding;
    private final IdleMoves idle = new IdleMoves();
    private @Nullable Solvers solvers;
    private @Nullable Remoteness remoteness;

    SolvedGame(Rules rules, Budget budget, boolean shortcuts) {
        this.rules = rules;
        this.budget = budget;
        this.shortcuts = shortcuts;
        encoding = new Encoding(rules);
    }

    @Override
    public long ask(Term term, Position position) {
        idle.note(position);
        boolean crowded = budget.isCrowded();
        try {
            return solve(term, position);
        } catch (EvaluationError error) {
            idle.noteFailure();
            throw error;
        } catch (LimitReached stop) {
            if (stop.limit() == LimitReached.Limit.EVALUATION || stop.isStop()) {
                idle.noteFailure();
            }
            if (stop.limit() != LimitReached.Limit.MEMORY) {
                throw stop;
            }
            forget();
            if (!crowded || budget.isCrowded()) {
                throw stop;
            }
            // What earlier questions left behind was in the way.
            return ask(term, position);
        }
    }

    /** The result for the player to move. */
    public Outcome outcome(Position position) {
        long winner = ask(Term.WINNER, position);
        return winner == Rules.DRAW ? Outcome.DRAW : winner == position.turn() ? Outcome.WIN : Outcome.LOSS;
    }

    @Override
    public boolean canMove(Position from, List<Value> to) {
        if (!encoding.haveSameConstants(from.values(), to)) {
            return false;
        }
        long[] passing = encoding.encode(1 - from.turn(), to);
        long[] staying = encoding.encode(Encoding.PASS + from.turn(), to);
        return solvers()
                .of(from.values())
                .findOption(
                        row(from),
                        option -> option.parts().size() == 1
                                && (Arrays.equals(option.position(), passing)
                                        || Arrays.equals(option.position(), staying)))
                .isPresent();
    }

    /** The first legal moves of a position that is not a sum, in the order of the rules. */
    public List<Choice> choices(Position position, int most) {
        return solvers().of(position.values()).firstOptions(row(position), most).stream()
                .map(option -> choice(position.values(), position.turn(), option))
                .toList();
    }

    @Override
    public Line bestPlay(Position start) {
        if (start.parts().isEmpty()) {
            return new Line(List.of(), BestPlay.End.STUCK, 0);
        }
        List<Value> first = start.parts().get(0);
        List<long[]> rows = start.parts().stream()
                .map(part -> encoding.encode(start.turn(), part))
                .toList();
        BestPlay play;
        try {
            Solver solver = solvers().of(first);
            play = quickestWin(solver, rows).orElseGet(() -> BestPlay.fromSum(solver, rows));
        } catch (LoopFound | ArithmeticException e) {
            throw unsolvable(e, first);
        }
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
            return budget.attempt(STEPS_TO_HURRY, () -> remoteness(solver).line(rows.get(0)));
        } catch (EvaluationError e) {
            return Optional.empty(); // The error is in a move that the result does not hang on.
        }
    }

    private Remoteness remoteness(Solver solver) {
        if (remoteness == null || !remoteness.isOf(solver)) {
            forgetRemoteness();
            remoteness = new Remoteness(solver, encoding, budget);
        }
        return remoteness;
    }

    private void forgetRemoteness() {
        if (remoteness != null) {
            remoteness.clear();
        }
    }

    /** The position variables in a row of the {@link Trail} of the search that was stopped last. */
    public List<Value> valuesOnTrail(long[] row) {
        return encoding.decode(row, solvers().bound());
    }

    /** Whose turn it is in such a row; in an impartial game, which does not record it, the first player's. */
    public int turnOnTrail(long[] row) {
        return encoding.mover(row, 0);
    }

    /** The rules that gave no move, although search visited positions. */
    public List<Move> idleMoves() {
        return solvers == null
                ? List.of()
                : idle.find(this, solvers.game(), budget).stream()
                        .map(rules.mechanics().moves()::get)
                        .toList();
    }

    /** Drops all that was solved. */
    public void forget() {
        forgetRemoteness();
        if (solvers != null) {
            solvers.clear();
        }
    }

    private long solve(Term term, Position position) {
        List<Value> values = List.of();
        try {
            if (term == Term.REMOTENESS) {
                Solver solver = solvers().of(position.values());
                return solver.outcome(row(position)) == Outcome.DRAW
                        ? Oracle.ENDLESS
                        : remoteness(solver).of(row(position));
            }
            if (term == Term.RESULT) {
                values = position.values();
                return Math.multiplyExact(solve(Term.SCORE, position), (long)
                        rules.mechanics().goal().orElseThrow().sign(position.turn()));
            }
            // A sum may not loop even if it has one part, and only Grundy values look for every loop.
            if (term == Term.GRUNDY
                    || position.parts().size() != 1
                    || rules.mechanics().sum().isPresent()) {
                long sum = 0;
                for (List<Value> part : position.parts()) {
                    values = part;
                    sum ^= solvers().of(part).grundy(encoding.encode(position.turn(), part));
                }
                return term == Term.GRUNDY ? sum : result(term, sum == 0 ? Outcome.LOSS : Outcome.WIN, position.turn());
            }
            values = position.values();
            Solver solver = solvers().of(values);
            return term == Term.SCORE
                    ? solver.score(row(position))
                    : result(term, solver.outcome(row(position)), position.turn());
        } catch (LoopFound | ArithmeticException e) {
            throw unsolvable(e, values);
        }
    }

    /** The value of {@code wins} or {@code winner}, given the result for the player to move. */
    public static long result(Term term, Outcome outcome, int turn) {
        if (term == Term.WINS) {
            return outcome == Outcome.WIN ? 1 : 0;
        }
        return outcome == Outcome.DRAW ? Rules.DRAW : outcome == Outcome.WIN ? turn : 1 - turn;
    }

    private EvaluationError unsolvable(RuntimeException cause, List<Value> sameGame) {
        Mechanics mechanics = rules.mechanics();
        if (!(cause instanceof LoopFound loop)) {
            Move scoring = mechanics.moves().stream()
                    .filter(move -> move.gain().isPresent())
                    .findFirst()
                    .orElse(mechanics.moves().get(0));
            return new EvaluationError(scoring.span(), "overflow: a score does not fit in 64 bits");
        }
        String needs = mechanics.isScoring()
                ? "a game played for points"
                : mechanics.splits() || mechanics.sum().isPresent() ? "a game with `split`" : "`grundy`";
        int rule = solvers()
                .of(sameGame)
                .findOption(
                        loop.closedFrom(),
                        option -> option.parts().stream().anyMatch(part -> Arrays.equals(part, loop.position())))
                .orElseThrow()
                .rule();
        return new EvaluationError(
                        mechanics.moves().get(rule).span(), needs + " needs play without loops, and this game has one")
                .inPosition(encoding.describe(loop.position(), sameGame) + ", to which play can return");
    }

    private Choice choice(List<Value> from, int turn, Option option) {
        List<List<Value>> parts =
                option.parts().stream().map(part -> encoding.decode(part, from)).toList();
        Move rule = rules.mechanics().moves().get(option.rule());
        return new Choice(from, new Position(rule.again() ? turn : 1 - turn, parts), option.gain(), rule);
    }

    private long[] row(Position position) {
        return encoding.encode(position.turn(), position.values());
    }

    private Solvers solvers() {
        if (solvers == null) {
            solvers = new Solvers(GameCompiler.compile(rules, shortcuts).apply(budget), budget);
        }
        return solvers;
    }
}
