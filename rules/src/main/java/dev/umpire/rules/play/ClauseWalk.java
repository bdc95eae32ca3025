package dev.umpire.rules.play;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Family;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.runtime.Sequences;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Goes through clauses one way at a time, for callers that must see each way: a claim's cases, a layout's lines. */
public final class ClauseWalk {
    private static final int STEPS_A_VALUE = 10;

    private final Arena arena;
    private final List<Clause> clauses;
    private final Clipping clipping;
    private final List<Variable> bound = new ArrayList<>();

    public ClauseWalk(Arena arena, List<Clause> clauses, Clipping clipping) {
        this.arena = arena;
        this.clauses = clauses;
        this.clipping = clipping;
    }

    /**
     * Binds the clauses' variables for each way through them, until the body returns true.
     *
     * @return whether it did; the bindings are then left as the body saw them
     */
    public boolean until(Bindings bindings, BooleanSupplier body) {
        bound.clear();
        return walk(0, bindings, body);
    }

    /** The {@code for} variables that have values now, or had when the walk stopped or threw. */
    public List<Variable> bound() {
        return Collections.unmodifiableList(bound);
    }

    private boolean walk(int index, Bindings bindings, BooleanSupplier body) {
        if (index == clauses.size()) {
            return body.getAsBoolean();
        }
        Clause clause = clauses.get(index);
        if (clause instanceof Clause.If test) {
            return arena.isTrue(test.condition(), bindings) && walk(index + 1, bindings, body);
        }
        if (clause instanceof Clause.Let let) {
            bindings.set(let.variable(), arena.evaluate(let.value(), bindings));
            return walk(index + 1, bindings, body);
        }
        var loop = (Clause.For) clause;
        return anyOf(loop, bindings, value -> {
            arena.budget().spend(STEPS_A_VALUE);
            bindings.set(loop.variable(), value);
            bound.add(loop.variable());
            if (walk(index + 1, bindings, body)) {
                return true;
            }
            bound.remove(bound.size() - 1);
            return false;
        });
    }

    private boolean anyOf(Clause.For loop, Bindings bindings, Predicate<Value> stops) {
        Variable variable = loop.variable();
        if (loop.domain() instanceof Domain.Family family) {
            Family.Cursor members = clipping.clip(variable, arena.evaluator().family(family, bindings, arena.oracle()))
                    .cursor(arena.budget());
            while (members.next()) {
                if (stops.test(members.value())) {
                    return true;
                }
            }
        } else if (loop.domain() instanceof Domain.Elements elements) {
            long[] items = arena.evaluate(elements.sequence(), bindings).shared();
            boolean isText = variable.type() == ValueType.TEXT;
            for (int i = 0; i < items.length; i++) {
                Value value = isText ? Value.sharing(Type.TEXT, Sequences.one(items[i])) : Value.of(items[i]);
                if (clipping.allows(variable, isText ? i : items[i]) && stops.test(value)) {
                    return true;
                }
            }
        } else {
            IntSet rest = clipping.clip(variable, arena.evaluator().set(loop.domain(), bindings, arena.oracle()));
            for (; !rest.isEmpty(); rest = rest.withoutFirst()) {
                if (stops.test(Value.of(rest.first()))) {
                    return true;
                }
            }
        }
        return false;
    }
}
