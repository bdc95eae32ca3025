package dev.umpire.cli.csv;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes CSV that a spreadsheet will not run. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("(?!-\\d+$)\\s*[=+\\-@].*", Pattern.DOTALL);

    private Csv() {}

    /** A cell that would be taken for a formula gets an apostrophe in front. */
    public static void write(Writer out, List<List<String>> lines) throws IOException {
        var printer = new CSVPrinter(
                out, CSVFormat.RFC4180.builder().setRecordSeparator('\n').get());
        for (List<String> line : lines) {
            printer.printRecord(line.stream()
                    .map(cell -> FORMULA.matcher(cell).matches() ? "'" + cell : cell)
                    .toList());
        }
    }
}
