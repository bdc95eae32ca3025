package dev.umpire.judge;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Compares a program's output with the answers. Both are held one char a byte, so that any output can be read. */
public enum Comparison {
    /** The same words, whatever their ASCII case and the space between them. */
    TOKENS,
    /** The same bytes, with one line for each answer. */
    EXACT;

    /**
     * The index of the first answer that the output does not give; the last, if more output follows them all.
     *
     * @param answers for each, all the outputs that are right
     * @return empty if the output is right
     */
    OptionalInt firstWrong(List<List<String>> answers, String output) {
        // One right output may be the start of another, so an answer may end in several places.
        Set<Integer> ends = Set.of(0);
        for (int i = 0; i < answers.size(); i++) {
            Set<Integer> next = new HashSet<>();
            for (String right : answers.get(i)) {
                String answer = new String(right.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
                ends.forEach(at ->
                        next.add(this == EXACT ? afterLine(answer, output, at) : afterTokens(answer, output, at)));
            }
            next.remove(-1);
            if (next.isEmpty()) {
                return OptionalInt.of(i);
            }
            ends = next;
        }
        boolean isAll = ends.stream().anyMatch(at -> (this == EXACT ? at : skipSpace(output, at)) == output.length());
        return isAll ? OptionalInt.empty() : OptionalInt.of(answers.size() - 1);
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
