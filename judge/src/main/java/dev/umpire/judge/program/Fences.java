package dev.umpire.judge.program;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A page with each fence on a line of its own, where Markdown sees it. Machine translation runs fences into the text
 * around them, exports run a closing fence into the block's last line, and tabs and boxes indent whole blocks.
 */
final class Fences {
    private static final String FENCE = "```";

    /** Groups: the marks of a quote or a list, the fence, and what follows it. */
    private static final Pattern ON_ITS_OWN =
            Pattern.compile("((?:[\\s>]|[-*+]\\s|\\d+[.)]\\s)*+)(`{3,}+|~{3,}+)(.*)", Pattern.DOTALL);

    /** Groups: text that holds no fence, and the language. */
    private static final Pattern RUN_IN = Pattern.compile("(?!.*```.*```)(.*[^`])```([\\w+#]*)\\s*", Pattern.DOTALL);

    private final List<String> original;
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> lines = new ArrayList<>();

    /** Whether a fence that names a language is run in. Without one, backticks that end a sentence are only text. */
    private final boolean isTranslated;

    /** The fence that opened the current block; empty between blocks. */
    private String open = "";

    private String margin = "";
    private int indent;
    private int number;

    Fences(String page) {
        original = page.lines().toList();
        isTranslated = original.stream()
                .filter(line ->
                        line.contains(FENCE) && !ON_ITS_OWN.matcher(line).matches())
                .map(RUN_IN::matcher)
                .anyMatch(runIn -> runIn.matches() && !runIn.group(2).isEmpty());
        for (String line : original) {
            number++;
            if (open.isEmpty()) {
                prose(line);
            } else {
                code(line);
            }
        }
    }

    String text() {
        return text.toString();
    }

    /** Entry i is the number in the original page of line i, which counts from 0. */
    List<Integer> lines() {
        return lines;
    }

    private void prose(String line) {
        Matcher own = ON_ITS_OWN.matcher(line);
        Matcher runIn = RUN_IN.matcher(line);
        if (own.matches() && (own.group(2).startsWith("~") || !own.group(3).contains("`"))) {
            open = own.group(2);
            indent = own.group(1).isBlank() ? own.group(1).length() : 0;
            margin = own.group(1).substring(indent).replaceAll("[^>\\t]", " ");
            add(line.substring(indent));
        } else if (isTranslated && line.contains(FENCE) && runIn.matches()) {
            add(runIn.group(1));
            prose(FENCE + runIn.group(2));
        } else {
            add(line);
        }
    }

    private void code(String line) {
        Matcher own = ON_ITS_OWN.matcher(line);
        if (own.matches() && own.group(2).startsWith(open)) {
            String rest = own.group(3).strip();
            if (!rest.isEmpty() && Language.ofBlock(rest, "").isPresent()) {
                // The block before was never closed.
                close();
                prose(line);
                return;
            }
            if (rest.isEmpty() || isTranslated) {
                close();
                prose(rest);
                return;
            }
        }
        String body = line.substring(
                Math.min(indent, line.length() - line.stripLeading().length()));
        if (endsBlock(body)) {
            add(body.substring(0, body.lastIndexOf(FENCE)));
            close();
        } else {
            add(body);
        }
    }

    /** Whether a fence touches the end of this line, and a paragraph ends there. */
    private boolean endsBlock(String line) {
        String bare = line.strip();
        int at = bare.indexOf(FENCE);
        return open.equals(FENCE)
                && at > 0
                && at == bare.length() - FENCE.length()
                && !Character.isWhitespace(bare.charAt(at - 1))
                && (number == original.size() || original.get(number).isBlank());
    }

    private void close() {
        add(margin + open);
        open = "";
    }

    private void add(String line) {
        text.append(line).append('\n');
        lines.add(number);
    }
}
