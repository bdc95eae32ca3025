package dev.umpire.bench.layout;

import dev.umpire.bench.Expected;
import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.layout.LayoutReader;
import dev.umpire.rules.play.Arena;
import dev.umpire.verifier.check.GameFile;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Reads an input of a million numbers by its layout, and holds it against the limits. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ReadingBenchmark {
    private static final int NUMBERS = 1_000_000;
    private static final int PAIRS = NUMBERS / 2;

    @Param({"list", "bag", "cases", "edges", "queries"})
    public String shape;

    private LayoutReader reader;
    private String input;
    private long cases;

    /** A file's inputs and layout, and an input that is a count and then that many pieces. */
    private record Workload(String statements, int count, IntFunction<String> piece) {}

    @Setup
    public void write() {
        Workload work = workload(new Random(1));
        GameFile file = GameFile.parse("read.game", work.statements() + "\nstate x = 0\nmove x -> 1 if x == 0");
        reader = new LayoutReader(new Arena(file.typed().stated(), new Budget(), true));
        input = work.count() + "\n"
                + IntStream.range(0, work.count()).mapToObj(work.piece()).collect(Collectors.joining());
        Expected.same(read(), shape.equals("cases") ? NUMBERS : 1);
    }

    @Benchmark
    public long read() {
        reader.read(input, each -> cases = each.number());
        return cases;
    }

    private Workload workload(Random random) {
        return switch (shape) {
            case "list", "bag" ->
                new Workload(
                        "input a in " + shape + "s(0..10**9, 1..)\nlayout: len(a); a",
                        NUMBERS,
                        i -> random.nextInt(1_000_000_000) + " ");
            case "cases" ->
                new Workload(
                        "input n in 0..10**9\nlayout cases: n", NUMBERS, i -> random.nextInt(1_000_000_000) + "\n");
            case "edges" ->
                new Workload(
                        "input n in 1.., t in trees(n)\nlayout: n - 1; u, v for u, v in t",
                        PAIRS,
                        i -> (i + 2) + " " + (1 + random.nextInt(i + 1)) + "\n");
            default ->
                new Workload(
                        "input n in 999..999\nquery l in 0..n, r in l..n times 1..10**6\nlayout: len(queries); l, r for l, r in queries",
                        PAIRS,
                        i -> random.nextInt(500) + " " + (500 + random.nextInt(500)) + "\n");
        };
    }
}
