package dev.umpire.rules.syntax;

import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Node.ClauseNode;
import dev.umpire.rules.syntax.Node.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Parses expressions and clauses, one method for each level of precedence. */
final class ExpressionParser {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=", "in");
    private static final List<Set<String>> ARITHMETIC =
            List.of(Set.of("|"), Set.of("&"), Set.of("<<", ">>"), Set.of("+", "-"), Set.of("*", "//", "%"));
    private static final Set<String> CLAUSES = Set.of("for", "if", "let");
    private static final Set<String> AFTER_A_CONDITION = Set.of("if", "for", "let", "gain", ",", ";", ":", "->");
    private static final Set<String> OPENERS = Set.of("(", "[");
    private static final Set<String> CLOSERS = Set.of(")", "]");
    static final Set<String> NEVER_OPERANDS =
            Set.of("if", "else", "for", "in", "let", "and", "or", "not", "step", "gain");

    private final Tokens tokens;

    ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    Node expression() {
        Node then = leftToRight(Set.of("or"), () -> leftToRight(Set.of("and"), this::negation));
        if (!tokens.at("if") || !elseFollows()) {
            return then;
        }
        tokens.next();
        Node condition = nested(this::expression);
        tokens.expect("else", "a choice is written `a if condition else b`");
        return new Node.Conditional(then, condition, nested(this::expression), tokens.since(then.span()));
    }

    /** Whether the next {@code if} has an {@code else}, and so does not start a clause. */
    private boolean elseFollows() {
        int depth = 0;
        for (int i = 1; depth >= 0; i++) {
            Token token = tokens.ahead(i);
            if (token.kind() == Token.Kind.END || (depth == 0 && token.isOneOf(AFTER_A_CONDITION))) {
                return false;
            }
            if (depth == 0 && token.is("else")) {
                return true;
            }
            depth += token.isOneOf(OPENERS) ? 1 : token.isOneOf(CLOSERS) ? -1 : 0;
        }
        return false;
    }

    List<ClauseNode> clauses() {
        List<ClauseNode> clauses = new ArrayList<>();
        while (tokens.peek().isOneOf(CLAUSES)) {
            tokens.enter();
            Token keyword = tokens.next();
            Node names = new Name(keyword.text(), keyword.span());
            if (!keyword.is("if")) {
                String mend = keyword.is("for") ? "write `for x in 1..n`" : "write `let x = n - 1`";
                names = names(mend);
                tokens.expect(keyword.is("for") ? "in" : "=", mend);
            }
            clauses.add(new ClauseNode(keyword.text(), names, expression()));
        }
        tokens.leave(clauses.size());
        return clauses;
    }

    /** What a clause binds: {@code x}, {@code u, v} or {@code (u, v), w}. */
    private Node names(String mend) {
        Span start = tokens.peek().span();
        List<Node> names = tokens.commaSeparated(() -> {
            if (!tokens.accept("(")) {
                return tokens.name("a variable's name", mend);
            }
            Node inner = nested(() -> names(mend));
            tokens.expect(")", mend);
            return inner;
        });
        return names.size() == 1 ? names.get(0) : new Node.Tuple(names, tokens.since(start));
    }

    private Node negation() {
        Span start = tokens.peek().span();
        return tokens.accept("not") ? new Node.Unary("not", nested(this::negation), tokens.since(start)) : comparison();
    }

    private Node comparison() {
        List<Node> operands = new ArrayList<>(List.of(range()));
        List<Name> operators = new ArrayList<>();
        while (tokens.peek().isOneOf(COMPARISONS)
                || (tokens.at("not") && tokens.ahead(1).is("in"))) {
            tokens.countOperator();
            Token first = tokens.next();
            String operator = first.is("not") ? "not " + tokens.next().text() : first.text();
            operators.add(new Name(operator, tokens.since(first.span())));
            operands.add(range());
        }
        Node first = operands.get(0);
        return operators.isEmpty() ? first : new Node.Comparison(operands, operators, tokens.since(first.span()));
    }

    private Node range() {
        Node low = arithmetic(0);
        if (!tokens.accept("..")) {
            return low;
        }
        Optional<Node> high = startsOperand(tokens.peek()) ? Optional.of(arithmetic(0)) : Optional.empty();
        Optional<Node> step = tokens.accept("step") ? Optional.of(arithmetic(0)) : Optional.empty();
        return new Node.Range(low, high, step, tokens.since(low.span()));
    }

    private static boolean startsOperand(Token token) {
        return token.kind() == Token.Kind.SYMBOL
                ? token.isOneOf(OPENERS) || token.is("-") || token.is("+")
                : token.kind() != Token.Kind.END && !token.isOneOf(NEVER_OPERANDS);
    }

    private Node arithmetic(int level) {
        return level == ARITHMETIC.size() ? signed() : leftToRight(ARITHMETIC.get(level), () -> arithmetic(level + 1));
    }

    private Node leftToRight(Set<String> operators, Supplier<Node> operand) {
        Node left = operand.get();
        while (tokens.peek().isOneOf(operators)) {
            left = binary(left, operand);
        }
        return left;
    }

    private Node binary(Node left, Supplier<Node> right) {
        tokens.countOperator();
        Token operator = tokens.next();
        return new Node.Binary(
                new Name(operator.text(), operator.span()), left, right.get(), tokens.since(left.span()));
    }

    private Node signed() {
        Token sign = tokens.peek();
        if (tokens.accept("-") || tokens.accept("+")) {
            return new Node.Unary(sign.text(), nested(this::signed), tokens.since(sign.span()));
        }
        Node base = subscripted();
        if (tokens.at("^")) {
            throw tokens.peek().span().error("`^` reads two ways", "write `a ** b` for a power, or `xor(a, b)`");
        }
        if (tokens.at("/")) {
            throw tokens.peek()
                    .span()
                    .error(
                            "`/` reads two ways: there are no fractions",
                            "write `a // b` to round down, or `(a + b - 1) // b` to round up");
        }
        return tokens.at("**") ? binary(base, () -> nested(this::signed)) : base;
    }

    private Node subscripted() {
        Node node = primary();
        while (tokens.accept("[")) {
            tokens.countOperator();
            Optional<Node> from = tokens.at(":") ? Optional.empty() : Optional.of(nested(this::expression));
            boolean isSlice = tokens.accept(":");
            Optional<Node> to = !isSlice || tokens.at("]") || tokens.at(":")
                    ? Optional.empty()
                    : Optional.of(nested(this::expression));
            tokens.expect(
                    "]",
                    tokens.at(":")
                            ? "a slice has no step; use `reversed(a)` or a comprehension"
                            : tokens.at(",") ? "write `g[i][j]`" : "write `a[i]` or `a[i:j]`");
            Span span = tokens.since(node.span());
            node = isSlice ? new Node.Slice(node, from, to, span) : new Node.Index(node, from.orElseThrow(), span);
        }
        return node;
    }

    private Node primary() {
        if (!startsOperand(tokens.peek())) {
            throw tokens.unexpected(
                    "a value",
                    tokens.at("not")
                            ? "put brackets round it: `(not ...)`"
                            : "put a number, a name or a bracketed expression here");
        }
        Token token = tokens.next();
        if (token.kind() == Token.Kind.NUMBER) {
            return new Node.Literal(Value.of(Long.parseLong(token.text())), token.span());
        }
        if (token.kind() == Token.Kind.TEXT) {
            return new Node.Literal(Value.of(token.text()), token.span());
        }
        if (token.is("true") || token.is("false")) {
            return new Node.Literal(Value.of(token.is("true")), token.span());
        }
        if (token.isOneOf(OPENERS)) {
            return nested(() -> bracketed(token));
        }
        var name = new Name(token.text(), token.span());
        return tokens.accept("(")
                ? new Node.Call(name, nested(() -> upTo(")", this::argument)), tokens.since(name.span()))
                : name;
    }

    private Node bracketed(Token opener) {
        boolean isList = opener.is("[");
        List<Node> items = upTo(isList ? "]" : ")", this::generator);
        Span span = tokens.since(opener.span());
        if (items.size() == 1 && items.get(0) instanceof Node.Generator only && !only.isList() && isList) {
            return new Node.Generator(only.element(), only.clauses(), true, span);
        }
        if (isList) {
            return new Node.ListOf(items, span);
        }
        return items.size() == 1 ? new Node.Brackets(items.get(0), span) : new Node.Tuple(items, span);
    }

    private Node generator() {
        Node element = expression();
        List<ClauseNode> clauses = clauses();
        return clauses.isEmpty() ? element : new Node.Generator(element, clauses, false, tokens.since(element.span()));
    }

    private Node.Argument argument() {
        Optional<Name> name = Optional.empty();
        if (tokens.peek().kind() == Token.Kind.WORD && tokens.ahead(1).is("=")) {
            name = Optional.of(tokens.word("a name", ""));
            tokens.next();
        }
        Node value = generator();
        return new Node.Argument(name, value, tokens.accept("->") ? Optional.of(expression()) : Optional.empty());
    }

    /** Items up to a closing bracket, perhaps with a comma after the last. */
    <T> List<T> upTo(String closer, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        while (!tokens.at(closer)) {
            items.add(item.get());
            if (!tokens.accept(",")) {
                break;
            }
        }
        tokens.expect(closer, "close the bracket, or add a missing `,` or operator");
        return items;
    }

    private <T> T nested(Supplier<T> part) {
        tokens.enter();
        T parsed = part.get();
        tokens.leave(1);
        return parsed;
    }
}
