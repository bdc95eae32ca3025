package dev.umpire.rules.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The words of a judge's text. As in a contestant's program, any white space parts them. Line ends matter only where a
 * length is not given, and to explain an error.
 */
final class InputTokens {
    private static final int LONGEST_SHOWN = 32;

    private final String text;
    private int at;
    private int line = 1;
    private int wordStart;
    private int wordLine = 1;

    /** Whether the layout's current line has taken no word yet. */
    private boolean isFresh = true;

    /** How the text's lines first strayed from the layout's. That is harmless, but the likely cause of a later error. */
    private String hint = "";

    InputTokens(String text) {
        this.text = text;
    }

    static List<String> wordsOf(String text) {
        List<String> words = new ArrayList<>();
        for (var tokens = new InputTokens(text); !tokens.atEnd(); ) {
            words.add(tokens.word(""));
        }
        return words;
    }

    int size() {
        return text.length();
    }

    /** How many characters have been taken. */
    int position() {
        return at;
    }

    /** The line of the last word, from 1. */
    int line() {
        return wordLine;
    }

    /** The line of the next word, or of the last if there is none. */
    int nextLine() {
        int next = line;
        for (int i = at; i < text.length(); i++) {
            if (!isSpace(text.charAt(i))) {
                return next;
            }
            next += breaksLine(i) ? 1 : 0;
        }
        return wordLine;
    }

    /** Does work whose errors are to name an earlier line. */
    boolean atLine(int earlier, BooleanSupplier work) {
        int last = wordLine;
        wordLine = earlier;
        boolean result = work.getAsBoolean();
        wordLine = last;
        return result;
    }

    boolean atEnd() {
        int next = at;
        while (next < text.length() && isSpace(text.charAt(next))) {
            next++;
        }
        return next == text.length();
    }

    /** Whether the layout's current line has another word. Blank lines are skipped unless one could be that line. */
    boolean lineGoesOn(boolean mayBeBlank) {
        return (isFresh && !mayBeBlank) ? !atEnd() : !isLineEnd(afterBlanks());
    }

    /** Ends one of the layout's lines, and with it the text's if no word is left there. */
    void endLine() {
        int next = afterBlanks();
        if (isLineEnd(next)) {
            at = next;
            if (at < text.length()) {
                at += text.startsWith("\r\n", at) ? 2 : 1;
                line++;
            }
        } else if (!isFresh) {
            suspect("more");
        }
        isFresh = true;
    }

    /** Takes the next line that is not blank if it has just these words. */
    boolean acceptLine(String words) {
        var ahead = new InputTokens(text);
        ahead.at = at;
        List<String> wanted = wordsOf(words);
        if (!wanted.stream()
                        .allMatch(word ->
                                ahead.lineGoesOn(false) && ahead.word("").equals(word))
                || ahead.lineGoesOn(false)) {
            return false;
        }
        wanted.forEach(this::word);
        endLine();
        return true;
    }

    /** The next word. An error calls it by this name. */
    String word(String name) {
        advance(name);
        return text.substring(wordStart, at);
    }

    /** What is left of the line, for a text that may hold spaces. */
    String restOfLine() {
        wordStart = !isFresh && !isLineEnd(at) ? at + 1 : at == 0 && text.startsWith("\uFEFF") ? 1 : at;
        wordLine = line;
        isFresh = false;
        while (!isLineEnd(at)) {
            at++;
        }
        return text.substring(wordStart, at);
    }

    long number(String name) {
        advance(name);
        char sign = text.charAt(wordStart);
        boolean isNegative = sign == '-' || sign == '−';
        int first = (isNegative || sign == '+') && at - wordStart > 1 ? wordStart + 1 : wordStart;
        long number = 0;
        try {
            for (int i = first; i < at; i++) {
                int digit = text.charAt(i) - '0';
                if (digit < 0 || digit > 9) {
                    throw error(name + " needs a whole number in plain digits, not " + shown());
                }
                number = Math.addExact(Math.multiplyExact(number, 10L), isNegative ? -digit : digit);
            }
        } catch (ArithmeticException e) {
            throw error(name + " needs a number that fits in 64 bits, not " + shown());
        }
        return number;
    }

    /** The last word, for a message. */
    String shown() {
        String word = text.substring(wordStart, Math.min(at, wordStart + LONGEST_SHOWN));
        if (word.indexOf('\uFFFD') >= 0 || word.indexOf('\0') >= 0) {
            return "bytes that are not UTF-8 text; save the input as UTF-8";
        }
        return '"' + word.replaceAll("\\p{C}", "?") + (word.length() < at - wordStart ? "...\"" : "\"");
    }

    /** An error at the last word. */
    MalformedInputException error(String cause) {
        return error(wordLine, cause);
    }

    MalformedInputException error(int where, String cause) {
        return new MalformedInputException(where, cause + hint);
    }

    private void advance(String name) {
        int lineBefore = line;
        for (; at < text.length() && isSpace(text.charAt(at)); at++) {
            line += breaksLine(at) ? 1 : 0;
        }
        if (at == text.length()) {
            throw error("the input ends too early, at " + name);
        }
        if (!isFresh && line > lineBefore) {
            suspect("less");
        }
        isFresh = false;
        wordStart = at;
        wordLine = line;
        while (at < text.length() && !isSpace(text.charAt(at))) {
            at++;
        }
    }

    private void suspect(String amount) {
        if (hint.isEmpty()) {
            hint = " (line " + wordLine + " holds " + amount + " than the layout puts there)";
        }
    }

    private int afterBlanks() {
        int next = at;
        while (!isLineEnd(next) && isSpace(text.charAt(next))) {
            next++;
        }
        return next;
    }

    private boolean breaksLine(int index) {
        return text.charAt(index) == '\n' || (text.charAt(index) == '\r' && !text.startsWith("\n", index + 1));
    }

    private boolean isLineEnd(int index) {
        return index == text.length() || text.charAt(index) == '\n' || text.charAt(index) == '\r';
    }

    /** White space, the no-break space of web pages, a byte order mark, or the end mark of old Windows tools. */
    private static boolean isSpace(char c) {
        return (c <= ' ' || c > '~')
                && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u001A');
    }
}
