package dev.umpire.rules.layout;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Optional;

/** Finds where a layout only lists a value's elements, so that a bag's may come in any order and an edge either way round. */
final class Listings {
    private Listings() {}

    /** Whether the item is like {@code a} or {@code [x + 1 for x in a]}. */
    static boolean lists(Expr item) {
        return item instanceof Expr.Ref
                || (item instanceof Expr.Fold fold
                        && fold.reducer() == Reducer.LIST
                        && lists(fold.clauses(), List.of(fold.element())));
    }

    /** Whether the line is like {@code u - 1, v - 1 for u, v in g} or {@code a[i] for i in indices(a)}. */
    static boolean lists(List<Clause> clauses, List<Expr> items) {
        if (clauses.isEmpty() || !(clauses.get(0) instanceof Clause.For loop)) {
            return false;
        }
        boolean onlyUnpacks = clauses.stream()
                .skip(1)
                .allMatch(clause -> clause instanceof Clause.Let let && showsOnePart(let.value(), loop));
        boolean coversAList =
                (loop.domain() instanceof Domain.Elements elements && elements.sequence() instanceof Expr.Ref)
                        || zipped(clauses, items).size() == 1;
        return onlyUnpacks && coversAList && items.stream().allMatch(item -> showsOnePart(item, loop));
    }

    /** The lists that a line such as {@code a[i], b[i] for i in indices(a)} shows side by side. */
    static List<Variable> zipped(List<Clause> clauses, List<Expr> items) {
        if (clauses.isEmpty()
                || !(clauses.get(0) instanceof Clause.For loop && loop.domain() instanceof Domain.Range)) {
            return List.of();
        }
        return Uses.within(clauses, items).stream()
                .flatMap(expr -> indexed(expr, loop).stream())
                .distinct()
                .toList();
    }

    /** Whether the expression shows one part of the loop's element, and nothing of its place or of the other parts. */
    private static boolean showsOnePart(Expr expr, Clause.For loop) {
        if (expr instanceof Expr.Ref ref) {
            return loop.domain() instanceof Domain.Elements || !ref.variable().equals(loop.variable());
        }
        if (!(expr instanceof Expr.Apply apply)) {
            return expr instanceof Expr.Constant || lists(expr);
        }
        return switch (apply.op()) {
            case LENGTH, PART -> showsOnePart(apply.arg(0), loop);
            case ADD, SUBTRACT -> apply.arg(1) instanceof Expr.Constant && showsOnePart(apply.arg(0), loop);
            case INDEX ->
                indexed(apply, loop)
                        .filter(list -> apply.arg(1) instanceof Expr.Ref)
                        .filter(list ->
                                loop.domain().span().text().replace(" ", "").equals("indices(" + list.name() + ")"))
                        .isPresent();
            default -> false;
        };
    }

    /** The a of {@code a[i]}, where i depends on the loop's variable. */
    private static Optional<Variable> indexed(Expr expr, Clause.For loop) {
        return expr.is(Op.INDEX)
                        && expr.arg(0) instanceof Expr.Ref list
                        && Uses.free(expr.arg(1)).contains(loop.variable())
                ? Optional.of(list.variable())
                : Optional.empty();
    }
}
