package dev.umpire.verifier.narration;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Sets a grid out as rows: a list of texts, or of lists of ints, that all have one length. */
public final class GridRows {
    /** The most rows or columns. A larger grid would not fit a screen. */
    private static final int LONGEST_SIDE = 60;

    private GridRows() {}

    /** Whether the value is a grid that can be shown. A single row counts. */
    public static boolean isGrid(Value value) {
        if (value.type() != Type.LIST || value.isTuple() || value.isFlat() || value.length() > LONGEST_SIDE) {
            return false;
        }
        return value.elements().stream()
                .allMatch(row -> row.isFlat()
                        && !row.isTuple()
                        && row.length() == value.at(0).length()
                        && row.length() > 0
                        && row.length() <= LONGEST_SIDE);
    }

    /** The rows of each grid among these values, with its name before the first. */
    public static List<String> of(Map<String, Value> values) {
        List<String> lines = new ArrayList<>();
        values.forEach((name, value) -> {
            String margin = name + " = ";
            for (String row : of(value)) {
                lines.add(margin + row);
                margin = " ".repeat(Span.width(margin));
            }
        });
        return lines;
    }

    /** The rows, with ints in aligned columns; none if the value is no grid, or has one row or column. */
    public static List<String> of(Value value) {
        if (!isGrid(value) || value.length() < 2 || value.at(0).length() < 2) {
            return List.of();
        }
        if (value.at(0).type() == Type.TEXT) {
            return value.elements().stream().map(Value::printed).toList();
        }
        int width = value.elements().stream()
                .flatMap(row -> row.elements().stream())
                .mapToInt(cell -> cell.printed().length())
                .max()
                .orElseThrow();
        return value.elements().stream()
                .map(row -> row.elements().stream()
                        .map(cell -> " ".repeat(width - cell.printed().length()) + cell.printed())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
