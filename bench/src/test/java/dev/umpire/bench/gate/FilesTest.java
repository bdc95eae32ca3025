package dev.umpire.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Comparing saved files, from the settings to the printed table. */
class FilesTest {
    private static final Path SAVED = Path.of(System.getProperty("umpire.root"), "bench/src/test/resources/saved");

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    /** The files are as release 1.0 saved them, and must never be regenerated: users keep theirs for good. */
    @Test
    void opensWhatTheFirstReleaseSaved() throws IOException {
        Path markdown = folder.resolve("table.md");
        assertThat(run(SAVED.resolve("1.0/old.json"), SAVED.resolve("1.0/new.json"), "markdown=" + markdown))
                .isEqualTo(1);
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo(Files.readString(SAVED.resolve("table.txt")));
        assertThat(markdown).hasSameTextualContentAs(SAVED.resolve("table.md"));
    }

    /** As above, for the first release that ran both forks on one processor. */
    @Test
    void opensWhatASharedProcessorMeasuredAndSaysThatEarlierScoresDiffer() {
        assertThat(run(SAVED.resolve("duet/old.json"), SAVED.resolve("duet/new.json")))
                .isEqualTo(1);
        assertThat(out.toString(StandardCharsets.UTF_8))
                .contains("2 SLOWER")
                .doesNotContain("not alike", "side by side");
        assertThat(run(SAVED.resolve("1.0/old.json"), SAVED.resolve("duet/old.json")))
                .isNotEqualTo(2);
        assertThat(out.toString(StandardCharsets.UTF_8)).contains("not alike");
    }

    @Test
    void readsJmhsOwnFileInAllFourModes() {
        assertThat(run(SAVED.resolve("all-modes.json"), SAVED.resolve("all-modes.json")))
                .isZero();
        assertThat(out.toString(StandardCharsets.UTF_8)).contains("(thrpt)", "(avgt)", "(sample)", "(ss)", "1.00 [");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            avgt;   ms/op;  "rawData":[[1.3],[1.301],[1.299]];                                       1; 1.30
            avgt;   us/op;  "rawData":[[1000],[1001],[999]];                                         0; 1.00
            thrpt;  ops/s;  "rawData":[[500],[501],[499]];                                           1; 2.00
            thrpt;  ops/ms; "rawData":[[2],[2.001],[1.999]];                                         0; 0.50
            sample; ms/op;  "rawDataHistogram":[[[[1,3],[5,1]]],[[[2.001,9]]],[[[1.999,1]]]];        1; 2.00
            avgt;   ms/op;  "rawData":[[1.3,1.301,1.299]];                                           1; likely too narrow
            avgt;   ms/op;  "rawData":[[1.3]];                                                       0; too few samples
            avgt;   ms/op;  "rawData":[[0.7],[3],[1.2]];                                             0; too noisy to tell
            ss;     ms/op;  "rawData":[[9],[9]];                                                     0; Nothing was compared
            """)
    void comparesAcrossModesAndUnits(String mode, String unit, String data, int status, String said)
            throws IOException {
        assertThat(run(oneMillisecond(), write("new.json", result(mode, unit, data))))
                .isEqualTo(status);
        assertThat(out.toString(StandardCharsets.UTF_8)).contains(said);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void readsAFileSavedOnWindows(String charset) throws IOException {
        Path copy = Files.writeString(
                folder.resolve("new.json"),
                "\uFEFF" + Files.readString(oneMillisecond()) + "\r\n",
                Charset.forName(charset));
        assertThat(run(oneMillisecond(), copy)).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            '';                                                          holds no JMH results
            [];                                                          holds no JMH results
            Benchmark Mode Cnt;                                          new.json:1:
            [{"benchmark":;                                              cut short
            [1];                                                         result 1 has no "benchmark"
            [{"benchmark":"a.B.c"}];                                     B.c has the "scoreUnit" ""
            [{"benchmark":"c","primaryMetric":{"scoreUnit":"s/op"}}];    c lacks "rawData"
            [{"benchmark":"c","primaryMetric":{"scoreUnit":"ops/s","rawData":[[1],[0]]}}]; score 0 in fork 2
            """)
    void namesWhatIsWrongWithAFile(String text, String said) throws IOException {
        assertThat(run(oneMillisecond(), write("new.json", text))).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("new.json", said);
    }

    @ParameterizedTest
    @CsvSource({"other, no benchmark matches", "(, not a regular expression"})
    void refusesAUselessFilter(String filter, String said) throws IOException {
        assertThat(run(oneMillisecond(), oneMillisecond(), "filter=" + filter)).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains(said);
    }

    @Test
    void markdownKeepsNamesAsText() {
        Case of = new Case("a.B.c", new TreeMap<>(Map.of("op", "<b>|*")), "");
        Report report = new Report(
                "Old: a_b_", List.of(new Row(of, Finding.NEW, Optional.empty())), Synthetic.GATE, List.of("a_$b"));
        assertThat(report.markdown()).contains("a\\_b\\_", "a\\_\\$b", "| B.c op=\\<b\\>\\|\\* |");
    }

    private Path oneMillisecond() throws IOException {
        return write("old.json", result("avgt", "ms/op", "\"rawData\":[[1],[1.001],[0.999]]"));
    }

    private static String result(String mode, String unit, String data) {
        return "[{\"benchmark\":\"a.B.c\",\"mode\":\"" + mode + "\",\"primaryMetric\":{\"scoreUnit\":\"" + unit + "\","
                + data + "}}]";
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private int run(Path old, Path now, String... more) {
        List<String> args = new ArrayList<>(List.of("title=Saved files.", "threshold=10", "old=" + old, "new=" + now));
        args.addAll(List.of(more));
        return Main.run(
                args,
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8));
    }
}
