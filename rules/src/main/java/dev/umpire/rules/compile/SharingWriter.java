package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Uses;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Writes a formula so that its folds over questions can become a {@link Pass}. That goes for those that see no
 * variable but the formula's own, each of which becomes a formula too.
 */
final class SharingWriter extends ExpressionWriter {
    private final Set<Expr> outermost = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Expr> formulas;

    /** It adds to the list of the class's formulas. */
    SharingWriter(ClassWriter out, Expr formula, List<Expr> formulas) {
        super(out);
        this.formulas = formulas;
        gather(formula);
    }

    @Override
    public Operand fold(Expr.Fold fold) {
        if (!outermost.contains(fold) || !Tally.REDUCERS.contains(fold.reducer()) || !Uses.asks(fold)) {
            return super.fold(fold);
        }
        // A copy, since formulas are told apart by identity and this one may be the whole of another.
        formulas.add(new Expr.Fold(fold.reducer(), fold.clauses(), fold.element(), fold.span()));
        String value = "shared(" + (formulas.size() - 1) + ", " + out.object(fold, Expr.class) + ", bindings)";
        return out.local(fold.type(), Operand.unboxed(value, fold.type()));
    }

    private void gather(Expr expr) {
        outermost.add(expr);
        if (expr instanceof Expr.Apply apply) {
            apply.args().forEach(this::gather);
        }
    }
}
