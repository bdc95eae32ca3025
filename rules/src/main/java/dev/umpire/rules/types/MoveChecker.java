package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Types moves and endings, and checks that they fit together. */
final class MoveChecker {
    private final ExpressionChecker checker;
    private final Scope scope;

    MoveChecker(ExpressionChecker checker) {
        this.checker = checker;
        scope = Scope.of(Scope.Kind.RULE, checker.declared.variables).with(Variable.TURN);
    }

    Move move(Statement.MoveOf move) {
        ClauseChecker.Checked checked = checker.clauses.outer(move.clauses(), scope);
        ClauseChecker.requireEnds(checked.clauses());
        Scope inner = checked.scope();
        List<Move.Target> targets = new ArrayList<>();
        for (Node node : move.targets()) {
            Move.Target target = target(node.bare(), inner);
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
        }
        Optional<Node.Call> split = move.values().size() == 1
                ? checker.calls.builtIn(move.values().get(0), Set.of("split"))
                : Optional.empty();
        Parts parts = split.isPresent()
                ? parts(split.get(), targets, inner)
                : new Parts.Listed(List.of(values(move.values(), targets, inner)));
        Optional<Expr> gain = move.gain().map(node -> checker.check(ValueType.INT, node, inner));
        return new Move(
                move.name().map(Node.Name::text),
                checked.clauses(),
                targets,
                parts,
                split.isPresent(),
                gain,
                false,
                move.span());
    }

    private Move.Target target(Node node, Scope inner) {
        Node base = node instanceof Node.Index index ? index.sequence() : node;
        if (!(base instanceof Node.Name name)) {
            throw node.span()
                    .error(
                            "a move assigns variables or their elements, and this is neither",
                            "write `x`, `a[i]`, or several with commas and no brackets");
        }
        Variable variable = checker.declared.require(name, checker.declared.variables, "an input or a state");
        if (node instanceof Node.Index index) {
            Expect.sequence(new Expr.Ref(variable, name.span()));
            return new Move.Target(variable, List.of(checker.check(ValueType.INT, index.index(), inner)), node.span());
        }
        return new Move.Target(variable, List.of(), node.span());
    }

    private Parts parts(Node.Call split, List<Move.Target> targets, Scope inner) {
        List<Node> args = CallChecker.plain(split);
        if (targets.size() == 1 && args.size() == 1 && typeOf(targets.get(0)) == ValueType.INT) {
            Expr only = checker.clauses.listed(args.get(0), inner);
            return only.type() == ValueType.LIST
                    ? new Parts.Each(only)
                    : new Parts.Listed(List.of(List.of(Expect.type(ValueType.INT, only))));
        }
        List<List<Expr>> parts = new ArrayList<>();
        for (Node arg : args) {
            parts.add(values(
                    arg.bare() instanceof Node.Tuple tuple && !tuple.items().isEmpty() ? tuple.items() : List.of(arg),
                    targets,
                    inner));
        }
        return new Parts.Listed(parts);
    }

    private List<Expr> values(List<Node> nodes, List<Move.Target> targets, Scope inner) {
        if (nodes.size() != targets.size()) {
            throw nodes.get(0)
                    .span()
                    .to(nodes.get(nodes.size() - 1).span())
                    .error(
                            "the move has " + targets.size() + (targets.size() == 1 ? " target" : " targets")
                                    + ", but here "
                                    + (nodes.size() == 1 ? "is 1 value" : "are " + nodes.size() + " values"),
                            "write `a, b -> a - 1, b + 1`, or for parts `w, h -> split((1, h), (w - 1, h))`");
        }
        List<Expr> values = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            values.add(checker.check(typeOf(targets.get(i)), nodes.get(i), inner));
        }
        return values;
    }

    private static ValueType typeOf(Move.Target target) {
        ValueType type = target.variable().type();
        return !target.indices().isEmpty() ? ExpressionChecker.elementOf(type) : type;
    }

    Ending ending(Statement.EndingOf ending) {
        var kind = Ending.Kind.valueOf(ending.keyword().toUpperCase(Locale.ROOT));
        Optional<Expr> value = ending.value()
                .map(node -> checker.check(kind == Ending.Kind.WINNER ? ValueType.PLAYER : ValueType.INT, node, scope));
        return new Ending(kind, value, checker.check(ValueType.BOOL, ending.condition(), scope), ending.span());
    }

    /** Rejects points mixed with other results, and sums where Grundy values do not add. */
    static void requireCoherence(Mechanics mechanics, Optional<Span> misere, Optional<Span> split) {
        if (mechanics.isScoring()) {
            for (Ending ending : mechanics.endings()) {
                if (ending.kind() != Ending.Kind.PAYOFF) {
                    throw ending.span()
                            .error(
                                    "a game played for points cannot have this ending",
                                    "end it with `payoff POINTS if ...`");
                }
            }
            if (misere.isPresent()) {
                throw misere.get()
                        .error(
                                "a game played for points cannot be misère",
                                "to make points count against a player, negate them");
            }
        }
        if (split.isPresent()) {
            Optional<String> why = mechanics
                    .whyNoGrundy()
                    .or(() -> mechanics.endings().stream()
                            .findFirst()
                            .map(ending -> "this game has an ending, on line "
                                    + ending.span().line()));
            if (why.isPresent()) {
                throw split.get()
                        .error(
                                "`split` needs an impartial game in normal play with no ending, and " + why.get(),
                                "keep the parts in a list or a bag instead");
            }
        }
    }
}
