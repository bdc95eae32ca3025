package dev.umpire.rules.syntax;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Cuts text into tokens. What it cannot read becomes an error token, so that other statements can still be parsed. */
final class Lexer {
    private static final int TAB_WIDTH = 8;
    private static final List<String> PAIRS =
            List.of("->", "..", "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||");
    private static final String SINGLES = "+-*/%^&|<>=()[],:;!≤≥≠−×→";
    private static final Map<String, String> SPELLINGS = Map.ofEntries(
            Map.entry("&&", "and"),
            Map.entry("||", "or"),
            Map.entry("!", "not"),
            Map.entry("True", "true"),
            Map.entry("False", "false"),
            Map.entry("≤", "<="),
            Map.entry("≥", ">="),
            Map.entry("≠", "!="),
            Map.entry("−", "-"),
            Map.entry("×", "*"),
            Map.entry("→", "->"));
    static final String TRIPLE_QUOTE = "\"\"\"";

    private static final String DOUBLE_QUOTES = "\"“”";
    private static final String SINGLE_QUOTES = "'‘’";
    private static final char UNDECODABLE = '\uFFFD';

    private final Source source;
    private final String text;
    private final int end;
    private final List<Token> tokens = new ArrayList<>();
    private int start;
    private int at;
    private int indent;

    private Lexer(Source source, int from, int to) {
        this.source = source;
        text = source.text();
        at = from;
        end = to;
    }

    static List<Token> tokens(Source source, int from, int to) {
        var lexer = new Lexer(source, from, to);
        while (lexer.at < to) {
            lexer.next();
        }
        return lexer.tokens;
    }

    private void next() {
        start = at;
        int c = text.codePointAt(at);
        at += Character.charCount(c);
        if (c == '\n') {
            indent = 0;
        } else if (c == '#') {
            skipWhile(each -> each != '\n');
        } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
            indent = indent < 0 ? indent : c == '\t' ? (indent / TAB_WIDTH + 1) * TAB_WIDTH : indent + 1;
        } else if (c >= '0' && c <= '9') {
            number();
        } else if (c == '_' || Character.isUnicodeIdentifierStart(c)) {
            skipWhile(Lexer::isWordPart);
            String word = Normalizer.normalize(text.substring(start, at), Normalizer.Form.NFKC);
            add(Token.Kind.WORD, SPELLINGS.getOrDefault(word, word), "");
        } else if (text.startsWith(TRIPLE_QUOTE, start)) {
            pasted();
        } else if (DOUBLE_QUOTES.indexOf(c) >= 0 || SINGLE_QUOTES.indexOf(c) >= 0) {
            quoted(c);
        } else if (Character.getType(c) != Character.FORMAT && c != '\u001A') {
            symbol(c);
        }
    }

    private static boolean isWordPart(int c) {
        return Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    }

    private void number() {
        skipWhile(Lexer::isWordPart);
        if (at + 1 < end && text.charAt(at) == '.' && Character.isDigit(text.charAt(at + 1))) {
            at++;
            skipWhile(Lexer::isWordPart);
            add(Token.Kind.ERROR, "there are no fractions, only ints", "for a range, write two dots: `1..5`");
            return;
        }
        try {
            add(Token.Kind.NUMBER, Long.toString(valueOf(text.substring(start, at))), "");
        } catch (ArithmeticException e) {
            add(Token.Kind.ERROR, "this number does not fit in 64 bits", "for a range with no end, write `1..`");
        } catch (NumberFormatException e) {
            add(Token.Kind.ERROR, "this is not a number", "write a product with `*`, as in `2 * n`");
        }
    }

    private static long valueOf(String literal) {
        String digits = literal.replace("_", "").toLowerCase(Locale.ROOT);
        if (literal.endsWith("_") || literal.contains("__")) {
            throw new NumberFormatException();
        }
        if (digits.length() > 80) {
            throw new ArithmeticException();
        }
        int prefix = digits.length() > 2 && digits.charAt(0) == '0' ? "box".indexOf(digits.charAt(1)) : -1;
        if (prefix >= 0) {
            return new BigInteger(digits.substring(2), new int[] {2, 8, 16}[prefix]).longValueExact();
        }
        return new BigDecimal(digits).longValueExact();
    }

    private void pasted() {
        at = start + TRIPLE_QUOTE.length();
        int closing = text.indexOf(TRIPLE_QUOTE, at);
        if (closing < 0 || closing + TRIPLE_QUOTE.length() > end) {
            add(Token.Kind.ERROR, "this text has no closing quotes", "end it with " + TRIPLE_QUOTE);
            at = end;
        } else {
            at = closing + TRIPLE_QUOTE.length();
            add(Token.Kind.PASTED, "", "");
        }
    }

    private void quoted(int opener) {
        String family = DOUBLE_QUOTES.indexOf(opener) >= 0 ? DOUBLE_QUOTES : SINGLE_QUOTES;
        // A plain quote is closed by a plain one where the line has one, so that curly ones can stand inside.
        skipWhile(each -> each != '\n' && each != opener);
        if (opener != family.charAt(0) || at == end || text.charAt(at) == '\n') {
            at = start + 1;
            skipWhile(each -> each != '\n' && family.indexOf(each) < 0);
        }
        if (at == end || text.charAt(at) == '\n') {
            add(
                    Token.Kind.ERROR,
                    "this text has no closing quote",
                    "end it with " + family.charAt(0) + " on the same line");
            return;
        }
        String contents = text.substring(start + 1, at++).replace('\u00A0', ' ').replace('\u202F', ' ');
        if (contents.indexOf('\\') >= 0) {
            add(Token.Kind.ERROR, "a text cannot hold a backslash", "to put \" in a text, use single quotes round it");
        } else if (contents.indexOf(UNDECODABLE) >= 0) {
            undecodable();
        } else if (contents.chars().anyMatch(each -> Character.isISOControl(each) && each != '\t')) {
            add(Token.Kind.ERROR, "a text cannot hold a control character", "delete it");
        } else {
            add(Token.Kind.TEXT, contents, "");
        }
    }

    private void symbol(int c) {
        String pair = at < end ? text.substring(start, at + 1).replace('−', '-') : "";
        Optional<String> slip = Slips.ofPair(pair);
        if (slip.isPresent()) {
            at++;
            add(Token.Kind.ERROR, "there is no operator `" + pair + "`", slip.get());
        } else if (PAIRS.contains(pair) || SINGLES.indexOf(c) >= 0) {
            String symbol = PAIRS.contains(pair) ? pair : Character.toString(c);
            at = start + symbol.length();
            add(Token.Kind.SYMBOL, SPELLINGS.getOrDefault(symbol, symbol), "");
        } else if (c == UNDECODABLE) {
            undecodable();
        } else {
            String code = String.format(Locale.ROOT, "U+%04X", c);
            String shown = Character.isISOControl(c)
                    ? code
                    : "`" + Character.toString(c) + "`" + (c > 127 ? " (" + code + ")" : "");
            add(Token.Kind.ERROR, shown + " has no meaning here", Slips.ofCharacter(c));
        }
    }

    private void undecodable() {
        add(Token.Kind.ERROR, "this is not valid UTF-8", "save the file as UTF-8");
    }

    private void skipWhile(IntPredicate wanted) {
        while (at < end && wanted.test(text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
    }

    private void add(Token.Kind kind, String spelling, String mend) {
        tokens.add(new Token(kind, spelling, mend, new Span(source, start, at), indent));
        indent = -1;
    }
}
