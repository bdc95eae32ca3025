package dev.umpire.rules.types;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Types moves. */
final class MoveChecker {
    private final ExpressionChecker checker;
    private final Scope scope;

    /** A target, and the type of what it takes. */
    private record Typed(Move.Target target, ValueType type) {}

    MoveChecker(ExpressionChecker checker, Scope scope) {
        this.checker = checker;
        this.scope = scope;
    }

    Move move(Statement.MoveOf move) {
        ClauseChecker.Checked checked = checker.clauses.outer(move.clauses(), scope);
        ClauseChecker.requireEnds(checked.clauses());
        Scope inner = checked.scope();
        List<Move.Target> targets = new ArrayList<>();
        List<ValueType> types = new ArrayList<>();
        for (Node node : move.targets()) {
            Typed typed = target(node.bare(), inner);
            Move.Target target = typed.target();
            for (Move.Target earlier : targets) {
                if (earlier.variable().equals(target.variable())
                        && (earlier.indices().isEmpty() || target.indices().isEmpty())) {
                    throw node.span()
                            .error(
                                    "this move assigns `" + target.variable().name() + "` twice",
                                    "give each place one new value");
                }
            }
            targets.add(target);
            types.add(typed.type());
        }
        List<Clause> clauses = new ArrayList<>(checked.clauses());
        Optional<Node.Call> split = move.values().size() == 1
                ? checker.calls.builtIn(move.values().get(0), Set.of("split"))
                : Optional.empty();
        Parts parts = split.isPresent()
                ? parts(split.get(), types, inner)
                : new Parts.Listed(List.of(values(move.values(), types, inner, clauses)));
        Optional<Expr> gain = move.gain().map(node -> checker.check(ValueType.INT, node, inner));
        return new Move(
                move.name().map(Node.Name::text),
                clauses,
                targets,
                parts,
                split.isPresent(),
                gain,
                move.again(),
                move.span());
    }

    private Typed target(Node node, Scope inner) {
        if (node instanceof Node.Name name) {
            Variable variable = checker.declared.require(name, checker.declared.variables, "an input or a state");
            return new Typed(new Move.Target(variable, List.of(), node.span()), variable.type());
        }
        if (!(node instanceof Node.Index index)) {
            throw node.span()
                    .error(
                            "a move assigns variables or their elements, and this is neither",
                            "write `x`, `a[i]`, or several with commas and no brackets");
        }
        Move.Target outer = target(index.sequence(), inner).target();
        Expr whole = new Expr.Ref(outer.variable(), outer.span());
        for (Expr earlier : outer.indices()) {
            if (whole.type() == ValueType.TEXT) {
                throw node.span().error("a character of a text has no elements to assign", "drop the last index");
            }
            whole = Exprs.element(checker.indexed(whole), earlier, outer.span());
        }
        whole = checker.indexed(whole);
        List<Expr> indices = new ArrayList<>(outer.indices());
        indices.add(checker.index(whole.type(), index.index(), inner));
        return new Typed(
                new Move.Target(outer.variable(), indices, node.span()),
                Exprs.element(whole, indices.get(indices.size() - 1), node.span())
                        .type());
    }

    /** The targets' new values. One tuple may give them all, and is then named in one more clause. */
    private List<Expr> values(List<Node> nodes, List<ValueType> types, Scope inner, List<Clause> clauses) {
        if (nodes.size() == 1 && types.size() > 1) {
            Expr only = checker.check(nodes.get(0), inner);
            if (checker.inference.isDraft() || only.type().parts().size() == types.size()) {
                return Exprs.parts(checker.declared.let(checker.expect.type(ValueType.tupleOf(types), only), clauses));
            }
        }
        return values(nodes, types, inner);
    }

    private List<Expr> values(List<Node> nodes, List<ValueType> targets, Scope inner) {
        if (nodes.size() != targets.size()) {
            throw miscount(nodes, targets);
        }
        List<Expr> values = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            values.add(checker.check(targets.get(i), nodes.get(i), inner));
        }
        return values;
    }

    /** An argument of the targets' own type is one part. A generator, or a list of that type, gives a part for each element. */
    private Parts parts(Node.Call split, List<ValueType> types, Scope inner) {
        ValueType type = types.size() == 1 ? types.get(0) : ValueType.tupleOf(types);
        ValueType list = ValueType.listOf(type);
        List<List<Expr>> listed = new ArrayList<>();
        List<Expr> lists = new ArrayList<>();
        for (Node arg : Arguments.plain(split)) {
            Span span = arg.span();
            if (types.size() > 1
                    && arg.bare() instanceof Node.Tuple tuple
                    && !tuple.items().isEmpty()) {
                listed.add(values(tuple.items(), types, inner));
                lists.add(Exprs.list(List.of(Exprs.tuple(listed.get(listed.size() - 1), span)), list, span));
                continue;
            }
            Expr given = checker.folds.listed(arg, inner);
            boolean isGenerator = arg.bare() instanceof Node.Generator generator && !generator.isList();
            if (isGenerator
                    || (!checker.inference.fits(
                                    type, checker.expect.known(given).type())
                            && checker.inference.fits(list, given.type()))) {
                lists.add(checker.expect.type(
                        list,
                        given,
                        "each element of a generator is one part, and has the type of what the move assigns"));
            } else if (types.size() > 1 && given.type().isScalar()) {
                throw miscount(List.of(arg), types);
            } else {
                Expr part = checker.expect.type(type, given);
                lists.add(Exprs.list(List.of(part), list, span));
                if (types.size() == 1) {
                    listed.add(List.of(part));
                }
            }
        }
        return Exprs.split(listed, lists, split.span());
    }

    private static InvalidGame miscount(List<Node> nodes, List<ValueType> targets) {
        return nodes.get(0)
                .span()
                .to(nodes.get(nodes.size() - 1).span())
                .error(
                        "the move has " + targets.size() + (targets.size() == 1 ? " target" : " targets")
                                + ", but here "
                                + (nodes.size() == 1 ? "is 1 value" : "are " + nodes.size() + " values"),
                        "write `a, b -> a - 1, b + 1`, or for parts `w, h -> split((1, h), (w - 1, h))`");
    }
}
