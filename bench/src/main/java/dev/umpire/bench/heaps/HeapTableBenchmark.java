package dev.umpire.bench.heaps;

import dev.umpire.bench.Expected;
import dev.umpire.core.heaps.HeapGame;
import dev.umpire.core.heaps.HeapTable;
import java.util.BitSet;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Fills a fresh table. Each game takes a different path through the solver. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class HeapTableBenchmark {
    private static final HeapGame OFFICERS = HeapGame.octal("0.6");
    private static final HeapGame FEW_RARE = HeapGame.octal("0.354");
    private static final HeapGame TREBLECROSS = HeapGame.octal("0.007");

    /** The last heap. */
    @Param({"17000", "170000"})
    public int size;

    /** Holds each answer against the definition, given the values below it. */
    @Setup
    public void check() {
        check(HeapGame.grundysGame(), size, grundysGame());
        check(OFFICERS, size, manyRareHeaps());
        check(FEW_RARE, 10 * size, fewRareHeaps());
        check(TREBLECROSS, size / 4, nothingRare());
    }

    /** Grundy's game. */
    @Benchmark
    public HeapTable grundysGame() {
        return filled(HeapGame.grundysGame(), size);
    }

    /** 0.6, whose values pass 255. */
    @Benchmark
    public HeapTable manyRareHeaps() {
        return filled(OFFICERS, size);
    }

    /** 0.354 to ten times the size, where the cost of a heap's bookkeeping and of the search for a period shows. */
    @Benchmark
    public HeapTable fewRareHeaps() {
        return filled(FEW_RARE, 10 * size);
    }

    /** 0.007 to a quarter of the size, by plain mex, which is quadratic. */
    @Benchmark
    public HeapTable nothingRare() {
        return filled(TREBLECROSS, size / 4);
    }

    private static HeapTable filled(HeapGame game, int lastHeap) {
        HeapTable table = new HeapTable(game);
        table.grundy(lastHeap);
        return table;
    }

    private static void check(HeapGame game, int lastHeap, HeapTable table) {
        for (int heap = lastHeap - 9; heap <= lastHeap; heap++) {
            BitSet options = new BitSet();
            for (int taken = 0; taken <= game.maxTake(); taken++) {
                int rest = heap - taken;
                if ((game.digit(taken) & HeapGame.ONE_HEAP) != 0) {
                    options.set(table.grundy(rest));
                }
                int lastPart = (game.isOctal() ? rest : rest - 1) / 2;
                for (int part = 1; (game.digit(taken) & HeapGame.TWO_HEAPS) != 0 && part <= lastPart; part++) {
                    options.set(table.grundy(part) ^ table.grundy(rest - part));
                }
            }
            Expected.that(
                    options.nextClearBit(0) == table.grundy(heap),
                    "the mex of its options at heap " + heap + " of " + game,
                    table.grundy(heap));
        }
    }
}
