package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Spelling;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Types defs. Their results' types are not written, and come from drafts of their bodies. */
final class DefChecker {
    private static final Map<String, ValueType> TYPES = Map.of(
            "int",
            ValueType.INT,
            "bool",
            ValueType.BOOL,
            "list",
            ValueType.LIST,
            "text",
            ValueType.TEXT,
            "grid",
            ValueType.GRID,
            "graph",
            ValueType.GRAPH);

    private final ExpressionChecker checker;
    private final Map<String, Statement.Define> undrafted = new HashMap<>();

    DefChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    /** Takes note of a def's parameters. */
    void announce(Statement.Define def) {
        if (def.parameters().size() > Declarations.MOST_VARIABLES) {
            throw def.name()
                    .span()
                    .error("this def has more parameters than the limit of " + Declarations.MOST_VARIABLES);
        }
        List<Variable> variables = new ArrayList<>();
        for (Node.Binding parameter : def.parameters()) {
            String name = parameter.name().text();
            ValueType type = Expect.withinLimits(
                    type(parameter.value()), parameter.value().span());
            if (variables.stream().anyMatch(each -> each.name().equals(name))) {
                throw parameter.name().span().error("there are two parameters named `" + name + "`", "rename one");
            }
            variables.add(checker.declared.variable(name, type, false, Variable.Role.LOCAL));
        }
        checker.declared.parameters.put(def.name().text(), variables);
        undrafted.put(def.name().text(), def);
    }

    private static ValueType type(Node written) {
        Node node = written.bare();
        if (node instanceof Node.Tuple tuple && tuple.items().size() > 1) {
            return ValueType.tupleOf(
                    tuple.items().stream().map(DefChecker::type).toList());
        }
        if (node instanceof Node.Index index
                && index.sequence() instanceof Node.Name name
                && name.text().equals("list")) {
            return ValueType.listOf(type(index.index()));
        }
        ValueType type = node instanceof Node.Name name ? TYPES.get(name.text()) : null;
        if (type == null) {
            throw node.span()
                    .error(
                            "unknown type " + node.span().quoted(),
                            Spelling.suggest(
                                    node.span().text(),
                                    TYPES.keySet(),
                                    "a parameter may be `(int, int)`, `list[text]` and the like, or"));
        }
        return type;
    }

    Def check(Statement.Define def) {
        String name = def.name().text();
        ValueType result = resultOf(name);
        return new Def(
                name,
                parameters(name),
                checker.inference.isDraft()
                        ? Inference.standIn(result, def.span())
                        : checker.expect.type(result, body(def)));
    }

    private Expr body(Statement.Define def) {
        return checker.check(
                def.body(), Scope.of(Scope.Kind.DEF, parameters(def.name().text())));
    }

    private List<Variable> parameters(String def) {
        return checker.declared.parameters.getOrDefault(def, List.of());
    }

    /** A def that can never return is taken to give an int. */
    private ValueType resultOf(String name) {
        Inference inference = checker.inference;
        Statement.Define def = undrafted.remove(name);
        if (def != null && inference.isDraft()) {
            inference.noteResult(name, body(def).type());
        }
        return inference.resultOf(name).orElse(inference.isDraft() ? inference.unknown() : ValueType.INT);
    }

    Expr call(Node.Call call, Scope scope) {
        String name = call.function().text();
        List<Variable> parameters = parameters(name);
        List<Node> nodes = Arguments.exactly(
                call,
                parameters.size(),
                "it is defined as `" + name
                        + parameters.stream().map(Variable::name).collect(Collectors.joining(", ", "(", ")`")));
        List<Expr> args = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            Variable parameter = parameters.get(i);
            Expr arg = checker.folds.listed(nodes.get(i), scope);
            args.add(checker.expect.type(
                    parameter.type(),
                    arg,
                    arg.type() == ValueType.PLAYER
                            ? "a def takes no player; pass a bool, such as `turn == " + checker.declared.players.get(0)
                                    + "`"
                            : "if the def is to take " + Expect.article(arg.type()) + ", mark its parameter: `"
                                    + parameter.name() + ": " + arg.type() + "`"));
        }
        return new Expr.Call(name, args, resultOf(name), call.span());
    }
}
