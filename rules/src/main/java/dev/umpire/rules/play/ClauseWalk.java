package dev.umpire.rules.play;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.family.IntValues;
import dev.umpire.rules.family.MemberCursor;
import dev.umpire.rules.family.TupleValues;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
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
        return clauses.get(index).accept(new Clause.Visitor<Boolean>() {
            @Override
            public Boolean test(Clause.If test) {
                return arena.isTrue(test.condition(), bindings) && walk(index + 1, bindings, body);
            }

            @Override
            public Boolean let(Clause.Let let) {
                bindings.set(let.variable(), arena.evaluate(let.value(), bindings));
                return walk(index + 1, bindings, body);
            }

            @Override
            public Boolean loop(Clause.For loop) {
                return anyOf(loop, bindings, value -> {
                    arena.budget().spend(STEPS_A_VALUE);
                    bindings.set(loop.variable(), value);
                    for (int i = 0; i < loop.names().size(); i++) {
                        bindings.set(loop.names().get(i), part(loop, value, i));
                        bound.add(loop.names().get(i));
                    }
                    if (walk(index + 1, bindings, body)) {
                        return true;
                    }
                    loop.names().forEach(name -> bound.remove(bound.size() - 1));
                    return false;
                });
            }
        });
    }

    /** What one of a loop's names stands for. */
    private static Value part(Clause.For loop, Value value, int name) {
        return loop.names().size() == 1 ? value : value.at(name);
    }

    private boolean anyOf(Clause.For loop, Bindings bindings, Predicate<Value> stops) {
        if (loop.domain() instanceof Domain.Elements elements) {
            Value sequence = arena.evaluate(elements.sequence(), bindings);
            for (int i = 0; i < sequence.length(); i++) {
                Value value = sequence.at(i);
                boolean isAllowed = sequence.type() == Type.TEXT
                        ? clipping.allows(loop.variable(), i)
                        : allowsParts(loop, value, sequence);
                if (isAllowed && stops.test(value)) {
                    return true;
                }
            }
            return false;
        }
        ValueSet set = clip(loop, arena.evaluator().values(loop.domain(), bindings, arena.oracle()));
        if (set instanceof IntValues range) {
            for (IntSet rest = range.ints(); !rest.isEmpty(); rest = rest.withoutFirst()) {
                if (stops.test(Value.of(rest.first()))) {
                    return true;
                }
            }
            return false;
        }
        for (MemberCursor members = set.inOrder(arena.budget()); members.next(); ) {
            if (stops.test(members.value())) {
                return true;
            }
        }
        return false;
    }

    private boolean allowsParts(Clause.For loop, Value value, Value list) {
        for (int i = 0; i < loop.names().size(); i++) {
            if (!clipping.allows(loop.names().get(i), part(loop, value, i), list)) {
                return false;
            }
        }
        return true;
    }

    /** Where a loop unpacks tuples, each name's caps apply to its own part. */
    private ValueSet clip(Clause.For loop, ValueSet set) {
        if (loop.names().size() == 1) {
            return clipping.clip(loop.variable(), set);
        }
        List<ValueSet> parts = new ArrayList<>();
        for (ValueSet part : ((TupleValues) set).parts()) {
            parts.add(clipping.clip(loop.names().get(parts.size()), part));
        }
        return new TupleValues(parts);
    }
}
