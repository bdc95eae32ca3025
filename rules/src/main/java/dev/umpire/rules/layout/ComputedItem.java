package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Any function of other items. It is run backwards by trying each value of its one unknown, if that has only a few. */
class ComputedItem extends Item {
    final List<Item> arguments;
    private final Expr body;
    private final List<Variable> parameters;
    private final Bindings bindings = new Bindings();

    /** The body gives the value when each parameter is bound to its argument. */
    ComputedItem(CaseState state, Expr expr, Expr body, List<Variable> parameters, List<Item> arguments) {
        super(state, expr);
        this.body = body;
        this.parameters = parameters;
        this.arguments = arguments;
        state.mayEvaluate(body);
    }

    @Override
    @Nullable
    Value compute() {
        List<Value> operands = operands(arguments);
        if (operands == null) {
            return null;
        }
        for (int i = 0; i < operands.size(); i++) {
            bindings.set(parameters.get(i), operands.get(i));
        }
        return state.evaluate(body, bindings);
    }

    @Override
    boolean addUnknowns(Set<Hole> unknowns) {
        return hole() != null
                ? super.addUnknowns(unknowns)
                : arguments.stream().allMatch(argument -> argument.addUnknowns(unknowns));
    }

    @Override
    boolean invert(Value value) {
        Set<Hole> unknowns = new HashSet<>();
        if (!addUnknowns(unknowns) || unknowns.size() != 1) {
            return false;
        }
        Hole unknown = unknowns.iterator().next();
        List<Value> candidates = unknown.extent.candidates();
        if (candidates.isEmpty() || !unknown.isBlank()) {
            return false;
        }
        List<Value> fitting = candidates.stream()
                .filter(candidate -> gives(unknown, candidate, value))
                .limit(2)
                .toList();
        if (fitting.isEmpty()) {
            throw impossible(value);
        }
        if (fitting.size() == 1) {
            unknown.set(fitting.get(0), state.tokens.line());
        }
        return fitting.size() == 1;
    }

    private boolean gives(Hole unknown, Value candidate, Value wanted) {
        try {
            return wanted.equals(unknown.supposing(candidate, this::known));
        } catch (EvaluationError noValue) {
            return false;
        }
    }
}
