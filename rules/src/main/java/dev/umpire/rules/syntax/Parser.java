package dev.umpire.rules.syntax;

import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Parses a file. An error ends its own statement and no other, so one run reports several. */
public final class Parser {
    /** How many statements a file may hold. */
    private static final int MOST_STATEMENTS = 2000;

    /** After this many errors, the rest of a file is not looked at. */
    public static final int MOST_ERRORS = 20;

    private final List<Diagnostic> errors = new ArrayList<>();
    private int count;

    private Parser() {}

    /** The statements of a file, where one that has an error is {@link Statement.Broken}. */
    public record Parsed(List<Statement> statements, List<Diagnostic> errors) {}

    public static Parsed parse(Source source) {
        var parser = new Parser();
        return new Parsed(parser.block(Lexer.tokens(source, 0, source.text().length()), false), parser.errors);
    }

    /** Caps written as on a command line: {@code n=14, len(a)=3}. */
    public static List<Statement> caps(Source source) {
        return fragment(source).caps();
    }

    /** The text of each of several caps. */
    public static List<String> separateCaps(Source source) {
        return caps(source).stream()
                .map(Statement.CapOf.class::cast)
                .map(cap -> (cap.ofLength()
                                ? "len(" + cap.name().text() + ")"
                                : cap.name().text()) + "=" + cap.value().span().text())
                .toList();
    }

    /** Values written as on a command line: {@code n=4, a=[1,2]}. */
    public static List<Node.Binding> settings(Source source) {
        return fragment(source).settings();
    }

    private static StatementParser fragment(Source source) {
        List<Token> tokens = Lexer.tokens(source, 0, source.text().length());
        if (tokens.isEmpty()) {
            throw new Span(source, 0, 0).error("expected a name and a value, but found nothing", "write `n=4`");
        }
        return new StatementParser(tokens, block -> List.of());
    }

    private List<Statement> block(List<Token> tokens, boolean inReading) {
        List<Statement> statements = new ArrayList<>();
        for (int start = 0; start < tokens.size(); ) {
            int end = start + 1;
            int unindented = -1;
            while (end < tokens.size()) {
                if (!continues(tokens.get(start), tokens.get(end - 1), tokens.get(end))) {
                    if (!lacksIndentation(tokens.get(start), tokens.get(end - 1), tokens.get(end))) {
                        break;
                    }
                    unindented = unindented < 0 ? end : unindented;
                }
                end++;
            }
            if (++count > MOST_STATEMENTS) {
                errors.addAll(tokens.get(start)
                        .span()
                        .error("the file has more statements than the limit of " + MOST_STATEMENTS)
                        .diagnostics());
            }
            if (count > MOST_STATEMENTS || errors.size() >= MOST_ERRORS) {
                throw new InvalidGame(errors);
            }
            if (unindented >= 0) {
                statements.add(broken(
                        tokens.subList(start, end),
                        tokens.get(unindented)
                                .span()
                                .error(
                                        "the statement above is unfinished, and this line does not continue it",
                                        "indent it deeper than the line on which that statement starts")));
            } else {
                statements.addAll(statement(tokens.subList(start, end), inReading));
            }
            start = end;
        }
        return statements;
    }

    private static boolean continues(Token first, Token last, Token token) {
        boolean isName = token.isOneOf(StatementParser.LATER_KEYWORDS)
                && (awaitsMore(last) || (last.equals(first) && !first.is("misere") && !first.is("normal")));
        boolean deeper = first.indent() >= 0
                ? token.indent() > first.indent()
                : isName || !token.isOneOf(StatementParser.KEYWORDS);
        return token.indent() < 0 || deeper || token.is(")") || token.is("]");
    }

    /** Whether no statement can end with this token. */
    private static boolean awaitsMore(Token last) {
        return last.kind() == Token.Kind.SYMBOL
                ? !last.isOneOf(Set.of(")", "]", "..", ";"))
                : last.isOneOf(ExpressionParser.NEVER_OPERANDS);
    }

    /** Whether a line that starts a statement is plainly the rest of the one before. */
    private static boolean lacksIndentation(Token first, Token last, Token next) {
        return awaitsMore(last)
                && (!next.isOneOf(StatementParser.KEYWORDS) || (first.is("claim") && next.is("winner")));
    }

    private List<Statement> statement(List<Token> tokens, boolean inReading) {
        Token first = tokens.get(0);
        try {
            if (inReading && first.is("reading")) {
                throw first.span().error("a reading cannot hold another", "line it up with the reading above");
            }
            return new StatementParser(tokens, body -> block(body, true)).statements();
        } catch (InvalidGame e) {
            return List.of(broken(tokens, e));
        }
    }

    private Statement broken(List<Token> tokens, InvalidGame failure) {
        Token first = tokens.get(0);
        failure.diagnostics().stream().filter(error -> !errors.contains(error)).forEach(errors::add);
        boolean mayDeclare = !first.isOneOf(Set.of(
                "move",
                "claim",
                "sample",
                "upto",
                "layout",
                "game",
                "win",
                "lose",
                "draw",
                "winner",
                "payoff",
                "require",
                "answer",
                "accept",
                "maximise",
                "minimise",
                "maximize",
                "minimize"));
        Set<String> words = tokens.stream()
                .filter(token -> token.kind() == Token.Kind.WORD && (mayDeclare || token.equals(first)))
                .map(Token::text)
                .collect(Collectors.toSet());
        return new Statement.Broken(words, first.span());
    }
}
