package dev.umpire.verifier.table;

import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The last cells of a table's rows, laid out by two ints or by one that is folded, as lines of text. */
public final class Grid {
    /** The most rows of a table that a grid is made from. */
    public static final int MOST_ROWS = 100_000;

    /** For words, from the commonest on: the rare ones are the pattern, so they get the ink. */
    private static final String SYMBOLS = ".#ox+*";

    /** A grid with more places than this for each cell is mostly holes. */
    private static final int MOST_PLACES_A_CELL = 20;

    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    private final NavigableMap<Long, Map<Long, String>> rows = new TreeMap<>();
    private final NavigableSet<Long> columns = new TreeSet<>();
    private final Map<String, Integer> counts = new LinkedHashMap<>();
    private final String down;
    private final String across;

    private Grid(String down, String across) {
        this.down = down;
        this.across = across;
    }

    /** The first int runs down and the second across. Empty if the rows would not fill a grid. */
    public static Optional<Grid> ofPairs(List<Variable> keys, List<Answers.Entry> entries) {
        var grid = new Grid(keys.get(0).name(), keys.get(1).name());
        for (Answers.Entry entry : entries) {
            grid.put(number(entry, keys.get(0)), number(entry, keys.get(1)), entry);
        }
        long places = (long) grid.rows.size() * grid.columns.size();
        boolean readable = grid.isNumeric() || grid.counts.size() <= SYMBOLS.length();
        return readable && places > 0 && places <= (long) MOST_PLACES_A_CELL * entries.size()
                ? Optional.of(grid)
                : Optional.empty();
    }

    /** Each line starts at a multiple of the period, so whatever repeats with it stands in columns. */
    public static Grid folded(Variable key, long period, List<Answers.Entry> entries) {
        var grid = new Grid(key.name(), "+");
        for (Answers.Entry entry : entries) {
            long value = number(entry, key);
            grid.put(value - Math.floorMod(value, period), Math.floorMod(value, period), entry);
        }
        return grid;
    }

    private static long number(Answers.Entry entry, Variable key) {
        return Objects.requireNonNull(entry.key().get(key.name())).number();
    }

    private void put(long row, long column, Answers.Entry entry) {
        String cell = entry.cells().get(entry.cells().size() - 1).printed();
        rows.computeIfAbsent(row, key -> new HashMap<>()).put(column, cell);
        columns.add(column);
        counts.merge(cell, 1, Integer::sum);
    }

    /** As much of the grid as fits in this many characters and rows, a legend, and what was cut off. */
    public List<String> lines(int mostWidth, int mostRows) {
        if (rows.isEmpty()) {
            return List.of();
        }
        Map<String, String> symbols = symbols();
        List<Long> shownRows = rows.keySet().stream().limit(mostRows).toList();
        String corner = across.equals("+") ? down + " +" : down + " \\ " + across;
        int margin = Math.max(Span.width(corner), widest(shownRows.stream().map(String::valueOf)));
        int cellWidth = symbols.isEmpty() ? widest(counts.keySet().stream()) : 1;
        List<Long> shown = columns.stream()
                .limit(Math.max(1, (mostWidth - margin - 1) / (cellWidth + 1)))
                .toList();
        int labelWidth = widest(shown.stream().map(String::valueOf));
        boolean allLabelsFit = margin + 1 + shown.size() * (labelWidth + 1L) <= Math.min(mostWidth, 80);
        int width = allLabelsFit ? Math.max(cellWidth, labelWidth) : cellWidth;

        List<String> lines = new ArrayList<>();
        lines.add(right(corner, margin) + " " + header(shown, width, labelWidth));
        for (long row : shownRows) {
            var line = new StringBuilder(right(Long.toString(row), margin) + " ");
            Map<Long, String> cells = rows.getOrDefault(row, Map.of());
            for (long column : shown) {
                String cell = cells.getOrDefault(column, "");
                line.append(right(symbols.getOrDefault(cell, cell), width + 1));
            }
            lines.add(line.toString().stripTrailing());
        }
        if (!symbols.isEmpty()) {
            lines.add("");
            lines.add(symbols.entrySet().stream()
                    .map(entry -> entry.getValue() + " " + entry.getKey())
                    .collect(Collectors.joining("    ")));
        }
        if (shown.size() < columns.size() || shownRows.size() < rows.size()) {
            lines.add("shown: " + down + " <= " + shownRows.get(shownRows.size() - 1) + ", " + across + " <= "
                    + shown.get(shown.size() - 1) + "; with --upto or --first nothing is cut off");
        }
        return lines;
    }

    /** Each label ends above its column. Where labels are wider than cells, only every fifth column has one. */
    private static String header(List<Long> shown, int width, int labelWidth) {
        var header = new StringBuilder();
        for (int i = 0; i < shown.size(); i++) {
            String label = shown.get(i).toString();
            int room = (i + 1) * (width + 1) - header.length();
            if (label.length() < room && (labelWidth <= width || i == 0 || shown.get(i) % 5 == 0)) {
                header.append(right(label, room));
            }
        }
        return header.toString();
    }

    /** Empty if the cells are shown as they are. */
    private Map<String, String> symbols() {
        Map<String, String> symbols = new LinkedHashMap<>();
        if (!isNumeric() && counts.size() <= SYMBOLS.length() && !counts.containsKey("")) {
            counts.entrySet().stream()
                    .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                    .forEachOrdered(
                            entry -> symbols.put(entry.getKey(), String.valueOf(SYMBOLS.charAt(symbols.size()))));
        }
        return symbols;
    }

    private boolean isNumeric() {
        return counts.keySet().stream().allMatch(NUMBER.asMatchPredicate());
    }

    private static int widest(Stream<String> texts) {
        return texts.mapToInt(Span::width).max().orElse(1);
    }

    private static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - Span.width(text))) + text;
    }
}
