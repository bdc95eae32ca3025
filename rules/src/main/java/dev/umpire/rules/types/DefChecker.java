package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Spelling;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Types defs. Their result types are not written, so they are worked out first, from the shapes of their bodies. */
final class DefChecker {
    private static final Map<String, ValueType> TYPES =
            Map.of("int", ValueType.INT, "bool", ValueType.BOOL, "list", ValueType.LIST, "text", ValueType.TEXT);

    private final ExpressionChecker checker;
    private final Map<String, List<Variable>> parameters = new HashMap<>();
    private final Map<String, ValueType> results = new HashMap<>();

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
            var typeName = (Node.Name) parameter.value();
            ValueType type = TYPES.get(typeName.text());
            if (type == null) {
                throw typeName.span()
                        .error(
                                "unknown type `" + typeName.text() + "`",
                                Spelling.suggest(typeName.text(), TYPES.keySet(), "a parameter may be"));
            }
            if (variables.stream().anyMatch(each -> each.name().equals(name))) {
                throw parameter.name().span().error("there are two parameters named `" + name + "`", "rename one");
            }
            variables.add(checker.declared.variable(name, type, false, Variable.Role.LOCAL));
        }
        parameters.put(def.name().text(), variables);
    }

    /** Gives each announced def its signature. One that can never return is taken to give an int. */
    void declare(List<Statement.Define> defs) {
        for (int known = -1; known < results.size(); ) {
            known = results.size();
            for (Statement.Define def : defs) {
                if (!results.containsKey(def.name().text())) {
                    guess(def.body(), scopeOf(def))
                            .ifPresent(type -> results.put(def.name().text(), type));
                }
            }
        }
        parameters.forEach((name, variables) -> checker.declared.signatures.put(
                name, new Declarations.Signature(variables, results.getOrDefault(name, ValueType.INT))));
    }

    Def check(Statement.Define def) {
        String name = def.name().text();
        Declarations.Signature signature = Objects.requireNonNull(checker.declared.signatures.get(name));
        return new Def(name, signature.parameters(), checker.check(signature.result(), def.body(), scopeOf(def)));
    }

    private Scope scopeOf(Statement.Define def) {
        return Scope.of(Scope.Kind.DEF, parameters.getOrDefault(def.name().text(), List.of()));
    }

    /** The type that a body has if it is well typed; empty while that rests on a def whose result is not known. */
    private Optional<ValueType> guess(Node written, Scope scope) {
        Node node = written.bare();
        if (node instanceof Node.Literal literal) {
            return Optional.of(ValueType.of(literal.value()));
        } else if (node instanceof Node.Name name) {
            return Optional.of(scope.find(name.text()).map(Variable::type).orElse(ValueType.PLAYER));
        } else if (node instanceof Node.Conditional choice) {
            return guess(choice.then(), scope).or(() -> guess(choice.otherwise(), scope));
        } else if (node instanceof Node.Unary unary) {
            return Optional.of(unary.operator().equals("not") ? ValueType.BOOL : ValueType.INT);
        } else if (node instanceof Node.Binary binary) {
            return guessBinary(binary, scope);
        } else if (node instanceof Node.Index index) {
            return guess(index.sequence(), scope).map(ExpressionChecker::elementOf);
        } else if (node instanceof Node.Slice slice) {
            return guess(slice.sequence(), scope);
        } else if (node instanceof Node.Call call) {
            String name = call.function().text();
            if (parameters.containsKey(name)) {
                return Optional.ofNullable(results.get(name));
            }
            boolean rearranges = CallChecker.REARRANGING.containsKey(name)
                    && !call.arguments().isEmpty();
            return rearranges ? guess(call.arguments().get(0).value(), scope) : Optional.of(CallChecker.resultOf(name));
        }
        return Optional.of(node instanceof Node.Comparison ? ValueType.BOOL : ValueType.LIST);
    }

    private Optional<ValueType> guessBinary(Node.Binary node, Scope scope) {
        return switch (node.operator().text()) {
            case "and", "or" -> Optional.of(ValueType.BOOL);
            case "+" -> guess(node.left(), scope).or(() -> guess(node.right(), scope));
            case "*" -> {
                Optional<ValueType> left = guess(node.left(), scope);
                Optional<ValueType> right = guess(node.right(), scope);
                yield left.filter(ValueType::isSequence)
                        .or(() -> left.isPresent() ? right : right.filter(ValueType::isSequence));
            }
            default -> Optional.of(ValueType.INT);
        };
    }
}
