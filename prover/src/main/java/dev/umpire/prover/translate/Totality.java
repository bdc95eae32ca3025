package dev.umpire.prover.translate;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import java.util.HashMap;
import java.util.Map;

/** Sees from its form alone that an expression has a value over unbounded ints, whatever its variables are. */
final class Totality {
    private final Rules rules;
    /** A def counts as partial until its body has been read, so a recursive one stays so. */
    private final Map<String, Boolean> defs = new HashMap<>();

    Totality(Rules rules) {
        this.rules = rules;
    }

    boolean isEvident(Expr expr) {
        return Uses.within(expr).stream().allMatch(this::addsNoError);
    }

    private boolean addsNoError(Expr expr) {
        if (expr instanceof Expr.Apply apply) {
            return addsNoError(apply);
        }
        if (expr instanceof Expr.Call call) {
            if (defs.putIfAbsent(call.def(), false) == null) {
                defs.put(call.def(), isEvident(rules.def(call.def()).body()));
            }
            return defs.getOrDefault(call.def(), false);
        }
        if (expr instanceof Expr.Fold fold) {
            return fold.reducer() != Reducer.MIN
                    && fold.reducer() != Reducer.MAX
                    && fold.clauses().stream()
                            .allMatch(clause -> !(clause instanceof Clause.For loop) || addsNoError(loop.domain()));
        }
        if (expr instanceof Expr.InRange test) {
            return addsNoError(test.range());
        }
        return expr instanceof Expr.Constant || expr instanceof Expr.Ref || expr instanceof Expr.Let;
    }

    private static boolean addsNoError(Domain domain) {
        return domain instanceof Domain.Elements || (domain instanceof Domain.Range range && isPositive(range.step()));
    }

    private static boolean addsNoError(Expr.Apply apply) {
        return switch (apply.op()) {
            case DIVIDE, MODULO, POWER, SHIFT_LEFT, SHIFT_RIGHT ->
                isPositive(apply.args().get(1));
            default -> apply.op().fails() != Op.Fails.ARGUMENTS;
        };
    }

    private static boolean isPositive(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value().number() > 0;
    }
}
