package dev.umpire.rules.naive;

import static dev.umpire.rules.naive.NaiveValues.big;
import static dev.umpire.rules.naive.NaiveValues.items;
import static dev.umpire.rules.naive.NaiveValues.like;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.umpire.rules.Value;
import dev.umpire.rules.naive.NaiveValues.Player;
import dev.umpire.rules.naive.NaiveValues.Tuple;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Statement;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Walks the syntax tree with dynamic types, so that it shares nothing with the type checker or the compiler. */
final class NaiveEvaluator {
    private static final Set<String> TERMS =
            Set.of("wins", "winner", "score", "grundy", "can_move", "answer", "result", "remoteness", "winning");
    private static final int DEEPEST_CALL = 100;

    private final Map<String, Statement.Define> defs = new HashMap<>();
    private final BiFunction<Node.Call, Map<String, Object>, Object> terms;
    private int depth;

    /** {@code terms} answers what claims ask about the game. */
    NaiveEvaluator(List<Statement> file, BiFunction<Node.Call, Map<String, Object>, Object> terms) {
        this.terms = terms;
        for (Statement statement : file) {
            if (statement instanceof Statement.Define def) {
                defs.put(def.name().text(), def);
            }
        }
    }

    boolean isTrue(Node node, Map<String, Object> scope) {
        return (Boolean) value(node, scope);
    }

    /** A range, a generator or a family is the list of what it yields. */
    Object value(Node written, Map<String, Object> scope) {
        Node node = written.bare();
        if (node instanceof Node.Literal literal) {
            return literal(literal.value());
        } else if (node instanceof Node.Name name) {
            if (TERMS.contains(name.text()) && !scope.containsKey(name.text())) {
                return terms.apply(new Node.Call(name, List.of(), name.span()), scope);
            }
            return scope.containsKey(name.text()) ? scope.get(name.text()) : Player.valueOf(name.text());
        } else if (node instanceof Node.ListOf list) {
            return values(list.items(), scope);
        } else if (node instanceof Node.Tuple tuple) {
            return new Tuple(values(tuple.items(), scope));
        } else if (node instanceof Node.Generator generator) {
            List<Object> elements = new ArrayList<>();
            ways(generator.clauses(), scope).forEach(way -> elements.add(value(generator.element(), way)));
            return elements;
        } else if (node instanceof Node.Unary unary) {
            return unary.operator().equals("not")
                    ? !isTrue(unary.operand(), scope)
                    : NaiveFunctions.operate(unary.operator(), ZERO, value(unary.operand(), scope));
        } else if (node instanceof Node.Binary binary) {
            return switch (binary.operator().text()) {
                case "and" -> isTrue(binary.left(), scope) && isTrue(binary.right(), scope);
                case "or" -> isTrue(binary.left(), scope) || isTrue(binary.right(), scope);
                default ->
                    NaiveFunctions.operate(
                            binary.operator().text(), value(binary.left(), scope), value(binary.right(), scope));
            };
        } else if (node instanceof Node.Comparison comparison) {
            return chain(comparison, scope);
        } else if (node instanceof Node.Conditional choice) {
            return value(isTrue(choice.condition(), scope) ? choice.then() : choice.otherwise(), scope);
        } else if (node instanceof Node.Range range) {
            return range(range, scope);
        } else if (node instanceof Node.Index index) {
            Object sequence = value(index.sequence(), scope);
            return items(sequence).get(NaiveValues.index(sequence, value(index.index(), scope)));
        } else if (node instanceof Node.Slice slice) {
            Object sequence = value(slice.sequence(), scope);
            List<Object> items = items(sequence);
            int from = bound(slice.from(), items.size(), scope).orElse(0);
            int to = bound(slice.to(), items.size(), scope).orElse(items.size());
            return like(sequence, items.subList(from, Math.max(from, to)));
        }
        return call((Node.Call) node, scope);
    }

    List<Object> values(List<Node> nodes, Map<String, Object> scope) {
        return nodes.stream().map(each -> value(each, scope)).toList();
    }

    /** The scope at the end of each way through the clauses. */
    List<Map<String, Object>> ways(List<Node.ClauseNode> clauses, Map<String, Object> scope) {
        List<Map<String, Object>> ways = new ArrayList<>();
        anyWay(clauses, scope, way -> !ways.add(way));
        NoValue.requireSmall(ways.size() <= NaiveValues.LONGEST);
        return ways;
    }

    private boolean anyWay(
            List<Node.ClauseNode> clauses, Map<String, Object> scope, Predicate<Map<String, Object>> wanted) {
        if (clauses.isEmpty()) {
            return wanted.test(scope);
        }
        Node.ClauseNode clause = clauses.get(0);
        List<Node.ClauseNode> rest = clauses.subList(1, clauses.size());
        Object value = value(clause.value(), scope);
        if (clause.keyword().equals("if")) {
            return (Boolean) value && anyWay(rest, scope, wanted);
        }
        for (Object each : clause.keyword().equals("let") ? List.of(value) : items(value)) {
            if (anyWay(rest, unpacked(scope, clause.names(), each), wanted)) {
                return true;
            }
        }
        return false;
    }

    private static Map<String, Object> unpacked(Map<String, Object> scope, Node names, Object value) {
        if (!(names.bare() instanceof Node.Tuple tuple)) {
            return with(scope, ((Node.Name) names.bare()).text(), value);
        }
        Map<String, Object> more = scope;
        for (int i = 0; i < tuple.items().size(); i++) {
            more = unpacked(more, tuple.items().get(i), items(value).get(i));
        }
        return more;
    }

    static Map<String, Object> with(Map<String, Object> scope, String name, Object value) {
        Map<String, Object> more = new HashMap<>(scope);
        more.put(name, value);
        return more;
    }

    private static Object literal(Value value) {
        return switch (value.type()) {
            case INT -> big(value.number());
            case BOOL -> value.number() != 0;
            default -> value.printed();
        };
    }

    private boolean chain(Node.Comparison chain, Map<String, Object> scope) {
        Object left = value(chain.operands().get(0), scope);
        for (int i = 0; i < chain.operators().size(); i++) {
            Object right = value(chain.operands().get(i + 1), scope);
            if (!NaiveFunctions.compare(chain.operators().get(i).text(), left, right)) {
                return false;
            }
            left = right;
        }
        return true;
    }

    private Object range(Node.Range range, Map<String, Object> scope) {
        Object first = value(range.low(), scope);
        if (first instanceof String letter) {
            int last = ((String) value(range.high().orElseThrow(), scope)).codePointAt(0);
            return IntStream.rangeClosed(letter.codePointAt(0), last)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining());
        }
        var low = (BigInteger) first;
        var high = (BigInteger) value(range.high().orElseThrow(), scope);
        var step = (BigInteger) range.step().map(each -> value(each, scope)).orElse(ONE);
        NoValue.require(step.signum() > 0);
        List<Object> values = new ArrayList<>();
        for (BigInteger each = low; each.compareTo(high) <= 0; each = each.add(step)) {
            NoValue.requireSmall(values.size() < 200);
            values.add(each);
        }
        return values;
    }

    private Optional<Integer> bound(Optional<Node> written, int length, Map<String, Object> scope) {
        return written.map(node -> (BigInteger) value(node, scope))
                .map(at -> at.signum() < 0 ? at.add(big(length)) : at)
                .map(at -> at.max(ZERO).min(big(length)).intValueExact());
    }

    private Object call(Node.Call call, Map<String, Object> scope) {
        String name = call.function().text();
        if (TERMS.contains(name)) {
            return terms.apply(call, scope);
        }
        List<Node> nodes = call.arguments().stream().map(Node.Argument::value).toList();
        if (defs.containsKey(name)) {
            return invoke(defs.get(name), values(nodes, scope));
        }
        if (name.equals("any") || name.equals("all")) {
            var generator = (Node.Generator) nodes.get(0).bare();
            boolean decisive = name.equals("any");
            return decisive == anyWay(generator.clauses(), scope, way -> isTrue(generator.element(), way) == decisive);
        }
        return NaiveFamilies.isFamily(name)
                ? NaiveFamilies.values(members(call, scope))
                : NaiveFunctions.call(name, values(nodes, scope));
    }

    List<NaiveFamilies.Member> members(Node domain, Map<String, Object> scope) {
        return new NaiveFamilies(node -> value(node, scope)).members(domain);
    }

    private Object invoke(Statement.Define def, List<Object> args) {
        Map<String, Object> parameters = new HashMap<>();
        for (int i = 0; i < args.size(); i++) {
            parameters.put(def.parameters().get(i).name().text(), args.get(i));
        }
        try {
            NoValue.requireSmall(++depth < DEEPEST_CALL);
            return value(def.body(), parameters);
        } finally {
            depth--;
        }
    }
}
