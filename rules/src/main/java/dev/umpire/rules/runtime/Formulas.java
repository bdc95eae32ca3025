package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Compiled expressions, each with a number. */
public abstract class Formulas extends Unit {
    /** Evaluates a fold, on several threads if that pays. */
    public interface Sharer {
        /** The supplier evaluates it in order, on this thread. */
        Value fold(Expr.Fold fold, Bindings bindings, Supplier<Value> inOrder);
    }

    private final TermValues terms;
    private Oracle oracle = Oracle.NONE;
    private Sharer sharer = (fold, bindings, inOrder) -> inOrder.get();

    /** Generated code fills it in just before each {@link #ask(Term, long, int)}. */
    protected final Question question;

    protected Formulas(Linkage linkage, Rules rules) {
        super(linkage);
        terms = new TermValues(rules.mechanics());
        question = new Question(rules.mechanics().position(), rules.players());
    }

    protected abstract Value compute(int formula, Bindings bindings);

    /** The value of one expression, whose questions go to this oracle. */
    public final Value evaluate(int formula, Bindings bindings, Oracle answering) {
        Oracle outer = oracle;
        int outerDepth = depth;
        oracle = answering;
        question.lastKernel = null;
        try {
            return compute(formula, bindings);
        } catch (EvaluationError error) {
            throw located(error);
        } finally {
            oracle = outer;
            question.lastKernel = null;
            depth = outerDepth;
        }
    }

    public final void shareFoldsBy(Sharer given) {
        sharer = given;
    }

    /** The value of a fold that is also the formula with this number. */
    protected final Value shared(int formula, Expr fold, Bindings bindings) {
        return sharer.fold((Expr.Fold) fold, bindings, () -> compute(formula, bindings));
    }

    protected final long ask(Term term, Position position) {
        budget.spend(30);
        return oracle.ask(term, position);
    }

    protected final long ask(Term term, long turn, int site) {
        question.turn = mover(turn, site);
        CompiledKernel kernel = question.lastKernel;
        long value = kernel == null || question.lastTerm != term ? Kernel.PAUSED : kernel.peek(question);
        return value == Kernel.PAUSED ? oracle.ask(term, question) : terms.of(term, value, question.turn);
    }

    /** Reads ahead from the {@link #question} that was just asked for this term. See {@link ValueLine#fill}. */
    protected final int readAhead(ValueLine line, Term term, int slot, long ahead, boolean follows) {
        return question.lastTerm == term ? line.fill(question, slot, ahead, follows, terms) : 0;
    }

    protected final long remoteness(Position position, int site) {
        long moves = ask(Term.REMOTENESS, position);
        if (moves == Oracle.ENDLESS) {
            throw new EvaluationError(
                    site, "this position is drawn, so it has no remoteness; test `winner != draw` first");
        }
        return moves;
    }

    protected final boolean canMove(Position from, Value[] to) {
        return oracle.canMove(from, Arrays.asList(to));
    }

    protected final Position position(long turn, Value[] values, int site) {
        return Position.of(mover(turn, site), Arrays.asList(values));
    }

    /** A sum, in which the variable at {@code index} takes each of the parts' values. */
    protected final Position sum(long turn, Value[] values, int index, Value[] parts, int site) {
        budget.spend(20L * parts.length);
        List<List<Value>> sum = new ArrayList<>();
        for (Value part : parts) {
            Value[] copy = values.clone();
            copy[index] = part;
            sum.add(Arrays.asList(copy));
        }
        return new Position(mover(turn, site), sum);
    }

    protected final Value[] each(Value list) {
        return Lists.copy(list, budget);
    }

    private static int mover(long turn, int site) {
        if (turn == Rules.DRAW) {
            throw new EvaluationError(site, "a draw is not a player, so it cannot have the turn");
        }
        return (int) turn;
    }
}
