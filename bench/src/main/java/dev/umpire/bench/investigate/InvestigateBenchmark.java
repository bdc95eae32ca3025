package dev.umpire.bench.investigate;

import dev.umpire.bench.Expected;
import dev.umpire.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Whole commands, from reading the file to the last line, on a take-away game with two readings. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class InvestigateBenchmark {
    private static final String GAME = """
            input n in 0..
            move take: n -> n - t for t in 1..3 if t <= n
            reading also_five:
              move n -> n - 5 if n >= 5
            upto n = LARGEST
            claim fours: wins == (n % 4 != 0)
            claim last_wins expect refuted: wins == (n % 4 != 0 or n == LARGEST)
            """;

    @Param({"3000", "30000"})
    int largest;

    private Path game;
    private Path page;

    @Setup
    public void check() throws IOException {
        game = Files.writeString(
                Files.createTempFile("umpire", ".game"), GAME.replace("LARGEST", Integer.toString(largest)));
        page = Files.createTempFile("umpire", ".html");
        require(explain(), "Second wins");
        require(table(), largest + ",Second,0");
        require(compare(), "every n <= " + largest);
        require(html(), "1 mismatch in these");
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(game);
        Files.delete(page);
    }

    @Benchmark
    public String explain() {
        return umpire("explain", game.toString(), "n=" + largest);
    }

    @Benchmark
    public String table() {
        return umpire("table", game.toString(), "--grundy", "--csv");
    }

    @Benchmark
    public String compare() {
        return umpire("compare", game.toString());
    }

    @Benchmark
    public String html() throws IOException {
        umpire("check", game.toString(), "--no-proof", "--html", page.toString());
        return Files.readString(page);
    }

    private static String umpire(String... args) {
        var out = new ByteArrayOutputStream();
        if (Main.run(args, InputStream.nullInputStream(), out, out) != 0) {
            throw new IllegalStateException(out.toString(StandardCharsets.UTF_8));
        }
        return out.toString(StandardCharsets.UTF_8);
    }

    private static void require(String output, String expected) {
        Expected.that(output.contains(expected), "output with \"" + expected + "\"", output);
    }
}
