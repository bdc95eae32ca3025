package dev.umpire.rules.play;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Value;
import dev.umpire.rules.compile.Evaluator;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Sample;
import dev.umpire.rules.tree.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One reading with all that it takes to evaluate and solve it. It belongs to one thread, which {@link DeepStack} made.
 * Whatever evaluates may throw {@link EvaluationError} or {@link LimitReached}; the arena can be used again after both.
 */
public final class Arena {
    private final Rules rules;
    private final Budget budget;
    private final Evaluator evaluator;
    private final SolvedGame game;
    private final int threads;
    private ValueSource oracle;

    /** With {@code shortcuts} off, search lists every move of every position that it visits. */
    public Arena(Rules rules, Budget budget, boolean shortcuts) {
        this(
                rules,
                budget,
                new SolvedGame(rules, budget, shortcuts ? Kernels.WARM_UP : Long.MAX_VALUE),
                Runtime.getRuntime().availableProcessors());
    }

    Arena(Rules rules, Budget budget, SolvedGame game, int threads) {
        this.threads = threads;
        this.rules = rules;
        this.budget = budget;
        evaluator =
                new Evaluator(rules, budget, (fold, bindings, inOrder) -> AnyOrder.fold(this, fold, bindings, inOrder));
        this.game = game;
        oracle = game;
    }

    /** An arena for another thread, with nothing solved and one of so many shares of the memory that is left. */
    public Arena twin(int shares) {
        var share = new Budget(budget.bytesLeft() / shares);
        return new Arena(rules, share, game.twin(share), 1);
    }

    /** Whether a twin, which has only search, would be as quick as this arena. */
    boolean hasTwins() {
        return oracle == game
                || (oracle.fastAnswers() == 0 && !rules.mechanics().splits());
    }

    boolean takesShortcuts() {
        return game.warmUp() != Long.MAX_VALUE;
    }

    int threads() {
        return threads;
    }

    public Rules rules() {
        return rules;
    }

    public Budget budget() {
        return budget;
    }

    public Evaluator evaluator() {
        return evaluator;
    }

    public SolvedGame game() {
        return game;
    }

    /** What answers the questions that expressions ask: the {@link #game}, unless another was given. */
    public ValueSource oracle() {
        return oracle;
    }

    public void answerWith(ValueSource other) {
        oracle = other;
    }

    /** Runs work with another source of values, and then goes back to this one. */
    public <T> T answering(ValueSource other, Supplier<T> work) {
        ValueSource before = oracle;
        oracle = other;
        try {
            return work.get();
        } finally {
            oracle = before;
        }
    }

    /** Compiles in one go, which saves time, what samples and these claims will evaluate. */
    public void prepare(List<FileClaim> claims) {
        List<Expr> exprs = new ArrayList<>(rules.requires());
        exprs.add(rules.answer());
        rules.caps().forEach(cap -> exprs.add(cap.value()));
        rules.inputs().forEach(input -> exprs.addAll(input.limits().parts()));
        for (Sample sample : rules.samples()) {
            exprs.addAll(sample.inputs().values());
            exprs.add(sample.answer());
        }
        for (FileClaim claim : claims) {
            exprs.add(claim.condition());
            exprs.addAll(claim.at().values());
            claim.clauses().forEach(clause -> exprs.addAll(Uses.evaluatedBy(clause)));
        }
        evaluator.prepare(exprs);
    }

    public Value evaluate(Expr expr, Bindings bindings) {
        return evaluator.evaluate(expr, bindings, oracle);
    }

    public boolean isTrue(Expr condition, Bindings bindings) {
        return evaluate(condition, bindings).number() != 0;
    }

    /**
     * Runs work, and turns the end of the heap or the stack into {@link LimitReached}. The budget counts tables and
     * stacks, but not the lists that a file's own expressions hold on to, so this is the backstop.
     */
    public <T> T withinMemory(Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError e) {
            game.forget();
            throw budget.outOfMemory();
        } catch (StackOverflowError e) {
            throw new LimitReached(LimitReached.Limit.EVALUATION, "calls of defs nested deeper than the stack allows");
        }
    }

    /** What the judge wants printed for these inputs. */
    public Value answer(Bindings inputs) {
        return evaluate(rules.answer(), inputs);
    }

    /** The starting position for these inputs. */
    public Position start(Bindings inputs) {
        return evaluator.position(rules.start(), inputs);
    }

    /** The file's caps, with those that the list names replaced. */
    public Caps caps(List<Cap> replacing) {
        return Caps.NONE.with(rules.caps(), evaluator).with(replacing, evaluator);
    }

    /** The inputs in size order. */
    public Inputs inputs(Clipping clipping) {
        return new Inputs(this, clipping);
    }

    /** The limit or {@code require} that these inputs break, in words; empty if they are within the true limits. */
    public Optional<String> brokenLimit(Bindings inputs) {
        for (Input input : rules.inputs()) {
            Value value = inputs.get(input.variable());
            Optional<String> flaw =
                    evaluator.values(input.limits(), inputs, Oracle.NONE).flaw(value);
            if (flaw.isPresent()) {
                return Optional.of(input.variable().name() + " = " + EvaluationError.brief(value) + " is not in `"
                        + input.limits().span().text() + "`" + (value.type().isSequence() ? ": " + flaw.get() : ""));
            }
        }
        return failedRequire(inputs).map(require -> "`" + require.span().text() + "` is false");
    }

    Optional<Expr> failedRequire(Bindings inputs) {
        for (Expr require : rules.requires()) {
            if (!isTrue(require, inputs)) {
                return Optional.of(require);
            }
        }
        return Optional.empty();
    }
}
