package dev.umpire.rules.play;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A claim's cases in order: each input, if it ranges over them, with each way through its clauses. */
public final class ClaimCases implements AutoCloseable {
    private final boolean overInputs;
    private final Inputs inputs;
    private final ClauseWalk walk;
    private final List<Variable> variables;
    private boolean inClauses;

    public ClaimCases(Arena arena, FileClaim claim, Clipping clipping) {
        overInputs = claim.overInputs();
        inputs = arena.inputs(clipping);
        walk = new ClauseWalk(arena, claim.clauses(), clipping);
        List<Variable> all = new ArrayList<>(overInputs ? arena.rules().inputVariables() : List.of());
        all.addAll(claim.forVariables());
        variables = List.copyOf(all);
    }

    /** Binds each case until the body returns true, and says whether it did. Call it once. */
    public boolean until(BooleanSupplier body) {
        for (boolean more = !overInputs || inputs.next(); more; more = overInputs && inputs.next()) {
            inClauses = true;
            if (walk.until(inputs.bindings(), body)) {
                return true;
            }
            inClauses = false;
        }
        return false;
    }

    /** What a case is made of: the inputs, if the claim ranges over them, and its {@code for} variables. */
    public List<Variable> variables() {
        return variables;
    }

    /** The current case. The same object is changed for each. */
    public Bindings bindings() {
        return inputs.bindings();
    }

    /** The current case by name; after an error or a limit, as much of it as was chosen. */
    public Map<String, Value> values() {
        Map<String, Value> values = new LinkedHashMap<>(inputs.values());
        if (inClauses) {
            values.putAll(inputs.bindings().named(walk.bound()));
        }
        return values;
    }

    /** Gives back the memory of the inputs still to come. The current case stays. */
    @Override
    public void close() {
        inputs.close();
    }
}
