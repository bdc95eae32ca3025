package dev.umpire.verifier.report;

import dev.umpire.rules.syntax.Span;
import java.util.ArrayList;
import java.util.List;

/** Lines of cells, set in columns for a terminal. */
public final class Columns {
    private Columns() {}

    /** Each cell but a line's last is padded to the widest of its column, and two spaces part them. */
    public static List<String> aligned(List<List<String>> lines) {
        int[] widths = new int[lines.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> line : lines) {
            for (int i = 0; i < line.size(); i++) {
                widths[i] = Math.max(widths[i], Span.width(line.get(i)));
            }
        }
        List<String> aligned = new ArrayList<>();
        for (List<String> line : lines) {
            var text = new StringBuilder();
            for (int i = 0; i < line.size(); i++) {
                text.append(i + 1 < line.size() ? padded(line.get(i), widths[i] + 2) : line.get(i));
            }
            aligned.add(text.toString());
        }
        return aligned;
    }

    /** The text and then enough spaces to fill this many columns. */
    public static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - Span.width(text)));
    }
}
