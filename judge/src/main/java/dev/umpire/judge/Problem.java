package dev.umpire.judge;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.judge.program.CannotJudge;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A game as a contest problem: turns inputs into cases, with their text and their answers. */
final class Problem {
    private final Arena arena;
    private final Limits limits;
    private final InputText text;
    private boolean mayDraw;

    /** The rules have a layout. */
    Problem(Rules rules) {
        // Claims are checked at the same time, with memory of their own.
        arena = HeapOracle.arena(rules, new Budget(Budget.defaultBytes() / 2), true);
        limits = new Limits(arena);
        text = new InputText(arena, rules.layout().orElseThrow());
        mayDraw = endsInDraws(rules);
        arena.prepare(List.of());
        arena.evaluator().prepare(text.expressions());
        Oracle solver = arena.oracle();
        arena.answerWith(new Oracle() {
            @Override
            public long ask(Term term, Position position) {
                long value = solver.ask(term, position);
                mayDraw |= term == Term.WINNER && value == Rules.DRAW;
                return value;
            }

            @Override
            public boolean canMove(Position from, List<Value> to) {
                return solver.canMove(from, to);
            }
        });
    }

    Arena arena() {
        return arena;
    }

    Limits limits() {
        return limits;
    }

    InputText text() {
        return text;
    }

    /** Whether the rules can end in a draw, or search has met one so far. */
    boolean mayDraw() {
        return mayDraw;
    }

    /** The answer by search. It may throw as evaluating does. */
    Answer search(Map<Variable, Value> written) {
        return new Answer(arena.answer(Bindings.of(Limits.sorted(written))).printed(), Answer.SEARCH);
    }

    /** The case of an input that is within the limits, unless the layout cannot send it. */
    Optional<Case> toCase(Map<Variable, Value> written, Answer answer, Stage stage) {
        Load load = limits.load(Bindings.of(Limits.sorted(written)), answer.text());
        return text.of(written).map(lines -> new Case(written, lines, answer, stage, load));
    }

    /**
     * Does work that is of use only if it comes out within a number of steps. An error counts as not coming out: a
     * large input may well overflow an expression that was written for small ones.
     */
    <T> Optional<T> attempt(long steps, Supplier<Optional<T>> work) {
        try {
            return within(steps, work);
        } catch (EvaluationError noValue) {
            return Optional.empty();
        }
    }

    /** Does work within a number of steps; empty if a limit stops it. */
    <T> Optional<T> within(long steps, Supplier<Optional<T>> work) {
        arena.budget().allow(steps);
        try {
            return work.get();
        } catch (LimitReached stop) {
            if (stop.limit() == LimitReached.Limit.INTERRUPT) {
                throw new CannotJudge("judging was interrupted");
            }
            return Optional.empty();
        } finally {
            arena.budget().allow(Long.MAX_VALUE);
        }
    }

    long stepsSpent() {
        return arena.budget().steps();
    }

    /** Such as {@code n = 3, a = [1, 2]}. */
    static String describe(Map<Variable, Value> input) {
        var words = new StringJoiner(", ");
        input.forEach((variable, value) -> words.add(variable.name() + " = " + EvaluationError.brief(value)));
        return words.toString();
    }

    /** Whether an ending, or a level score, can give a draw. Endless play can too, but does not show in the rules. */
    private static boolean endsInDraws(Rules rules) {
        Stream<Expr> said = Stream.concat(
                rules.mechanics().endings().stream().flatMap(ending -> ending.expressions().stream()),
                rules.defs().values().stream().map(Def::body));
        return rules.mechanics().isScoring()
                || rules.mechanics().endings().stream().anyMatch(ending -> ending.kind() == Ending.Kind.DRAW)
                || Stream.concat(said, rules.start().lets().stream().map(Clause.Let::value))
                        .flatMap(expr -> Uses.within(expr).stream())
                        .anyMatch(expr -> expr instanceof Expr.Constant constant
                                && constant.value().equals(rules.player(Rules.DRAW)));
    }
}
