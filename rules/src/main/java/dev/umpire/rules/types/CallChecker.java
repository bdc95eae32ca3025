package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Spelling;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Types calls of defs and of built-in functions. */
final class CallChecker {
    private static final Map<String, Op> OF_INTS = Map.of(
            "abs",
            Op.ABS,
            "isqrt",
            Op.ISQRT,
            "popcount",
            Op.POPCOUNT,
            "bit_length",
            Op.BIT_LENGTH,
            "binom",
            Op.BINOM,
            "is_prime",
            Op.IS_PRIME,
            "least_prime_factor",
            Op.LEAST_PRIME_FACTOR,
            "prime_count",
            Op.PRIME_COUNT,
            "prime_factors",
            Op.PRIME_FACTORS,
            "divisors",
            Op.DIVISORS);
    private static final Map<String, Reducer> REDUCERS = Map.of(
            "min",
            Reducer.MIN,
            "max",
            Reducer.MAX,
            "sum",
            Reducer.SUM,
            "xor",
            Reducer.XOR,
            "gcd",
            Reducer.GCD,
            "mex",
            Reducer.MEX,
            "any",
            Reducer.ANY,
            "all",
            Reducer.ALL,
            "count",
            Reducer.COUNT,
            "join",
            Reducer.JOIN);
    private static final Map<Reducer, Op> PAIRWISE = Map.of(
            Reducer.MIN, Op.MIN, Reducer.MAX, Op.MAX, Reducer.SUM, Op.ADD, Reducer.XOR, Op.XOR, Reducer.GCD, Op.GCD);
    /** Each gives a sequence of the type of its first argument. */
    static final Map<String, Op> REARRANGING =
            Map.of("sorted", Op.SORTED, "reversed", Op.REVERSED, "distinct", Op.DISTINCT, "without", Op.WITHOUT);

    private static final Set<String> OTHERS =
            Set.of("len", "indices", "bag", "int", "split", "can_move", "lists", "bags", "texts");
    /** Beyond this many arguments, {@code min(a, b, ...)} goes through a list, to keep the tree shallow. */
    private static final int MOST_PAIRWISE = 64;

    private final ExpressionChecker checker;

    CallChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    boolean knows(String name) {
        return names().contains(name);
    }

    /** The node as a call of one of these built-ins, unless a def hides it. */
    Optional<Node.Call> builtIn(Node node, Set<String> names) {
        return node.bare() instanceof Node.Call call
                        && names.contains(call.function().text())
                        && !checker.declared.signatures.containsKey(
                                call.function().text())
                ? Optional.of(call)
                : Optional.empty();
    }

    /** What a built-in gives, for those that do not rearrange a sequence. */
    static ValueType resultOf(String name) {
        Reducer reducer = REDUCERS.get(name);
        return switch (name) {
            case "is_prime" -> ValueType.BOOL;
            case "prime_factors", "divisors", "indices", "bag" -> ValueType.LIST;
            default -> reducer == null ? ValueType.INT : reducer.result(reducer.element());
        };
    }

    Expr check(Node.Call call, Scope scope) {
        String name = call.function().text();
        Declarations.Signature signature = checker.declared.signatures.get(name);
        if (signature != null) {
            return ofDef(call, signature, scope);
        }
        if (checker.declared.brokenDefs.contains(name)) {
            throw Declarations.alreadyReported();
        }
        if (QueryChecker.TERMS.containsKey(name)) {
            return checker.queries.query(call.function(), call.arguments(), call.span(), scope);
        }
        Op op = OF_INTS.get(name);
        if (op != null) {
            List<Expr> args = plain(call, op == Op.BINOM ? 2 : 1).stream()
                    .map(arg -> checker.check(ValueType.INT, arg, scope))
                    .toList();
            return new Expr.Apply(op, args, resultOf(name), call.span());
        }
        Reducer reducer = REDUCERS.get(name);
        if (reducer != null) {
            return reduce(reducer, call, scope);
        }
        Op rearranging = REARRANGING.get(name);
        return rearranging != null ? rearrange(rearranging, call, scope) : other(call, scope);
    }

    private Expr ofDef(Node.Call call, Declarations.Signature signature, Scope scope) {
        String name = call.function().text();
        List<Variable> parameters = signature.parameters();
        List<Node> nodes = plain(
                call,
                parameters.size(),
                "it is defined as `" + name
                        + parameters.stream().map(Variable::name).collect(Collectors.joining(", ", "(", ")`")));
        List<Expr> args = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            Variable parameter = parameters.get(i);
            Expr arg = checker.clauses.listed(nodes.get(i), scope);
            args.add(Expect.type(
                    parameter.type(),
                    arg,
                    arg.type() == ValueType.PLAYER
                            ? "a def takes no player; pass a bool, such as `turn == " + checker.declared.players.get(0)
                                    + "`"
                            : "if the def is to take " + Expect.article(arg.type()) + ", mark its parameter: `"
                                    + parameter.name() + ": " + arg.type() + "`"));
        }
        return new Expr.Call(name, args, signature.result(), call.span());
    }

    private Expr reduce(Reducer reducer, Node.Call call, Scope scope) {
        List<Node> args = plain(call);
        if (reducer == Reducer.COUNT && args.size() == 2) {
            Expr sequence = Expect.sequence(checker.clauses.listed(args.get(0), scope));
            Expr element = checker.check(ExpressionChecker.elementOf(sequence.type()), args.get(1), scope);
            return new Expr.Apply(Op.OCCURRENCES, List.of(sequence, element), ValueType.INT, call.span());
        }
        if (args.size() < 2 || reducer.element() != ValueType.INT) {
            return checker.clauses.fold(reducer, plain(call, 1).get(0), call.span(), scope);
        }
        Op op = PAIRWISE.get(reducer);
        if (op == null || args.size() > MOST_PAIRWISE) {
            return checker.clauses.foldOver(
                    reducer, new Domain.Elements(checker.list(args, call.span(), scope), call.span()), call.span());
        }
        Expr result = checker.check(ValueType.INT, args.get(0), scope);
        for (Node arg : args.subList(1, args.size())) {
            result = new Expr.Apply(
                    op, List.of(result, checker.check(ValueType.INT, arg, scope)), ValueType.INT, call.span());
        }
        return result;
    }

    private Expr rearrange(Op op, Node.Call call, Scope scope) {
        List<Node> nodes = plain(call, op == Op.WITHOUT ? 2 : 1);
        Expr sequence = Expect.sequence(checker.clauses.listed(nodes.get(0), scope));
        List<Expr> args = op == Op.WITHOUT
                ? List.of(sequence, checker.check(ValueType.INT, nodes.get(1), scope))
                : List.of(sequence);
        return new Expr.Apply(op, args, sequence.type(), call.span());
    }

    private Expr other(Node.Call call, Scope scope) {
        String name = call.function().text();
        Span span = call.span();
        return switch (name) {
            case "len" -> new Expr.Apply(Op.LENGTH, List.of(Expect.sequence(only(call, scope))), ValueType.INT, span);
            case "bag" ->
                new Expr.Apply(
                        Op.SORTED, List.of(Expect.type(ValueType.LIST, only(call, scope))), ValueType.LIST, span);
            case "int" -> {
                Expr digits = only(call, scope);
                if (digits.type() == ValueType.BOOL) {
                    Expect.type(ValueType.INT, digits);
                }
                yield new Expr.Apply(Op.PARSE_INT, List.of(Expect.type(ValueType.TEXT, digits)), ValueType.INT, span);
            }
            case "indices" -> checker.clauses.listed(call, scope);
            case "can_move" -> checker.queries.canMove(call, scope);
            case "split" ->
                throw span.error(
                        "`split` must be the whole value of a move or a state",
                        "to split only sometimes, write two moves");
            case "lists", "bags", "texts" ->
                throw span.error(
                        "`" + name + "` belongs after `input ... in` or `for ... in`",
                        "to sort one list, write `bag(a)`");
            case "answer" ->
                throw span.error(
                        "`answer` takes no arguments",
                        "ask with `wins(...)`, `winner(...)`, `score(...)` or `grundy(...)`");
            default ->
                throw checker.declared.broken.contains(name)
                        ? Declarations.alreadyReported()
                        : call.function()
                                .span()
                                .error(
                                        "unknown function `" + name + "`",
                                        Usage.insteadOf(name)
                                                .orElse(
                                                        scope.find(name).isPresent()
                                                                ? "`" + name + "` is a variable; write `" + name
                                                                        + "[i]` for an element, or `*` for a product"
                                                                : Spelling.suggest(
                                                                        name,
                                                                        names(),
                                                                        "define it with `def`; the functions include")));
        };
    }

    private Expr only(Node.Call call, Scope scope) {
        return checker.clauses.listed(plain(call, 1).get(0), scope);
    }

    /** A built-in's arguments, of which there must be so many. */
    static List<Node> plain(Node.Call call, int count) {
        return plain(call, count, Usage.of(call.function().text()));
    }

    private static List<Node> plain(Node.Call call, int count, String mend) {
        List<Node> args = plain(call);
        if (args.size() != count) {
            throw call.span()
                    .error(
                            "`" + call.function().text() + "` takes " + count
                                    + (count == 1 ? " argument" : " arguments") + " here, not " + args.size(),
                            mend);
        }
        return args;
    }

    /** The arguments, none of which may have a name or an arrow. */
    static List<Node> plain(Node.Call call) {
        for (Node.Argument argument : call.arguments()) {
            if (argument.name().isPresent()) {
                throw argument.name()
                        .get()
                        .span()
                        .error(
                                "`" + call.function().text() + "` takes no named arguments",
                                argument.name().get().text().equals("default")
                                        ? "add the default to the values, as in `max([0] + a)`"
                                        : "to compare, write `==`; otherwise leave the name out");
            }
            rejectArrow(argument);
        }
        return call.arguments().stream().map(Node.Argument::value).toList();
    }

    static void rejectArrow(Node.Argument argument) {
        if (argument.becomes().isPresent()) {
            throw argument.value()
                    .span()
                    .to(argument.becomes().get().span())
                    .error("only `can_move` takes an argument with `->`", "give the new value alone");
        }
    }

    private Set<String> names() {
        Set<String> names = new HashSet<>(OTHERS);
        names.addAll(OF_INTS.keySet());
        names.addAll(REDUCERS.keySet());
        names.addAll(REARRANGING.keySet());
        names.addAll(QueryChecker.TERMS.keySet());
        names.addAll(checker.declared.signatures.keySet());
        return names;
    }
}
