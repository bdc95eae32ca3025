package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Types the declarations of inputs and states. */
final class VariableChecker {
    private final ExpressionChecker checker;
    private final Declarations declared;
    private final List<Input> inputs = new ArrayList<>();

    VariableChecker(ExpressionChecker checker) {
        this.checker = checker;
        declared = checker.declared;
    }

    List<Input> inputs() {
        return inputs;
    }

    void declare(Statement.Declare statement) {
        Node.Name name = statement.name();
        if (declared.find(name.text()).isPresent()) {
            throw name.span().error("`" + name.text() + "` is already declared", "choose another name");
        }
        if (declared.players.contains(name.text())) {
            throw name.span().error("`" + name.text() + "` is a player's name", "choose another name");
        }
        if (declared.variables.size() == Declarations.MOST_VARIABLES) {
            throw name.span()
                    .error(
                            "there are more inputs and states than the limit of " + Declarations.MOST_VARIABLES,
                            "keep them in a list");
        }
        declared.variables.add(
                statement.isInput() ? input(name.text(), statement.value()) : state(name.text(), statement.value()));
    }

    private Variable input(String name, Node node) {
        Domain limits = checker.clauses.domain(node, Scope.of(Scope.Kind.LIMIT, declared.inputs()));
        if (limits instanceof Domain.Elements && limits.elementType() == ValueType.TEXT) {
            throw node.span()
                    .error(
                            "an input ranges over a range, a list or a family, not over a text",
                            "for one character of it, write `texts("
                                    + node.span().text() + ", 1)`");
        }
        Variable variable =
                declared.variable(name, limits.elementType(), ClauseChecker.isBags(limits), Variable.Role.INPUT);
        inputs.add(new Input(variable, limits));
        return variable;
    }

    private Variable state(String name, Node node) {
        Scope scope = Scope.of(Scope.Kind.STATE, declared.variables);
        Optional<Node.Call> split = checker.calls.builtIn(node, Set.of("split"));
        if (split.isPresent()) {
            return sum(name, split.get(), scope);
        }
        Expr value = rejectSum(checker.check(node, scope));
        Variable variable = declared.variable(name, value.type(), isBag(node, value), Variable.Role.STATE);
        declared.startingValues.put(variable, value);
        return variable;
    }

    private Variable sum(String name, Node.Call split, Scope scope) {
        if (declared.sum.isPresent()) {
            throw split.span()
                    .error(
                            "only one state may start as a sum, and `"
                                    + declared.sum.get().variable().name() + "` does",
                            "put all the parts in one `split`");
        }
        List<Node> nodes = CallChecker.plain(split);
        List<Expr> args = nodes.stream()
                .map(arg -> rejectSum(checker.clauses.listed(arg, scope)))
                .toList();
        boolean ofList = args.size() == 1 && args.get(0).type() == ValueType.LIST;
        ValueType type = ofList || args.isEmpty() ? ValueType.INT : args.get(0).type();
        boolean isBag = type == ValueType.LIST && isBag(nodes.get(0), args.get(0));
        Variable variable = declared.variable(name, type, isBag, Variable.Role.STATE);
        Parts parts = ofList
                ? new Parts.Each(args.get(0))
                : new Parts.Listed(args.stream()
                        .map(arg -> List.of(Expect.valueFor(variable, arg)))
                        .toList());
        declared.sum = Optional.of(new Place.Sum(variable, parts));
        return variable;
    }

    private boolean isBag(Node node, Expr value) {
        return checker.calls.builtIn(node, Set.of("bag")).isPresent()
                || (value instanceof Expr.Ref ref && ref.variable().isBag());
    }

    private Expr rejectSum(Expr value) {
        if (declared.sum.isPresent()
                && Uses.free(value).contains(declared.sum.get().variable())) {
            throw value.span()
                    .error(
                            "`" + declared.sum.get().variable().name()
                                    + "` starts as a sum, so it has no one value to use here",
                            "use the inputs instead");
        }
        return value;
    }
}
