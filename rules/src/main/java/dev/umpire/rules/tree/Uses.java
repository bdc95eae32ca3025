package dev.umpire.rules.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Walks expressions to find what they use. It does not enter the bodies of defs. */
public final class Uses {
    private final Consumer<Expr> visitor;
    private final Set<Variable> free = new LinkedHashSet<>();
    private final List<Variable> bound = new ArrayList<>();

    private Uses(Consumer<Expr> visitor) {
        this.visitor = visitor;
    }

    /** The variables that an expression reads and does not bind, in order of appearance. */
    public static Set<Variable> free(Expr expr) {
        return free(List.of(), List.of(expr));
    }

    /** As {@link #free(Expr)}, for clauses and the expressions in their scope. */
    public static Set<Variable> free(List<? extends Clause> clauses, List<Expr> results) {
        var uses = new Uses(expr -> {});
        uses.scope(clauses, results);
        return uses.free;
    }

    /** Every expression in an expression, itself first. */
    public static List<Expr> within(Expr expr) {
        return within(List.of(), List.of(expr));
    }

    /** Every expression in the clauses and the results. */
    public static List<Expr> within(List<? extends Clause> clauses, List<Expr> results) {
        List<Expr> all = new ArrayList<>();
        new Uses(all::add).scope(clauses, results);
        return all;
    }

    /** Whether an expression asks about the game. */
    public static boolean asks(Expr expr) {
        return within(expr).stream().anyMatch(each -> each instanceof Expr.Query || each instanceof Expr.CanMove);
    }

    /** Whether an expression asks for this term. */
    public static boolean asks(Expr expr, Term term) {
        return within(expr).stream().anyMatch(each -> each.is(term));
    }

    /** The names of the defs that evaluating an expression may call, however indirectly. */
    public static Set<String> defs(Expr expr, Rules rules) {
        Set<String> called = new LinkedHashSet<>();
        Deque<Expr> waiting = new ArrayDeque<>(List.of(expr));
        while (!waiting.isEmpty()) {
            for (Expr each : within(waiting.pop())) {
                if (each instanceof Expr.Call call && called.add(call.def())) {
                    waiting.add(rules.def(call.def()).body());
                }
            }
        }
        return called;
    }

    /** The expressions that a clause evaluates. */
    public static List<Expr> evaluatedBy(Clause clause) {
        return clause.accept(new Clause.Visitor<>() {
            @Override
            public List<Expr> loop(Clause.For loop) {
                return loop.domain().parts();
            }

            @Override
            public List<Expr> test(Clause.If test) {
                return List.of(test.condition());
            }

            @Override
            public List<Expr> let(Clause.Let let) {
                return List.of(let.value());
            }
        });
    }

    /** The variable to which a clause gives a value. */
    public static Optional<Variable> boundBy(Clause clause) {
        return clause.accept(new Clause.Visitor<>() {
            @Override
            public Optional<Variable> loop(Clause.For loop) {
                return Optional.of(loop.variable());
            }

            @Override
            public Optional<Variable> test(Clause.If test) {
                return Optional.empty();
            }

            @Override
            public Optional<Variable> let(Clause.Let let) {
                return Optional.of(let.variable());
            }
        });
    }

    private void scope(List<? extends Clause> clauses, List<Expr> results) {
        int outer = bound.size();
        for (Clause clause : clauses) {
            evaluatedBy(clause).forEach(this::walk);
            boundBy(clause).ifPresent(bound::add);
        }
        results.forEach(this::walk);
        bound.subList(outer, bound.size()).clear();
    }

    private void walk(Expr expr) {
        visitor.accept(expr);
        if (expr instanceof Expr.Ref ref && !bound.contains(ref.variable())) {
            free.add(ref.variable());
        }
        Children children = Children.of(expr);
        children.outside().forEach(this::walk);
        scope(children.clauses(), children.inside());
    }
}
