package dev.umpire.bench.layout;

import dev.umpire.bench.Expected;
import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.layout.LayoutReader;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.check.GameFile;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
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

/** Reads an input by its layout, and holds it against the limits. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ReadingBenchmark {
    private static final int LARGEST = 1_000_000_000;

    /** How many numbers each input holds. */
    @Param({"10000", "100000"})
    public int numbers;

    private LongSupplier list;
    private LongSupplier bag;
    private LongSupplier cases;
    private LongSupplier edges;
    private LongSupplier queries;

    @Setup
    public void write() {
        var random = new Random(1);
        String values = counted(numbers, i -> random.nextInt(LARGEST) + "\n");
        list = reading("input a in lists(0..10**9, 1..)\nlayout: len(a); a", values);
        bag = reading("input a in bags(0..10**9, 1..)\nlayout: len(a); a", values);
        cases = reading("input n in 0..10**9\nlayout cases: n", values);
        edges = reading(
                "input n in 1.., t in trees(n)\nlayout: n - 1; u, v for u, v in t",
                counted(numbers / 2, i -> (i + 2) + " " + (1 + random.nextInt(i + 1)) + "\n"));
        queries = reading(
                "input n in 999..999\nquery l in 0..n, r in l..n times 1..10**6\nlayout: len(queries); l, r for l, r in queries",
                counted(numbers / 2, i -> random.nextInt(500) + " " + (500 + random.nextInt(500)) + "\n"));
        Expected.same(list() + bag() + edges(), 3);
        Expected.same(cases(), numbers);
        Expected.same(queries(), numbers / 2);
    }

    @Benchmark
    public long list() {
        return list.getAsLong();
    }

    @Benchmark
    public long bag() {
        return bag.getAsLong();
    }

    @Benchmark
    public long cases() {
        return cases.getAsLong();
    }

    @Benchmark
    public long edges() {
        return edges.getAsLong();
    }

    @Benchmark
    public long queries() {
        return queries.getAsLong();
    }

    /** Reads the input, and counts the answers that it asks for. */
    private static LongSupplier reading(String statements, String input) {
        Rules rules = GameFile.parse("read.game", statements + "\nstate x = 0\nmove x -> 1 if x == 0")
                .typed()
                .stated();
        var reader = new LayoutReader(new Arena(rules, new Budget(), true));
        return () -> {
            long[] answers = {0};
            reader.read(input, read -> read.inputs().forEachAnswer(rules, inputs -> answers[0]++));
            return answers[0];
        };
    }

    private static String counted(int count, IntFunction<String> line) {
        return count + "\n" + IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
    }
}
