package dev.umpire.rules.tree;

import java.util.List;
import java.util.stream.Stream;

/**
 * What stands directly under a node of the tree.
 *
 * @param outside the expressions that see the node's own scope
 * @param inside the expressions that also see the variables of the clauses
 */
public record Children(List<Expr> outside, List<? extends Clause> clauses, List<Expr> inside) {
    private static final Children NONE = plain(List.of());
    private static final Expr.Visitor<Children> OF_NODE = new Expr.Visitor<>() {
        @Override
        public Children constant(Expr.Constant constant) {
            return NONE;
        }

        @Override
        public Children ref(Expr.Ref ref) {
            return NONE;
        }

        @Override
        public Children apply(Expr.Apply apply) {
            return plain(apply.args());
        }

        @Override
        public Children let(Expr.Let let) {
            return new Children(List.of(), List.of(new Clause.Let(let.variable(), let.value())), List.of(let.body()));
        }

        @Override
        public Children fold(Expr.Fold fold) {
            return new Children(List.of(), fold.clauses(), List.of(fold.element()));
        }

        @Override
        public Children inRange(Expr.InRange test) {
            return plain(Stream.concat(Stream.of(test.value()), test.range().parts().stream())
                    .toList());
        }

        @Override
        public Children call(Expr.Call call) {
            return plain(call.args());
        }

        @Override
        public Children query(Expr.Query query) {
            return new Children(List.of(), query.place().lets(), query.place().results());
        }

        @Override
        public Children canMove(Expr.CanMove query) {
            return new Children(
                    List.copyOf(query.changes().values()),
                    query.from().lets(),
                    query.from().results());
        }
    };

    public static Children of(Expr expr) {
        return expr.accept(OF_NODE);
    }

    private static Children plain(List<Expr> exprs) {
        return new Children(exprs, List.of(), List.of());
    }
}
