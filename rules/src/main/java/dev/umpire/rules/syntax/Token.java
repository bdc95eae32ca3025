package dev.umpire.rules.syntax;

import java.util.Set;

/**
 * One word, number, text or symbol.
 *
 * @param text a word or symbol in its plain spelling, a number in decimal, a text's contents, or an error's cause
 * @param mend for an error, what would put it right
 * @param indent the width of the white space before it if it is the first on its line, and otherwise -1
 */
record Token(Kind kind, String text, String mend, Span span, int indent) {
    /** The words that are never names. */
    static final Set<String> RESERVED = Set.of(
            "if", "else", "for", "in", "let", "and", "or", "not", "step", "gain", "true", "false", "turn", "draw",
            "winner", "wins", "score", "grundy", "answer");

    enum Kind {
        WORD,
        NUMBER,
        TEXT,
        /** A text between triple quotes, which may span lines. */
        PASTED,
        SYMBOL,
        ERROR,
        END
    }

    /** Whether this is the given word or symbol. */
    boolean is(String spelling) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(spelling);
    }

    boolean isOneOf(Set<String> spellings) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && spellings.contains(text);
    }
}
