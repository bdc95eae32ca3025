package dev.umpire.rules.play;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.LoopFound;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.bruteforce.Solver;
import dev.umpire.bruteforce.Trail;
import dev.umpire.bruteforce.indexed.CellType;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.CompiledKernel;
import dev.umpire.rules.runtime.Encoding;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.runtime.Question;
import dev.umpire.rules.runtime.TermValues;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A reading's game, compiled when it is first needed and solved by search as far as it is asked. */
public final class SolvedGame implements ValueSource {
    private static final int STEPS_A_QUESTION = 3;

    private final Rules rules;
    private final Budget budget;
    private final Encoding encoding;
    private final Kernels kernels;
    private final IdleMoves idle = new IdleMoves();
    private final BestLines lines;
    private final TermValues terms;
    private final Question part;
    private final PositionValues usual;
    private final PositionValues grundy;
    private @Nullable Solvers solvers;

    /** Plain search spends so many steps before indexed search takes over; the largest long means never. */
    SolvedGame(Rules rules, Budget budget, long warmUp) {
        this(rules, budget, new Kernels(rules, warmUp));
    }

    private SolvedGame(Rules rules, Budget budget, Kernels kernels) {
        this.rules = rules;
        this.budget = budget;
        this.kernels = kernels;
        Mechanics mechanics = rules.mechanics();
        encoding = new Encoding(rules);
        terms = new TermValues(mechanics);
        lines = new BestLines(rules, encoding, budget);
        part = new Question(mechanics.position(), rules.players());
        grundy = new PositionValues(CellType.GRUNDY_BYTE, rules, this::solvers, kernels, budget);
        usual = terms.usual() == CellType.GRUNDY_BYTE
                ? grundy
                : new PositionValues(terms.usual(), rules, this::solvers, kernels, budget);
    }

    /** Whether indexed search answered the last question of some kind. */
    boolean isIndexed() {
        return usual.isIndexed() || grundy.isIndexed();
    }

    long warmUp() {
        return kernels.warmUp;
    }

    /** The same game for another thread, with what this one has learnt of how to search it and nothing solved. */
    SolvedGame twin(Budget other) {
        var twin = new SolvedGame(rules, other, kernels);
        twin.usual.learnFrom(usual);
        twin.grundy.learnFrom(grundy);
        return twin;
    }

    @Override
    public long ask(Term term, Question question) {
        if (term == Term.REMOTENESS) {
            return ask(term, question.position());
        }
        PositionValues valuation = term == Term.GRUNDY ? grundy : usual;
        long value = valueOf(valuation, question);
        question.lastKernel = valuation.kernel();
        question.lastTerm = term;
        return terms.of(term, value, question.turn);
    }

    @Override
    public long ask(Term term, Position position) {
        if (term == Term.REMOTENESS) {
            return outcome(position) == Outcome.DRAW
                    ? Oracle.ENDLESS
                    : guarded(() ->
                            lines.remoteness(solvers().of(position.values())).of(row(position)));
        }
        long sum = 0;
        for (List<Value> values : position.parts()) {
            sum ^= valueOf(term == Term.GRUNDY ? grundy : usual, part.set(position.turn(), values));
        }
        return terms.of(term, sum, position.turn());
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
                .map(option -> lines.choice(position.values(), position.turn(), option))
                .toList();
    }

    @Override
    public Line bestPlay(Position start) {
        if (start.parts().isEmpty()) {
            return new Line(List.of(), BestPlay.End.STUCK, 0);
        }
        List<Value> first = start.parts().get(0);
        if (usual.canRecall()) {
            ask(Term.WINNER, start);
        }
        Solver kept = solvers().of(first);
        // A solver that recalls is not kept, since what it relies on may be dropped.
        Solver solver = usual.recalling(start).orElse(kept);
        try {
            return lines.from(start, solver);
        } catch (LoopFound | ArithmeticException e) {
            throw unsolvable(e, first);
        } finally {
            if (solver != kept) {
                solver.clear();
            }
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
        return idle.find(this, kernels, budget).stream()
                .map(rules.mechanics().moves()::get)
                .toList();
    }

    /** Drops all that was solved. */
    public void forget() {
        lines.forget();
        usual.clear();
        grundy.clear();
        if (solvers != null) {
            solvers.clear();
        }
    }

    private long valueOf(PositionValues valuation, Question question) {
        budget.spend(STEPS_A_QUESTION);
        CompiledKernel kernel = valuation.kernel();
        long value = kernel == null ? Kernel.PAUSED : kernel.peek(question);
        return value != Kernel.PAUSED ? value : solve(valuation, question);
    }

    private long solve(PositionValues valuation, Question question) {
        idle.note(question);
        try {
            return guarded(() -> valuation.solve(question));
        } catch (LoopFound | ArithmeticException e) {
            throw unsolvable(e, question.values());
        }
    }

    /** Runs a search, and runs it again if what earlier questions left behind was in its way. */
    private long guarded(LongSupplier search) {
        boolean crowded = budget.isCrowded();
        try {
            return search.getAsLong();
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
            return guarded(search);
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

    private long[] row(Position position) {
        return encoding.encode(position.turn(), position.values());
    }

    private Solvers solvers() {
        if (solvers == null) {
            solvers = new Solvers(kernels.plain(budget), budget);
        }
        return solvers;
    }
}
