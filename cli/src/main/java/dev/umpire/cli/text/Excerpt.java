package dev.umpire.cli.text;

import dev.umpire.rules.play.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A few lines of a text that a program wrote or read, made safe for a terminal. */
final class Excerpt {
    private static final int LINES = 12;
    private static final int WIDTH = 160;

    private Excerpt() {}

    static List<String> start(String text) {
        long count = text.lines().count();
        Stream<String> more =
                count > LINES ? Stream.of("... " + Words.count(count - LINES, "more line")) : Stream.empty();
        return Stream.concat(text.lines().limit(LINES).map(Excerpt::line), more).toList();
    }

    static List<String> end(String text) {
        List<String> lines = text.stripTrailing().lines().toList();
        Stream<String> more = lines.size() > LINES ? Stream.of("...") : Stream.empty();
        return Stream.concat(
                        more,
                        lines.stream().skip(Math.max(0, lines.size() - LINES)).map(Excerpt::line))
                .toList();
    }

    /** A sentence, broken between words where it is too long for a line. */
    static List<String> wrapped(String sentence) {
        return sentence.replaceAll("(?=.{113})(.{1,112}) ", "$1\n")
                .lines()
                .map(Excerpt::line)
                .toList();
    }

    /** The text in quotes on one line, with its line ends spelt out. */
    static List<String> spelt(String text) {
        return List.of(line('"' + text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"'));
    }

    /** One line, cut short if it is long, with escapes for characters that a terminal would obey or hide. */
    static String line(String line) {
        var shown = new StringBuilder();
        line.codePoints().limit(WIDTH).forEach(letter -> {
            if ((Character.isISOControl(letter) && letter != '\t') || Character.getType(letter) == Character.FORMAT) {
                shown.append(String.format(Locale.ROOT, "\\u%04x", letter));
            } else {
                shown.appendCodePoint(letter);
            }
        });
        int length = line.codePointCount(0, line.length());
        return length > WIDTH ? shown + "... (" + Words.count(length, "character") + ")" : shown.toString();
    }
}
