package dev.umpire.rules.syntax;

import dev.umpire.rules.syntax.Node.Binding;
import dev.umpire.rules.syntax.Node.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses one statement. */
final class StatementParser {
    /** The words that start a statement, but that files of format 1 may also have at the start of a line as names. */
    static final Set<String> LATER_KEYWORDS = Set.of("query", "accept", "maximise", "minimise", "maximize", "minimize");

    static final Set<String> KEYWORDS = Stream.concat(
                    LATER_KEYWORDS.stream(),
                    Stream.of(
                            "game", "players", "input", "require", "state", "answer", "layout", "sample", "def", "move",
                            "win", "lose", "draw", "winner", "payoff", "misere", "normal", "reading", "claim", "upto"))
            .collect(Collectors.toUnmodifiableSet());

    private static final String INDENT = "to continue the line above, indent this one";

    private final Tokens tokens;
    private final ExpressionParser parser;
    private final Function<List<Token>, List<Statement>> blockParser;
    private final Span keyword;

    StatementParser(List<Token> statement, Function<List<Token>, List<Statement>> blockParser) {
        this.blockParser = blockParser;
        tokens = new Tokens(statement);
        parser = new ExpressionParser(tokens);
        keyword = statement.get(0).span();
    }

    /** One statement, or one for each variable or cap that it lists. */
    List<Statement> statements() {
        String word = tokens.word("a statement", tokens.at("//") ? "a comment starts with `#`" : INDENT)
                .text();
        List<Statement> statements = switch (word) {
            case "input", "state" -> tokens.commaSeparated(() -> declaration(word));
            case "query" -> query();
            case "upto" -> tokens.commaSeparated(this::cap);
            default -> List.of(single(word));
        };
        expectEnd();
        return statements;
    }

    /** The caps of an {@code upto} without its keyword. */
    List<Statement> caps() {
        List<Statement> caps = tokens.commaSeparated(this::cap);
        expectEnd();
        return caps;
    }

    /** {@code name = value}, several times over. */
    List<Binding> settings() {
        List<Binding> settings = bindings("write `n=4`");
        expectEnd();
        return settings;
    }

    private void expectEnd() {
        if (tokens.peek().kind() != Token.Kind.END) {
            throw tokens.unexpected(Tokens.END, Slips.afterStatement(keyword.text(), tokens.peek()));
        }
    }

    private Statement single(String word) {
        return switch (word) {
            case "game" -> new Statement.Title(text("write `game \"Title\"`"), keyword);
            case "players" -> players();
            case "require" -> new Statement.Require(parser.expression(), keyword);
            case "answer" -> new Statement.Answer(parser.expression(), keyword);
            case "layout" -> layout();
            case "sample" -> sample();
            case "def" -> definition();
            case "move" -> move();
            case "win", "lose", "draw" -> ending(word, Optional.empty());
            case "winner", "payoff" -> ending(word, Optional.of(parser.expression()));
            case "maximise", "maximize", "minimise", "minimize" ->
                new Statement.Aim(
                        word.startsWith("max"),
                        parser.expression(),
                        tokens.accept("if") ? Optional.of(parser.expression()) : Optional.empty(),
                        keyword);
            case "accept" -> new Statement.Accept(tokens.commaSeparated(parser::expression), parser.clauses(), keyword);
            case "misere", "normal" -> new Statement.WhenStuck(word.equals("misere"), keyword);
            case "reading" -> reading();
            case "claim" -> claim();
            default -> throw keyword.error("there is no statement `" + word + "`", mendForUnknown(word));
        };
    }

    private String mendForUnknown(String word) {
        if (tokens.ahead(0).is("=") || word.equals("const")) {
            return "write `state x = 0` for a variable, or `def f() = 5` for a constant";
        }
        return Token.RESERVED.contains(word)
                        && !(word.equals("wins") && tokens.ahead(0).is("if"))
                ? INDENT
                : Spelling.suggest(
                        word,
                        KEYWORDS.stream().filter(each -> !each.endsWith("ize")).toList(),
                        "the statements are");
    }

    private String text(String mend) {
        return tokens.text().orElseThrow(() -> tokens.unexpected("a text in quotes", mend));
    }

    private Statement players() {
        String mend = "write `players Alice, Bob`";
        Name first = tokens.name("a player's name", mend);
        tokens.expect(",", mend);
        return new Statement.Players(first, tokens.name("a player's name", mend), keyword);
    }

    private Statement declaration(String word) {
        boolean isState = word.equals("state");
        String mend = isState ? "write `state x = 0`" : "write `" + word + " n in 1..10**9`";
        Name name = tokens.name("a variable's name", mend);
        tokens.expect(isState ? "=" : "in", mend);
        return new Statement.Declare(word, name, parser.expression(), keyword);
    }

    private List<Statement> query() {
        List<Statement> statements = tokens.commaSeparated(() -> declaration("query"));
        tokens.expect(
                "times",
                "say how many queries a case holds, after a range with an end: `query l in 1..n times 1..10**5`");
        statements.add(new Statement.Times(parser.expression(), keyword));
        return statements;
    }

    private Statement cap() {
        String mend = "a cap is written `n = 12` or `len(a) = 4`";
        Name name = tokens.name("a variable's name", mend);
        boolean ofLength = name.text().equals("len") && tokens.accept("(");
        if (ofLength) {
            name = tokens.name("a variable's name", mend);
            tokens.expect(")", mend);
        }
        tokens.expect("=", mend);
        return new Statement.CapOf(name, ofLength, parser.expression(), keyword);
    }

    private Statement layout() {
        String framing = tokens.at("cases") || tokens.at("eof") || tokens.at("until")
                ? tokens.next().text()
                : "";
        String lastLine = framing.equals("until") ? text("write `layout until \"0 0\": a, b`") : "";
        Optional<Node> count = Optional.empty();
        List<Node> totals = new ArrayList<>();
        while (!framing.isEmpty() && tokens.accept(",")) {
            String mend = "write `layout cases, count in 1..10**4, total n <= 2 * 10**5: n; a`";
            if (count.isEmpty() && tokens.accept("count")) {
                tokens.expect("in", mend);
                count = Optional.of(parser.expression());
            } else {
                tokens.expect("total", mend);
                totals.add(parser.expression());
            }
        }
        tokens.expect(":", "write `layout:`, `layout cases:`, `layout eof:` or `layout until \"0 0\":`");
        List<Statement.LayoutLine> lines = new ArrayList<>();
        do {
            lines.add(new Statement.LayoutLine(tokens.commaSeparated(parser::expression), parser.clauses()));
        } while (tokens.accept(";"));
        return new Statement.LayoutOf(framing, lastLine, count, totals, lines, keyword);
    }

    private Statement sample() {
        Optional<Span> input = tokens.pasted();
        if (input.isPresent()) {
            String mend = "write `sample \"\"\"INPUT\"\"\": \"\"\"OUTPUT\"\"\"`";
            tokens.expect(":", mend);
            Span output = tokens.pasted().orElseThrow(() -> tokens.unexpected("the output in triple quotes", mend));
            return new Statement.PastedSample(input.get(), output, keyword);
        }
        String mend = "write `sample n = 2, k = 3: Alice`";
        List<Binding> inputs = bindings(mend);
        tokens.expect(":", mend);
        return new Statement.SampleOf(inputs, parser.expression(), keyword);
    }

    private List<Binding> bindings(String mend) {
        return tokens.commaSeparated(() -> {
            Name name = tokens.word("a variable's name", mend);
            tokens.expect("=", mend);
            return new Binding(name, parser.expression());
        });
    }

    private Statement definition() {
        String mend = "write `def f(a: list, k) = ...`";
        Name name = tokens.name("a def's name", mend);
        tokens.expect(
                "(",
                tokens.at("=") ? "a constant is a def with no parameters: `def " + name.text() + "() = ...`" : mend);
        List<Binding> parameters = parser.upTo(")", () -> {
            Name parameter = tokens.name("a parameter's name", mend);
            return new Binding(parameter, tokens.accept(":") ? parser.expression() : new Name("int", parameter.span()));
        });
        tokens.expect("=", mend);
        return new Statement.Define(name, parameters, parser.expression(), keyword);
    }

    private Statement move() {
        Optional<Name> name = Optional.empty();
        if (tokens.at(":")) {
            throw tokens.peek()
                    .span()
                    .error("only a move with a name has a colon", "delete it, or write `move take: n -> n - 1`");
        }
        if (tokens.ahead(1).is(":")) {
            name = Optional.of(tokens.word("the move's name", "write `move take: n -> n - 1 if n > 0`"));
            tokens.next();
        }
        List<Node> targets = tokens.commaSeparated(parser::expression);
        if (tokens.at("=")) {
            throw tokens.peek().span().error("a move is written with an arrow", "write `->`");
        }
        tokens.expect("->", "write `move n -> n - t for t in 1..min(n, 3)`");
        List<Node> values = tokens.commaSeparated(parser::expression);
        Optional<Node> gain = tokens.accept("gain") ? Optional.of(parser.expression()) : Optional.empty();
        return new Statement.MoveOf(
                name, targets, values, gain, tokens.accept("again"), parser.clauses(), tokens.since(keyword));
    }

    private Statement ending(String word, Optional<Node> value) {
        tokens.expect("if", "an ending says when it applies, as in `lose if n == 0`");
        return new Statement.EndingOf(word, value, parser.expression(), keyword);
    }

    private Statement reading() {
        String mend = "write `reading NAME \"words\":`, and its rules indented below";
        Name name = tokens.word("the reading's name", mend);
        String words = tokens.text().orElse("");
        tokens.expect(":", mend);
        if (tokens.ahead(0).kind() == Token.Kind.END) {
            throw name.span().error("this reading has no rules", "indent its rules below it");
        }
        return new Statement.ReadingOf(name, words, blockParser.apply(tokens.rest()), keyword);
    }

    private Statement claim() {
        String mend = "write `claim NAME \"words\": CONDITION`";
        Name name = tokens.word("the claim's name", mend);
        String words = tokens.text().orElse("");
        String expected = "";
        if (tokens.accept("expect")) {
            if (!tokens.at("proved") && !tokens.at("refuted")) {
                throw tokens.unexpected("`proved` or `refuted`", "without `expect`, a claim is expected to hold");
            }
            expected = tokens.next().text();
        }
        List<Binding> at = expected.equals("refuted") && tokens.accept("at") ? bindings("write `at n = 4`") : List.of();
        tokens.expect(":", mend);
        Node condition = parser.expression();
        List<Node.ClauseNode> clauses = parser.clauses();
        return new Statement.ClaimOf(
                name, words, expected, at, condition, clauses, tokens.since(condition.span()), keyword);
    }
}
