package dev.umpire.bench.guess;

import dev.umpire.bench.Expected;
import dev.umpire.prover.fit.Fit;
import dev.umpire.prover.fit.Fitter;
import dev.umpire.prover.fit.Grammar;
import dev.umpire.prover.fit.Observations;
import dev.umpire.prover.fit.Vocabulary;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The first two rounds of the search for a formula of two ints: where one fits, and where none does. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class FitBenchmark {
    @Param({"1000", "10000"})
    int cases;

    private Grammar grammar;
    private Observations bachet;
    private Observations noise;

    @Setup
    public void prepare() {
        List<Point> points = new ArrayList<>();
        int[] wins = new int[cases];
        for (int size = 1; points.size() < cases; size++) {
            for (int k = 1; k <= size && points.size() < cases; k++) {
                wins[points.size()] = (size - k) % (k + 1) == 0 ? 0 : 1;
                points.add(new Point(new int[] {size - k, k}));
            }
        }
        var ints = List.of(new Expression.Variable("n", Point.BOUND), new Expression.Variable("k", Point.BOUND + 1));
        grammar = Grammar.of(new Vocabulary(ints, List.of(), List.of(), Set.of(), Set.of()), points);
        bachet = new Observations(points, wins, true);
        noise = new Observations(points, new Random(1).ints(cases, 0, 2).toArray(), true);
        String found = formula().map(fit -> fit.formula().text()).orElse("nothing");
        Expected.that(found.equals("n % (k + 1) != 0"), "the formula of Bachet's game", found);
        Expected.that(nothing().isEmpty(), "no formula for noise", "one");
    }

    @Benchmark
    public Optional<Fit> formula() {
        return Fitter.fitQuickly(grammar, bachet);
    }

    @Benchmark
    public Optional<Fit> nothing() {
        return Fitter.fitQuickly(grammar, noise);
    }
}
