package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Formulas;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Evaluates a reading's expressions, compiling each the first time that it is met. It belongs to one thread. */
public final class Evaluator {
    /** How many expressions go in one class, which keeps its dispatch and its constant pool small. */
    private static final int BATCH = 200;

    private static final long STEPS_A_SETTING = 500_000_000;

    private final Rules rules;
    private final Budget budget;
    private final Formulas.Sharer sharer;
    private final IdentityHashMap<Expr, Entry> compiled = new IdentityHashMap<>();
    private final IdentityHashMap<Place, Expr> probes = new IdentityHashMap<>();

    private record Entry(Formulas unit, int number) {}

    /** Ends an evaluation at its first question. */
    private static final class Asked extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Position position;

        Asked(Position position) {
            super(null, null, false, false);
            this.position = position;
        }
    }

    public Evaluator(Rules rules, Budget budget) {
        this(rules, budget, (fold, bindings, inOrder) -> inOrder.get());
    }

    /** The sharer is offered each fold over questions that stands outside any loop. */
    public Evaluator(Rules rules, Budget budget, Formulas.Sharer sharer) {
        this.sharer = sharer;
        this.rules = rules;
        this.budget = budget;
    }

    /** Compiles several expressions together, which is much quicker than one at a time. */
    public void prepare(List<Expr> exprs) {
        List<Expr> fresh = exprs.stream()
                .filter(expr ->
                        !(expr instanceof Expr.Constant || expr instanceof Expr.Ref || compiled.containsKey(expr)))
                .toList();
        for (int start = 0; start < fresh.size(); start += BATCH) {
            compile(fresh.subList(start, Math.min(fresh.size(), start + BATCH)));
        }
    }

    /** The value of an expression that uses no variable and asks nothing. */
    public Value constant(Expr expr) {
        return evaluate(expr, new Bindings(), Oracle.NONE);
    }

    /** As {@link #constant}, for a value without which nothing can go on, such as a cap. Throws {@link InvalidGame}. */
    public Value setting(Expr expr) {
        try {
            // A signal of its own, since a report of a stopped run still needs its settings.
            return new StopSignal().govern(() -> budget.within(STEPS_A_SETTING, () -> constant(expr)));
        } catch (EvaluationError error) {
            throw new InvalidGame(error.diagnostic(""));
        } catch (LimitReached stop) {
            throw expr.span().error("this has no value within the limits: " + stop.getMessage());
        }
    }

    /**
     * The value of an expression, whose free variables must be bound.
     *
     * @throws EvaluationError if it has none
     * @throws LimitReached if the budget, or a limit on evaluation, stops it
     */
    public Value evaluate(Expr expr, Bindings bindings, Oracle oracle) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        }
        if (expr instanceof Expr.Ref ref) {
            return bindings.get(ref.variable());
        }
        Entry entry = compiled.get(expr);
        if (entry == null) {
            prepare(List.of(expr));
            return evaluate(expr, bindings, oracle);
        }
        return entry.unit().evaluate(entry.number(), bindings, oracle);
    }

    /** The position that a place means. Its own expressions may not ask about the game. */
    public Position position(Place place, Bindings bindings) {
        Expr probe = probes.computeIfAbsent(
                place, each -> new Expr.Query(Term.WINS, each, each.turn().span()));
        return firstAsked(probe, bindings).orElseThrow();
    }

    /** The first position that evaluating an expression asks about, if it asks. Nothing is solved. */
    public Optional<Position> firstAsked(Expr expr, Bindings bindings) {
        try {
            evaluate(expr, bindings, new Oracle() {
                @Override
                public long ask(Term term, Position position) {
                    throw new Asked(position);
                }

                @Override
                public boolean canMove(Position from, List<Value> to) {
                    throw new Asked(from);
                }
            });
            return Optional.empty();
        } catch (Asked asked) {
            return Optional.of(asked.position);
        }
    }

    /** The values of a range, a list or a family. */
    public ValueSet values(Domain domain, Bindings bindings, Oracle oracle) {
        List<Value> parts = new ArrayList<>();
        for (Expr part : domain.parts()) {
            parts.add(evaluate(part, bindings, oracle));
        }
        return ValueSet.of(domain, parts, budget);
    }

    private void compile(List<Expr> given) {
        var out = new ClassWriter(rules);
        List<Expr> exprs = new ArrayList<>(given);
        for (int i = 0; i < exprs.size(); i++) {
            Expr expr = exprs.get(i);
            var writer = i < given.size() ? new SharingWriter(out, expr, exprs) : new ExpressionWriter(out);
            out.openMethod("Value formula" + i + "(Bindings bindings)", expr.span());
            writer.defineFromBindings(expr);
            out.line("return " + writer.value(expr).boxed() + ";");
            out.closeMethod();
        }
        out.line("protected Value compute(int formula, Bindings bindings) { switch (formula) {");
        for (int i = 1; i < exprs.size(); i++) {
            out.line("case " + i + ": return formula" + i + "(bindings);");
        }
        out.line("default: return formula0(bindings); } }");
        Formulas unit = out.instantiate(Formulas.class, "linkage, rules", budget);
        unit.shareFoldsBy(sharer);
        for (int i = 0; i < exprs.size(); i++) {
            compiled.put(exprs.get(i), new Entry(unit, i));
        }
    }
}
