package dev.umpire.rules.layout;

import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A judge's output, to be cut into one answer for each case or query. Each answer is given as words with spaces between. */
public final class OfficialOutput {
    private final List<String> words = new ArrayList<>();

    /** Bit i is set if a line ends after i words. */
    private final BitSet lineEnds = new BitSet();

    private int at;
    private boolean isAstray;

    public OfficialOutput(String text) {
        text.lines().forEach(line -> {
            words.addAll(InputTokens.wordsOf(line));
            lineEnds.set(words.size());
        });
    }

    /**
     * Cuts an output without solving anything. That can be done if there is one answer, if the answer's type fixes its
     * number of words and the count agrees, or if each answer has a line to itself.
     */
    static Optional<List<String>> cut(Rules rules, String text, int answers) {
        var output = new OfficialOutput(text);
        if (answers == 1) {
            return Optional.of(List.of(output.rest()));
        }
        int width = rules.answer().type().width();
        if (width != ValueType.VARIES && output.words.size() == (long) width * answers) {
            return Optional.of(IntStream.range(0, answers)
                    .mapToObj(i -> output.take(width))
                    .toList());
        }
        List<String> lines = text.lines()
                .map(line -> String.join(" ", InputTokens.wordsOf(line)))
                .filter(line -> !line.isEmpty())
                .toList();
        return Optional.of(lines).filter(each -> each.size() == answers);
    }

    /**
     * Takes the longest of these right outputs that comes next, and by preference one that ends a line. If none does, it
     * takes whole lines that are as long as the first, and is {@link #isAstray astray}.
     */
    public String next(List<String> rightOutputs) {
        Optional<Integer> match = rightOutputs.stream()
                .map(InputTokens::wordsOf)
                .filter(right -> at + right.size() <= words.size()
                        && words.subList(at, at + right.size()).equals(right))
                .map(List::size)
                .max(Comparator.<Integer, Boolean>comparing(size -> lineEnds.get(at + size))
                        .thenComparing(size -> size));
        isAstray = match.isEmpty();
        if (!isAstray) {
            return take(match.get());
        }
        int shown = Math.max(1, InputTokens.wordsOf(rightOutputs.get(0)).size());
        int end = lineEnds.nextSetBit(at + shown);
        return end < 0 ? rest() : take(end - at);
    }

    /** Whether the last answer taken was not a right one, so that nothing shows where the next begins. */
    public boolean isAstray() {
        return isAstray;
    }

    public boolean atEnd() {
        return at == words.size();
    }

    /** Takes all that is left. */
    public String rest() {
        return take(words.size() - at);
    }

    private String take(int count) {
        at += count;
        return String.join(" ", words.subList(at - count, at));
    }
}
