package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code A if C else B}. Where C is known it is the branch that C chooses; otherwise its value may show what C is. */
final class BranchItem extends ComputedItem {
    /** The arguments are C, A and B. */
    BranchItem(CaseState state, Expr expr, List<Item> arguments) {
        super(state, expr, expr, List.of(), arguments);
    }

    @Override
    @Nullable
    Hole hole() {
        Item chosen = chosen();
        return chosen == null ? null : chosen.hole();
    }

    @Override
    @Nullable
    Value compute() {
        Item chosen = chosen();
        return chosen == null ? null : chosen.known();
    }

    @Override
    void read(boolean endsLine) {
        Item chosen = chosen();
        if (chosen == null) {
            super.read(endsLine);
        } else {
            chosen.read(endsLine);
        }
    }

    @Override
    boolean invert(Value value) {
        Item chosen = chosen();
        if (chosen != null) {
            return chosen.settles(value);
        }
        if (!(arguments.get(1).expr instanceof Expr.Constant then
                        && arguments.get(2).expr instanceof Expr.Constant otherwise)
                || then.value().equals(otherwise.value())) {
            return super.invert(value);
        }
        if (!value.equals(then.value()) && !value.equals(otherwise.value())) {
            throw impossible(value);
        }
        return arguments.get(0).settles(Value.of(value.equals(then.value())));
    }

    private @Nullable Item chosen() {
        Value condition = arguments.get(0).known();
        return condition == null ? null : arguments.get(condition.number() != 0 ? 1 : 2);
    }
}
