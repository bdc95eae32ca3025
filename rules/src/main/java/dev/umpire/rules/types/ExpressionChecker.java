package dev.umpire.rules.types;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Spelling;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Types expressions. Operators, calls, clauses and questions about the game each have a checker of their own. */
final class ExpressionChecker {
    final Declarations declared;
    final ClauseChecker clauses = new ClauseChecker(this);
    final QueryChecker queries = new QueryChecker(this);
    final CallChecker calls = new CallChecker(this);
    private final OperatorChecker operators = new OperatorChecker(this);

    ExpressionChecker(Declarations declared) {
        this.declared = declared;
    }

    static Expr constant(long number, Span span) {
        return new Expr.Constant(Value.of(number), span);
    }

    Expr check(ValueType wanted, Node node, Scope scope) {
        return Expect.type(wanted, check(node, scope));
    }

    Expr check(Node node, Scope scope) {
        if (node instanceof Node.Literal literal) {
            return new Expr.Constant(literal.value(), node.span());
        } else if (node instanceof Node.Name name) {
            return name(name, scope);
        } else if (node instanceof Node.Brackets brackets) {
            return check(brackets.inner(), scope);
        } else if (node instanceof Node.ListOf list) {
            return list(list.items(), node.span(), scope);
        } else if (node instanceof Node.Generator generator && generator.isList()) {
            return clauses.fold(Reducer.LIST, generator, node.span(), scope);
        } else if (node instanceof Node.Unary unary) {
            return operators.unary(unary, scope);
        } else if (node instanceof Node.Binary binary) {
            return operators.binary(binary, scope);
        } else if (node instanceof Node.Comparison comparison) {
            return operators.comparison(comparison, scope);
        } else if (node instanceof Node.Conditional choice) {
            return conditional(choice, scope);
        } else if (node instanceof Node.Range) {
            return clauses.listed(node, scope);
        } else if (node instanceof Node.Index index) {
            Expr sequence = Expect.sequence(check(index.sequence(), scope));
            List<Expr> args = List.of(
                    sequence,
                    Expect.type(
                            ValueType.INT,
                            check(index.index(), scope),
                            ValueType.LIST,
                            "a slice is written `a[i:j]`, without j"));
            return new Expr.Apply(Op.INDEX, args, elementOf(sequence.type()), node.span());
        } else if (node instanceof Node.Slice slice) {
            Expr sequence = Expect.sequence(check(slice.sequence(), scope));
            Expr from =
                    slice.from().map(each -> check(ValueType.INT, each, scope)).orElse(constant(0, node.span()));
            Expr to = slice.to()
                    .map(each -> check(ValueType.INT, each, scope))
                    .orElse(constant(Long.MAX_VALUE, node.span()));
            return new Expr.Apply(Op.SLICE, List.of(sequence, from, to), sequence.type(), node.span());
        } else if (node instanceof Node.Call call) {
            return calls.check(call, scope);
        }
        throw misplaced(node);
    }

    private Expr conditional(Node.Conditional choice, Scope scope) {
        Expr then = check(choice.then(), scope);
        Expr condition = check(ValueType.BOOL, choice.condition(), scope);
        Expr otherwise = Expect.type(
                then.type(),
                check(choice.otherwise(), scope),
                choice.then() instanceof Node.Comparison
                        ? "`if` binds looser than a comparison; write `a == (b if condition else c)`"
                        : "the values before `if` and after `else` must have one type");
        return new Expr.Apply(Op.IF, List.of(condition, then, otherwise), then.type(), choice.span());
    }

    static ValueType elementOf(ValueType sequence) {
        return sequence == ValueType.TEXT ? ValueType.TEXT : ValueType.INT;
    }

    private static InvalidGame misplaced(Node node) {

        if (node instanceof Node.Tuple) {
            return node.span().error("a tuple belongs only in `split`", "for a list, use square brackets");
        }
        return node.span()
                .error(
                        "a generator belongs only in a function such as `sum` or `any`",
                        "for its list, use square brackets");
    }

    Expr list(List<Node> nodes, Span span, Scope scope) {
        for (Node node : nodes) {
            if (node.bare() instanceof Node.Range) {
                throw node.span()
                        .error(
                                "a list holds only ints, and " + node.span().quoted() + " is a range",
                                "write the range on its own, without square brackets");
            }
        }
        List<Expr> items = nodes.stream().map(item -> check(item, scope)).toList();
        for (Expr item : items) {
            if (item.type() != ValueType.INT) {
                throw item.span()
                        .error(
                                "a list holds only ints, and " + item.span().quoted() + " is "
                                        + Expect.article(item.type()),
                                switch (item.type().kind()) {
                                    case LIST -> "join lists with `+`, or keep them in separate variables";
                                    case TEXT -> "for a set of characters, use one text: `c in \"abc\"`";
                                    default -> "join conditions with `and` and `or`";
                                });
            }
        }
        if (items.stream().allMatch(Expr.Constant.class::isInstance)) {
            long[] numbers = items.stream()
                    .mapToLong(item -> ((Expr.Constant) item).value().number())
                    .toArray();
            return new Expr.Constant(Value.list(numbers), span);
        }
        return new Expr.Apply(Op.LIST, items, ValueType.LIST, span);
    }

    private Expr name(Node.Name name, Scope scope) {
        Optional<Variable> variable = scope.find(name.text());
        if (variable.isPresent()) {
            return new Expr.Ref(variable.get(), name.span());
        }
        if (declared.players.contains(name.text())) {
            return declared.player(declared.players.indexOf(name.text()), name.span());
        }
        if (QueryChecker.TERMS.containsKey(name.text())) {
            return queries.query(name, List.of(), name.span(), scope);
        }
        if (name.text().equals("answer")) {
            return queries.answer(name, scope);
        }
        throw unknown(name, scope);
    }

    private InvalidGame unknown(Node.Name name, Scope scope) {
        String text = name.text();
        Span span = name.span();
        if (text.equals("turn")) {
            return span.error(
                    "`turn` belongs in moves and endings, not in " + scope.kind().words,
                    scope.kind() == Scope.Kind.DEF
                            ? "pass in a bool, such as `turn == " + declared.players.get(0) + "`"
                            : "a claim asks about the other player's turn with `wins(turn=" + declared.players.get(1)
                                    + ")`");
        }
        if (declared.broken.contains(text)) {
            return Declarations.alreadyReported();
        }
        if (declared.announced.contains(text)) {
            return switch (scope.kind()) {
                case DEF ->
                    span.error(
                            "a def sees only its parameters, and `" + text + "` is not one",
                            "pass it in as a parameter");
                case CONSTANT ->
                    span.error("a constant is needed here, and `" + text + "` is a variable", "write its value");
                case STATE ->
                    span.error(
                            "`" + text + "` is declared later, and a state may use only earlier variables",
                            "move its declaration up");
                case LIMIT ->
                    span.error(
                            "a limit may use only earlier inputs, and `" + text + "` is not one",
                            "change the order of the inputs, or use `require`");
                default ->
                    span.error(
                            "`" + text + "` is a state, and " + scope.kind().words + " sees only the inputs",
                            "to ask about a position, write `wins(" + text + "=...)`, perhaps with `for " + text
                                    + " in ...`");
            };
        }
        if (calls.knows(text)) {
            return span.error("`" + text + "` is a function, not a variable", "call it: `" + text + "(...)`");
        }
        Set<String> known = new HashSet<>(scope.variables().keySet());
        known.addAll(declared.players.subList(0, 2));
        if (scope.kind() == Scope.Kind.CLAIM || scope.kind() == Scope.Kind.ANSWER) {
            known.addAll(QueryChecker.TERMS.keySet());
        }
        return span.error("unknown name `" + text + "`", Spelling.suggest(text, known, "the names known here are"));
    }
}
