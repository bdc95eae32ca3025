package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Queries;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Holds a case that was read against each {@code require}, and its queries against their limits. */
final class CaseLimits {
    private final CaseState state;
    private final Arena arena;
    private final List<Input> queried;

    /** Under true, those that name a variable of the query, and so bind each query. */
    private final Map<Boolean, List<Expr>> requires;

    CaseLimits(CaseState state) {
        this.state = state;
        arena = state.arena;
        List<Variable> variables =
                arena.rules().queries().map(Queries::variables).orElse(List.of());
        queried = arena.rules().inputs().stream()
                .filter(input -> variables.contains(input.variable()))
                .toList();
        requires = arena.rules().requires().stream()
                .collect(Collectors.partitioningBy(require -> !Collections.disjoint(Uses.free(require), variables)));
    }

    /** The words for a value that is outside its limits. */
    static String outside(String name, Value value, String limits, String flaw) {
        return name + " is " + EvaluationError.brief(value) + ", which is not in " + limits
                + (value.type().isSequence() ? ": " + flaw : "");
    }

    void checkCase(Bindings inputs, int line) {
        require(false, inputs, line, "");
    }

    /** The values of one query's variables, with their bags sorted. They are also added to the inputs. */
    List<Value> checkQuery(Value query, int number, Bindings inputs, int line) {
        List<Value> values = new ArrayList<>(queried.size());
        for (Input input : queried) {
            ValueSet allowed = arena.evaluator().values(input.limits(), inputs, Oracle.NONE);
            Value value = allowed.normalised(queried.size() == 1 ? query : query.at(values.size()));
            allowed.flaw(value).ifPresent(flaw -> {
                String name = "`" + input.variable().name() + "`";
                throw state.tokens.error(
                        line,
                        "query " + number + ": "
                                + outside(name, value, input.limits().span().quoted(), flaw));
            });
            inputs.set(input.variable(), value);
            values.add(value);
        }
        require(true, inputs, line, " for query " + number);
        return values;
    }

    private void require(boolean ofQuery, Bindings inputs, int line, String where) {
        for (Expr require : requires.getOrDefault(ofQuery, List.of())) {
            if (!arena.isTrue(require, inputs)) {
                throw state.tokens.error(
                        line, "the requirement " + require.span().quoted() + " is false" + where);
            }
        }
    }
}
