package dev.umpire.bench.heaps;

import dev.umpire.bench.Expected;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Checks a file about a heap game from its text, with Z3 already loaded. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class HeapCheckBenchmark {
    /** The last heap that is tried. */
    @Param({"10000", "100000"})
    public int size;

    /** Both claims are true, and must be settled the way that is being timed. */
    @Setup
    public void check() {
        expect(recogniseAndSolve(), "heap solver");
        expect(proveByPeriod(), "periodicity");
    }

    /** Recognises Grundy's game, and asks for each heap in turn. */
    @Benchmark
    public Verdict recogniseAndSolve() {
        return verdict("input n in 1.." + size + "\nmove n -> split(a, n - a) for a in 1..(n - 1) // 2\n"
                + "claim last_loss: wins if n > 1222");
    }

    /** Recognises Kayles, and proves its period from the table. */
    @Benchmark
    public Verdict proveByPeriod() {
        return verdict("input n in 0..\nmove n -> split(a, n - t - a) for t in 1..2 for a in 0..n - t\n"
                + "claim twelve: grundy(n) == grundy(n + 12) if n >= 71");
    }

    private Verdict verdict(String text) {
        return GameFile.parse("heap.game", text)
                .check(CheckOptions.DEFAULT.upto("n=" + size))
                .get(0)
                .claims()
                .get(0)
                .verdict();
    }

    private static void expect(Verdict verdict, String method) {
        Expected.that(
                verdict instanceof Verdict.Proved && verdict.method().equals(method), "a proof by " + method, verdict);
    }
}
