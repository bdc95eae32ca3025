package dev.umpire.judge;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;

/** Compares a program's output with the answers. Both are held one char a byte, so that any output can be read. */
public enum Comparison {
    /** The same words, whatever their ASCII case and the space between them. */
    TOKENS,
    /** The same bytes, with one line for each answer. */
    EXACT;

    /**
     * The index of the first answer that the output does not give; the last, if more output follows them all.
     *
     * @return empty if the output is right
     */
    public OptionalInt firstWrong(List<String> answers, String output) {
        int at = 0;
        for (int i = 0; i < answers.size(); i++) {
            String answer = new String(answers.get(i).getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
            at = this == EXACT ? afterLine(answer, output, at) : afterTokens(answer, output, at);
            if (at < 0) {
                return OptionalInt.of(i);
            }
        }
        int end = this == EXACT ? at : skipSpace(output, at);
        return end == output.length() ? OptionalInt.empty() : OptionalInt.of(answers.size() - 1);
    }

    private static int afterLine(String answer, String output, int from) {
        return output.startsWith(answer + "\n", from) ? from + answer.length() + 1 : -1;
    }

    private static int afterTokens(String answer, String output, int from) {
        int at = from;
        for (int i = skipSpace(answer, 0); i < answer.length(); i = skipSpace(answer, i)) {
            at = skipSpace(output, at);
            for (; !endsToken(answer, i); i++, at++) {
                if (at == output.length() || lower(output.charAt(at)) != lower(answer.charAt(i))) {
                    return -1;
                }
            }
            if (!endsToken(output, at)) {
                return -1;
            }
        }
        return at;
    }

    private static int skipSpace(String text, int from) {
        int at = from;
        while (at < text.length() && endsToken(text, at)) {
            at++;
        }
        return at;
    }

    private static boolean endsToken(String text, int at) {
        return at == text.length() || text.charAt(at) == ' ' || (text.charAt(at) >= '\t' && text.charAt(at) <= '\r');
    }

    private static int lower(char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    }
}
