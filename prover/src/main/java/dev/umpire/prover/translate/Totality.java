package dev.umpire.prover.translate;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import java.util.HashMap;
import java.util.Map;

/** Sees from its form alone that an expression has a value over unbounded ints, whatever its variables are. */
final class Totality implements Expr.Visitor<Boolean> {
    private final Rules rules;

    /** A def counts as partial until its body has been read, so a recursive one stays so. */
    private final Map<String, Boolean> defs = new HashMap<>();

    Totality(Rules rules) {
        this.rules = rules;
    }

    /** Each visit says whether one node adds no error to those of its children. */
    boolean isEvident(Expr expr) {
        return Uses.within(expr).stream().allMatch(each -> each.accept(this));
    }

    @Override
    public Boolean constant(Expr.Constant constant) {
        return true;
    }

    @Override
    public Boolean ref(Expr.Ref ref) {
        return true;
    }

    @Override
    public Boolean let(Expr.Let let) {
        return true;
    }

    @Override
    public Boolean apply(Expr.Apply apply) {
        return switch (apply.op()) {
            case DIVIDE, MODULO, POWER, SHIFT_LEFT, SHIFT_RIGHT -> apply.arg(1).isInt(n -> n > 0);
            default -> apply.op().fails() == Op.Fails.NEVER || apply.op().fails() == Op.Fails.OVERFLOW;
        };
    }

    @Override
    public Boolean fold(Expr.Fold fold) {
        boolean takesNothing = switch (fold.reducer()) {
            case SUM, XOR, GCD, MEX, ANY, ALL, COUNT, LIST, JOIN -> true;
            case MIN, MAX -> false;
        };
        return takesNothing
                && fold.clauses().stream()
                        .allMatch(clause -> !(clause instanceof Clause.For loop) || addsNoError(loop.domain()));
    }

    @Override
    public Boolean inRange(Expr.InRange test) {
        return addsNoError(test.range());
    }

    @Override
    public Boolean call(Expr.Call call) {
        if (defs.putIfAbsent(call.def(), false) == null) {
            defs.put(call.def(), isEvident(rules.def(call.def()).body()));
        }
        return defs.getOrDefault(call.def(), false);
    }

    @Override
    public Boolean query(Expr.Query query) {
        return false;
    }

    @Override
    public Boolean canMove(Expr.CanMove canMove) {
        return false;
    }

    private static boolean addsNoError(Domain domain) {
        return domain instanceof Domain.Elements
                || (domain instanceof Domain.Range range && range.step().isInt(n -> n > 0));
    }
}
