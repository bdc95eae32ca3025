package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.cli.command.Subcommand;
import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Progress;
import dev.umpire.cli.console.Terminal;
import dev.umpire.cli.json.Json;
import dev.umpire.rules.Value;
import dev.umpire.verifier.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

class MainTest {
    @Command(name = "try", description = "Ends as it is told to.")
    static final class TryCommand implements Subcommand {
        @Parameters
        String how;

        @Override
        public Status run(Console console) throws IOException {
            switch (how) {
                case "crash" -> throw new StackOverflowError("too\ndeep");
                case "refuse" -> throw BadInputException.cannot("read", "a.game", new NoSuchFileException("a.game"));
                case "flood" -> IntStream.range(0, 100_000).forEach(console.out()::println);
                case "json" -> Json.document(console.out(), json -> Json.values(json, "input", everyType()));
                default -> {
                    try (Progress progress = console.progress("working", 2)) {
                        progress.advance(2);
                    }
                    console.out().println(console.paint(Colour.RED, how));
                }
            }
            return Status.UNDECIDED;
        }

        private static Map<String, Value> everyType() {
            return new TreeMap<>(Map.of(
                    "a", Value.of(Long.MAX_VALUE),
                    "b", Value.of(true),
                    "c", Value.list(1, -2),
                    "d", Value.of("\"é"),
                    "e", Value.player(0, "Alice")));
        }
    }

    private static Run run(Terminal terminal, OutputStream out, String... args) {
        var err = new ByteArrayOutputStream();
        var console = new Console(InputStream.nullInputStream(), out, err, terminal);
        int exit = Main.run(args, console, List.of(TryCommand.class));
        String printed = out instanceof ByteArrayOutputStream bytes ? bytes.toString(StandardCharsets.UTF_8) : "";
        return new Run(exit, printed, err.toString(StandardCharsets.UTF_8));
    }

    private static Run run(String... args) {
        return run(Terminal.NONE, new ByteArrayOutputStream(), args);
    }

    @Test
    void aCommandsStatusIsTheExitCodeAndItsTextIsUtf8() {
        assertThat(run("try", "@n≥3")).isEqualTo(new Run(3, "@n≥3\n", ""));
    }

    @Test
    void helpAndVersionGoToStandardOutput() {
        assertThat(run("--help").out()).contains("Usage: umpire", "try", "Ends as it is told to.");
        assertThat(run("try", "--help").out()).startsWith("Usage: umpire try");
        assertThat(run("try", "--help").exit()).isZero();
        assertThat(Run.umpire("--version").out()).startsWith("umpire ");
    }

    @Test
    void badUsageExitsWithTwo() {
        for (Run run : List.of(run(), run("tyr"), run("try"), run("try", "a", "--nonsense"))) {
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("--help");
        }
        assertThat(run("try", "refuse"))
                .isEqualTo(new Run(2, "", "umpire: cannot read a.game: no such file or folder\n"));
    }

    @Test
    void aCrashIsOneLine() {
        assertThat(run("try", "crash"))
                .isEqualTo(new Run(4, "", "umpire: internal error: java.lang.StackOverflowError: too deep\n"));
    }

    @Test
    void aClosedPipeEndsQuietly() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
            assertThat(run(Terminal.NONE, closed, "try", "flood")).isEqualTo(new Run(141, "", ""));
            assertThat(run(Terminal.NONE, closed, "try", "brief")).isEqualTo(new Run(3, "", ""));
        }
    }

    @Test
    void anyOtherFailureToWriteIsReported() {
        var full = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        assertThat(run(Terminal.NONE, full, "try", "brief"))
                .isEqualTo(new Run(2, "", "umpire: cannot write the results: No space left on device\n"));
    }

    @Test
    void aTerminalGetsColourAndABarThatIsWipedAfterwards() {
        Run run = run(Terminal.of(true, true, Map.of()), new ByteArrayOutputStream(), "try", "red");
        assertThat(run.out()).isEqualTo("\u001b[31mred\u001b[0m\n");
        assertThat(run.err()).contains("working 100%").endsWith("\r\u001b[K");
    }

    @Test
    void noColorIsHonoured() {
        Terminal terminal = Terminal.of(true, false, Map.of("NO_COLOR", "1"));
        assertThat(run(terminal, new ByteArrayOutputStream(), "try", "red")).isEqualTo(new Run(3, "red\n", ""));
    }

    @Test
    void jsonHoldsEveryTypeOfValue() {
        assertThat(run("try", "json").out()).isEqualTo("""
                {"format":1,"input":{"a":9223372036854775807,"b":true,"c":[1,-2],"d":"\\"é","e":"Alice"}}
                """);
    }
}
