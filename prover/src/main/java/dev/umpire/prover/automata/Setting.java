package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.tree.Variable;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where an expression is evaluated: the variables' meanings, and the conditions on the way there. */
final class Setting {
    private final Relations relations;
    private final Map<Variable, Meaning> values;
    private final Supplier<Relation> making;
    private @Nullable Relation reached;

    Setting(Relations relations) {
        this(relations, Map.of(), () -> relations.truth(true));
    }

    private Setting(Relations relations, Map<Variable, Meaning> values, Supplier<Relation> making) {
        this.relations = relations;
        this.values = values;
        this.making = making;
    }

    Setting with(Variable variable, Meaning meaning) {
        Map<Variable, Meaning> more = new HashMap<>(values);
        more.put(variable, meaning);
        return new Setting(relations, more, this::reached);
    }

    Setting where(Relation condition) {
        return new Setting(relations, values, () -> relations.and(reached(), condition));
    }

    Meaning get(Variable variable) {
        Meaning meaning = values.get(variable);
        if (meaning == null) {
            throw new OutOfReach("automata cannot hold `" + variable.name() + "`");
        }
        return meaning;
    }

    /** Where evaluation gets this far. It is worked out only if it is needed. */
    Relation reached() {
        if (reached == null) {
            reached = making.get();
        }
        return reached;
    }
}
