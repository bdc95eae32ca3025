package dev.umpire.cli.command;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.csv.Csv;
import dev.umpire.cli.json.Json;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.report.Columns;
import dev.umpire.verifier.table.Answers;
import dev.umpire.verifier.table.Grid;
import dev.umpire.verifier.table.Listing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a table's rows as they are solved, so that a table of any length takes little memory. */
final class TableRows {
    /** Rows are aligned a block at a time. */
    private static final int BLOCK = 20_000;

    /** Somebody who watches a slow table gets a block this often. */
    private static final long NANOS_A_BLOCK = 1_000_000_000;

    private static final int SCREEN_WIDTH = 80;
    private static final int SCREEN_ROWS = 41;

    private final Console console;
    private final boolean positions;
    private final boolean isByReading;
    private final List<String> cellNames;
    private final List<String> header;
    private final List<List<String>> block = new ArrayList<>();
    private List<String> widest;
    private long lastFlush = System.nanoTime();

    TableRows(Rules rules, Listing listing, Console console) {
        this.console = console;
        positions = listing.positions();
        isByReading = !listing.readings().isEmpty();
        cellNames = listing.cells(rules);
        header = Stream.concat(listing.keys(rules).stream().map(Variable::name), cellNames.stream())
                .toList();
        block.add(header);
        widest = header;
    }

    /** Adds a row to the columns of text, which {@link #flush} ends. */
    void add(Answers.Entry entry) {
        block.add(line(entry, Value::toString));
        if (block.size() >= BLOCK || (console.isTerminal() && System.nanoTime() - lastFlush > NANOS_A_BLOCK)) {
            flush();
        }
    }

    /** Columns may widen from one block to the next, but never narrow. */
    void flush() {
        block.add(widest);
        widest = IntStream.range(0, header.size())
                .mapToObj(i -> block.stream()
                        .map(line -> line.get(i))
                        .max(Comparator.comparingInt(Span::width))
                        .orElseThrow())
                .toList();
        Columns.aligned(block).subList(0, block.size() - 1).forEach(console.out()::println);
        console.out().flush();
        block.clear();
        lastFlush = System.nanoTime();
    }

    /** Cut to the screen unless it is {@code sized}. Falls back on rows when they are too many for a grid, or would not fill one. */
    void grid(List<Variable> keys, TableCommand.RowSource rows, boolean sized) {
        List<Answers.Entry> entries = new ArrayList<>();
        rows.each(entry -> {
            if (entries.size() > Grid.MOST_ROWS) {
                add(entry);
            } else if (entries.add(entry) && entries.size() > Grid.MOST_ROWS) {
                entries.forEach(this::add);
            }
        });
        boolean overflowed = entries.size() > Grid.MOST_ROWS;
        Optional<Grid> grid = overflowed ? Optional.empty() : Grid.ofPairs(keys, entries);
        if (grid.isPresent()) {
            grid.get()
                    .lines(sized ? Integer.MAX_VALUE : SCREEN_WIDTH, sized ? Integer.MAX_VALUE : SCREEN_ROWS)
                    .forEach(console.out()::println);
            return;
        }
        if (!overflowed) {
            entries.forEach(this::add);
        }
        flush();
    }

    void csv(TableCommand.RowSource rows) {
        Runnable write = () -> {
            try {
                Csv.write(console.out(), block);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            block.clear();
        };
        rows.each(entry -> {
            // Spaces alone would not show where the rows or the pairs of a nested value end.
            block.add(line(
                    entry, value -> value.type() == Type.LIST && !value.isFlat() ? value.toString() : value.printed()));
            if (block.size() >= BLOCK || console.isTerminal()) {
                write.run();
            }
        });
        write.run();
    }

    void json(TableCommand.RowSource rows) throws IOException {
        Json.document(console.out(), json -> {
            json.writeArrayFieldStart("rows");
            rows.each(entry -> row(json, entry));
            json.writeEndArray();
        });
    }

    private void row(JsonGenerator json, Answers.Entry entry) {
        try {
            json.writeStartObject();
            Json.values(json, positions ? "position" : "input", entry.key());
            if (isByReading) {
                Map<String, Value> answers = new LinkedHashMap<>();
                IntStream.range(0, cellNames.size())
                        .filter(i -> entry.cells().get(i).length() > 0)
                        .forEach(
                                i -> answers.put(cellNames.get(i), entry.cells().get(i)));
                Json.values(json, "answers", answers);
            } else {
                for (int i = 0; i < cellNames.size(); i++) {
                    json.writeFieldName(cellNames.get(i));
                    Json.value(json, entry.cells().get(i));
                }
            }
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> line(Answers.Entry entry, Function<Value, String> spelling) {
        List<String> line = new ArrayList<>();
        entry.key().values().forEach(value -> line.add(spelling.apply(value)));
        entry.cells().forEach(value -> line.add(value.printed()));
        return line;
    }
}
