package dev.umpire.bench.flagship;

import dev.umpire.bench.Expected;
import dev.umpire.bruteforce.flagship.CoprimeNimSearch;
import dev.umpire.core.flagship.CoprimeNim;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One judge's input, from a cold sieve: random piles, as many as the problem allows for their size. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CoprimeNimBenchmark {
    @Param({"1000000", "10000000"})
    int largest;

    private int[] piles;

    @Setup
    public void drawPiles() {
        piles = new SplittableRandom(1).ints(largest / 100 * 3L, 1, largest + 1).toArray();
        Expected.same(solver(), plainSieve());
        Expected.same(search(), plainValues(largest)[largest - 1]);
    }

    @Benchmark
    public int solver() {
        var solver = new CoprimeNim(largest);
        int sum = 0;
        for (int pile : piles) {
            sum ^= solver.grundy(pile);
        }
        return sum;
    }

    /** The baseline: the editorial's method, with ints in place of its bytes. */
    @Benchmark
    public int plainSieve() {
        int[] values = plainValues(largest);
        int sum = 0;
        for (int pile : piles) {
            sum ^= values[pile];
        }
        return sum;
    }

    /** The exact mex of every pile below the largest. */
    @Benchmark
    public int search() {
        var search = new CoprimeNimSearch(largest);
        int value = 0;
        for (int pile = 1; pile < largest; pile++) {
            value = search.next();
        }
        return value;
    }

    private static int[] plainValues(int largest) {
        int[] values = new int[largest + 1];
        values[1] = 1;
        int rank = 1;
        for (int p = 3; p <= largest; p += 2) {
            if (values[p] == 0) {
                values[p] = ++rank;
                for (long multiple = (long) p * p; multiple <= largest; multiple += 2L * p) {
                    if (values[(int) multiple] == 0) {
                        values[(int) multiple] = rank;
                    }
                }
            }
        }
        return values;
    }
}
