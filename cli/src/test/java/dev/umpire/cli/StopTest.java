package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A cap set too high loses nothing. Each search here would go on for days, so no test depends on a machine's speed. */
class StopTest {
    private static final String RULES = """
            input n in 1..10**18
            state x = n % 1000
            move x -> x - t for t in 1..2 if t <= x
            reading same "the same game":
                move x -> x - t for t in [2, 1] if t <= x
            upto n = 10**17
            claim early: wins
            claim slow: wins == (n % 1000 % 3 != 0)
            claim late: n < 5
            claim never: n > 0
            """;

    @TempDir
    private Path folder;

    private String game;

    @BeforeEach
    void writeGame() throws IOException {
        game = Files.writeString(folder.resolve("high.game"), RULES).toString();
    }

    @Test
    void aVerdictIsPrintedWhileLaterOnesAreSoughtAndAStopKeepsAllThatIsKnown() {
        Path xml = folder.resolve("r.xml");
        Path page = folder.resolve("r.html");

        Run run = stoppedOnSeeing(
                "(?s).*REFUTED   early.*claim slow: reached n = \\d\\d+ \\(cap n <= 10{17}\\).*",
                "check",
                game,
                "--junit",
                xml.toString(),
                "--html",
                page.toString());

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .containsSubsequence("REFUTED   early", "UNDECIDED slow", "REFUTED   late", "UNDECIDED never")
                .containsPattern("enough at n = \\d+, after [\\d,]+ cases that held")
                .contains("enough before this claim's turn");
        assertThat(xml).content().contains("failures=\"2\"", "skipped=\"2\"");
        assertThat(page).content().contains("enough at n = ");
    }

    @Test
    void aTableShowsHowFarItHasGotAndKeepsItsRows() {
        Run run = stoppedOnSeeing("(?s).*reached n = \\d+ \\(cap n <= 10{17}\\).*", "table", game, "--csv");

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).startsWith("n,answer\n1,First\n").endsWith("\n");
        assertThat(run.err()).containsPattern("umpire: enough at n = \\d+, after [\\d,]+ rows?\n");
    }

    @Test
    void aGuessIsPrintedBeforeItIsChecked() throws IOException {
        Files.writeString(Path.of(game), "input n in 1..10**18\nmove n -> 0 if n % 3 != 0\nupto n = 10**17\n");

        Run run = stoppedOnSeeing("(?s).*\nclaim guess: wins == .*reached n = .*", "guess", game);

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).contains("\n  UNDECIDED enough at n = ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check",
                "compare",
                "table",
                "guess",
                "explain n=1 --effort 9e18",
                "explain n=1 --dot --effort 9e18"
            })
    void everySearchingCommandTakesATimeout(String command) throws IOException {
        Files.writeString(Path.of(game), """
                input n in 1..9
                move n -> n - 1 for t in 1..10**18 if t % 7 * (t % 7) % 7 == 3
                reading other "again": misere
                upto n = 9
                sample n = 1 + 1: Second
                claim c expect refuted at n = 2 * 2: not wins
                """);
        List<String> args = new ArrayList<>(List.of(command.split(" ")));
        args.addAll(1, List.of(game, "--timeout", "0.001"));

        Run run = Run.umpire(args.toArray(String[]::new));

        assertThat(run.exit()).as(run.toString()).isEqualTo(3);
        assertThat(run.out() + run.err())
                .containsAnyOf("the timeout of 0.001 s was reached", "positions are undecided")
                .doesNotContain("error", "warning");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "soon", "1e3"})
    void aTimeoutIsAPositiveNumberOfSeconds(String seconds) {
        assertThat(Run.umpire("check", game, "--timeout", seconds))
                .isEqualTo(new Run(
                        2, "", "umpire: --timeout takes seconds above 0, such as 30 or 0.5, not '" + seconds + "'\n"));
    }

    /** A JVM ends in the same way for TERM as for Ctrl-C's INT, which a build started in the background ignores. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalStillWritesTheReportsEvenIfTheReaderHasGone() throws IOException, InterruptedException {
        Path xml = folder.resolve("r.xml");
        Process umpire = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "check",
                        game,
                        "--junit",
                        xml.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            try (var out = umpire.inputReader(StandardCharsets.UTF_8)) {
                assertThat(out.lines().anyMatch(line -> line.contains("umpire explain")))
                        .isTrue();
            }
            umpire.destroy();

            assertThat(umpire.waitFor()).isEqualTo(143);
            assertThat(xml).content().contains("name=\"early\"", "the run was interrupted");
        } finally {
            umpire.destroyForcibly();
        }
    }

    /** Runs with progress on a terminal, and stops once standard output and then the last frame match the pattern. */
    private static Run stoppedOnSeeing(String pattern, String... args) {
        var out = new ByteArrayOutputStream();
        var stop = new CompletableFuture<String>();
        var err = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, length);
                if ((out.toString(StandardCharsets.UTF_8) + new String(bytes, offset, length, StandardCharsets.UTF_8))
                        .matches(pattern)) {
                    stop.complete("enough");
                }
            }
        };
        var console = new Console(InputStream.nullInputStream(), out, err, new Terminal(false, true, false));
        stop.thenAccept(console.stop()::raise);
        int exit = Main.run(args, console, Main.COMMANDS);
        return new Run(exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }
}
