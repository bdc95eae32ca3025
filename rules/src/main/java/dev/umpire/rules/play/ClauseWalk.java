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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Goes through clauses one way at a time, for callers that must see each way: a claim's cases, a layout's lines. */
public final class ClauseWalk {
    private static final int STEPS_A_VALUE = 10;

    private final Arena arena;
    private final List<Clause> clauses;
    private final Clipping clipping;
    private final List<Variable> bound = new ArrayList<>();

    /** For each name that a {@code for} unpacks to, the loop's own variable. */
    private final Map<Variable, Variable> unpacked = new HashMap<>();

    /** For the variable of each loop over a list, that list. */
    private final Map<Variable, Value> sequences = new HashMap<>();

    public ClauseWalk(Arena arena, List<Clause> clauses, Clipping clipping) {
        this.arena = arena;
        this.clauses = clauses;
        this.clipping = clipping;
        for (Clause clause : clauses) {
            if (clause instanceof Clause.For loop) {
                loop.names().forEach(name -> unpacked.put(name, loop.variable()));
            }
        }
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
        return bound.stream()
                .filter(variable -> variable.role() != Variable.Role.TEMPORARY)
                .toList();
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
                Variable variable = let.variable();
                Value value = arena.evaluate(let.value(), bindings);
                if (!unpacked.containsKey(variable)) {
                    bindings.set(variable, value);
                    return walk(index + 1, bindings, body);
                }
                Value list = sequences.get(unpacked.get(variable));
                return clipping.allows(variable, value, list == null ? Value.listOf(List.of(value)) : list)
                        && walkWith(variable, value);
            }

            @Override
            public Boolean loop(Clause.For loop) {
                return anyOf(loop, bindings, value -> {
                    arena.budget().spend(STEPS_A_VALUE);
                    return walkWith(loop.variable(), value);
                });
            }

            private boolean walkWith(Variable variable, Value value) {
                bindings.set(variable, value);
                bound.add(variable);
                if (walk(index + 1, bindings, body)) {
                    return true;
                }
                bound.remove(bound.size() - 1);
                return false;
            }
        });
    }

    private boolean anyOf(Clause.For loop, Bindings bindings, Predicate<Value> stops) {
        if (loop.domain() instanceof Domain.Elements elements) {
            Value sequence = arena.evaluate(elements.sequence(), bindings);
            sequences.put(loop.variable(), sequence);
            for (int i = 0; i < sequence.length(); i++) {
                Value value = sequence.at(i);
                boolean isAllowed = sequence.type() == Type.TEXT
                        ? clipping.allows(loop.variable(), i)
                        : clipping.allows(loop.variable(), value, sequence);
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

    /** Where a loop has a name for each factor of its domain, each name's caps narrow its own factor. */
    private ValueSet clip(Clause.For loop, ValueSet set) {
        if (!(set instanceof TupleValues tuples)
                || tuples.parts().size() != loop.names().size()) {
            return clipping.clip(loop.variable(), set);
        }
        List<ValueSet> parts = new ArrayList<>();
        for (ValueSet part : tuples.parts()) {
            parts.add(clipping.clip(loop.names().get(parts.size()), part));
        }
        return new TupleValues(parts);
    }
}
