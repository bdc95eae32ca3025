package dev.umpire.verifier.solve;

import dev.umpire.rules.layout.MalformedInputException;
import java.io.IOException;
import java.io.Reader;

/** The whole numbers of a judge's input, separated by any white space, with the line and case of each. */
final class Numbers {
    private static final int END = -1;
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    /** No number in range is this long, so reading stops here even if the token never ends. */
    private static final int LONGEST_TOKEN = 32;

    private final Reader reader;
    private final char[] buffer = new char[1 << 14];
    private int filled;
    private int at;

    private final char[] token = new char[LONGEST_TOKEN];
    private int length;
    private long tokenLine = 1;
    private long line = 1;

    /** The first character that is not yet used. */
    private int ahead = ' ';

    private int currentCase;
    private int cases;
    private String hint = "";

    Numbers(Reader reader) {
        this.reader = reader;
    }

    /** Errors from here on are in this case, counted from 1. */
    void startCase(int number, int announced) {
        currentCase = number;
        cases = announced;
    }

    /** Notes an oddity that is harmless in itself, but is the likely cause of any error that follows. */
    void suspect(String oddity) {
        if (hint.isEmpty()) {
            hint = " (" + oddity + ")";
        }
    }

    /** The line of the last number. */
    long line() {
        return tokenLine;
    }

    /** Whether the last number was the last on its line. */
    boolean endsLine() throws IOException {
        skipSpace();
        return ahead == END || line > tokenLine;
    }

    /** The next number, which must lie in 1..most. */
    int next(String what, int most) throws IOException {
        if (!readToken()) {
            throw error(what + " is missing: the input ends here");
        }
        long value = 0;
        int first = length > 1 && (token[0] == '-' || token[0] == '+') ? 1 : 0;
        for (int i = first; i < length; i++) {
            if (token[i] < '0' || token[i] > '9') {
                throw error(what + " must be a whole number in plain digits, not " + shownToken());
            }
            value = Math.min(10 * value + token[i] - '0', most + 1L);
        }
        if (value < 1 || value > most || token[0] == '-' || length == LONGEST_TOKEN) {
            throw error(what + " must be in 1.." + most + ", not " + shownToken());
        }
        return (int) value;
    }

    void expectEnd() throws IOException {
        if (readToken()) {
            throw error("the input should end with this case, but goes on with " + shownToken());
        }
    }

    MalformedInputException error(String cause) {
        String place = currentCase == 0 ? "" : "case " + currentCase + " of " + cases + ": ";
        return new MalformedInputException(tokenLine, place + cause + hint);
    }

    private boolean readToken() throws IOException {
        skipSpace();
        if (ahead == END) {
            return false;
        }
        tokenLine = line;
        length = 0;
        while (ahead != END && !isSpace(ahead) && length < LONGEST_TOKEN) {
            token[length++] = (char) ahead;
            ahead = read();
        }
        return true;
    }

    private void skipSpace() throws IOException {
        while (ahead != END && isSpace(ahead)) {
            int last = ahead;
            ahead = read();
            if (last == '\n' || (last == '\r' && ahead != '\n')) {
                line++;
            }
        }
    }

    private static boolean isSpace(int c) {
        return (c < '0' || c > '9') && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK);
    }

    private int read() throws IOException {
        if (at == filled) {
            at = 0;
            filled = Math.max(0, reader.read(buffer));
            if (filled == 0) {
                return END;
            }
        }
        return buffer[at++];
    }

    private String shownToken() {
        String text = new String(token, 0, length);
        if (text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0) {
            return "bytes that are not UTF-8 text; save the input as UTF-8";
        }
        return '"' + text.replaceAll("\\p{C}", "?") + (length == LONGEST_TOKEN ? "...\"" : "\"");
    }
}
