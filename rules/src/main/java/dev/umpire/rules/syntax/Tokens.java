package dev.umpire.rules.syntax;

import dev.umpire.rules.InvalidGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A cursor over the tokens of one statement. */
final class Tokens {
    /** How deep brackets, operators and clauses may nest. */
    private static final int DEEPEST = 200;

    /** How many operators one statement may hold. */
    private static final int MOST_OPERATORS = 2000;

    static final String END = "the end of the statement";

    private static final Set<String> AFTER_A_VALUE = Set.of(END, "`)`", "`]`", "`else`");

    private final List<Token> tokens;
    private final Token end;
    private int at;
    private int depth;
    private int operators;

    /** There is at least one token. */
    Tokens(List<Token> tokens) {
        this.tokens = tokens;
        Span last = tokens.get(tokens.size() - 1).span();
        end = new Token(Token.Kind.END, "", "", new Span(last.source(), last.end(), last.end()), -1);
    }

    Token peek() {
        Token token = ahead(0);
        if (token.kind() == Token.Kind.ERROR) {
            throw token.span().error(token.text(), token.mend());
        }
        return token;
    }

    Token ahead(int distance) {
        return at + distance < tokens.size() ? tokens.get(at + distance) : end;
    }

    Token next() {
        Token token = peek();
        at++;
        return token;
    }

    /** Takes all that is left. */
    List<Token> rest() {
        List<Token> rest = tokens.subList(at, tokens.size());
        at = tokens.size();
        return rest;
    }

    /** From a span to the last token taken. */
    Span since(Span start) {
        return start.to(tokens.get(at - 1).span());
    }

    boolean at(String spelling) {
        return peek().is(spelling);
    }

    boolean accept(String spelling) {
        boolean found = at(spelling);
        at += found ? 1 : 0;
        return found;
    }

    void expect(String spelling, String mend) {
        if (!accept(spelling)) {
            throw unexpected("`" + spelling + "`", mend);
        }
    }

    /** Any word, reserved or not. */
    Node.Name word(String what, String mend) {
        if (peek().kind() != Token.Kind.WORD) {
            throw unexpected(what, mend);
        }
        Token word = next();
        return new Node.Name(word.text(), word.span());
    }

    /** A word that may name a variable, a player or a def. */
    Node.Name name(String what, String mend) {
        Node.Name name = word(what, mend);
        if (Token.RESERVED.contains(name.text())) {
            throw name.span()
                    .error("`" + name.text() + "` is a reserved word, so it cannot be " + what, "choose another name");
        }
        return name;
    }

    /** Takes a text if one is next. */
    Optional<String> text() {
        return peek().kind() == Token.Kind.TEXT ? Optional.of(next().text()) : Optional.empty();
    }

    /** Takes a text in triple quotes if one is next, and gives what is between them. */
    Optional<Span> pasted() {
        int quotes = Lexer.TRIPLE_QUOTE.length();
        return Optional.of(peek())
                .filter(token -> token.kind() == Token.Kind.PASTED)
                .map(token -> next().span())
                .map(span -> new Span(span.source(), span.start() + quotes, span.end() - quotes));
    }

    /** One or more items with commas between them. */
    <T> List<T> commaSeparated(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        do {
            items.add(item.get());
        } while (accept(","));
        return items;
    }

    /** Goes a level deeper, until {@link #leave}. */
    void enter() {
        if (++depth > DEEPEST) {
            throw peek().span()
                    .error("this is nested deeper than the limit of " + DEEPEST, "move a part of it into a `def`");
        }
    }

    void leave(int levels) {
        depth -= levels;
    }

    void countOperator() {
        if (++operators > MOST_OPERATORS) {
            throw peek().span()
                    .error(
                            "this statement has more operators than the limit of " + MOST_OPERATORS,
                            "use a list, or move a part of it into a `def`");
        }
    }

    /** The error for the next token, with a better mend than the caller's where the slip is a common one. */
    InvalidGame unexpected(String expected, String mend) {
        Token token = peek();
        if (token.is("=") && AFTER_A_VALUE.contains(expected)) {
            return token.span().error("`=` gives a name a value; it does not compare", "write `==`");
        }
        String found = token.kind() == Token.Kind.END ? END : token.span().quoted();
        String better = mend;
        if (token.indent() >= 0 && at > 0 && token.isOneOf(StatementParser.KEYWORDS)) {
            better = "this line is indented deeper than the statement above, so it continues it; line the two up";
        } else if (token.kind() == Token.Kind.WORD) {
            better = Slips.ofWord(token.text()).orElse(mend);
        }
        return token.span().error("expected " + expected + ", but found " + found, better);
    }
}
