package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Queries;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * One case of a judge's input.
 *
 * @param written the inputs that are not the query's, as they are sent: a bag in any order, and an edge either way round
 * @param queries for each query, the values of its variables; none if the file has no {@code query}
 */
public record LayoutCase(Map<Variable, Value> written, List<List<Value>> queries) {
    /** Passes on the inputs of each answer in turn, as they are written. One object is changed and passed each time. */
    public void forEachAnswer(Rules rules, Consumer<Bindings> action) {
        Bindings inputs = Bindings.of(written);
        if (rules.queries().isEmpty()) {
            action.accept(inputs);
            return;
        }
        List<Variable> variables = rules.queries().get().variables();
        for (List<Value> query : queries) {
            for (int i = 0; i < query.size(); i++) {
                inputs.set(variables.get(i), query.get(i));
            }
            action.accept(inputs);
        }
    }

    /** What a layout sees, with each value as it is written. */
    Bindings asSent(Rules rules) {
        Bindings sent = Bindings.of(written);
        rules.queries().map(Queries::list).ifPresent(list -> sent.set(list, queryList()));
        return sent;
    }

    /** What a layout sees, with each bag sorted as it is for the rules. */
    Bindings sorted(Arena arena) {
        Bindings sorted = asSent(arena.rules());
        for (Input input : arena.rules().inputs()) {
            Variable variable = input.variable();
            if (variable.type().isList() && written.containsKey(variable)) {
                sorted.set(
                        variable,
                        arena.evaluator()
                                .values(input.limits(), sorted, Oracle.NONE)
                                .normalised(sorted.get(variable)));
            }
        }
        return sorted;
    }

    private Value queryList() {
        return Value.listOf(queries.stream()
                .map(query -> query.size() == 1 ? query.get(0) : Value.tuple(query))
                .toList());
    }
}
