package dev.umpire.bruteforce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SolverTest {
    @Property(seed = "1", tries = 600)
    void outcomesMatchSweepingWithLoopsAndEndings(@ForAll long seed, @ForAll boolean misere, @ForAll boolean loops) {
        var graph = Graph.random(seed, misere ? Convention.MISERE : Convention.NORMAL, loops, true);
        var solver = new Solver(graph);
        Outcome[] expected = graph.outcomes();
        for (int node : graph.shuffledNodes()) {
            assertThat(solver.outcome(graph.position(node))).isEqualTo(expected[node]);
        }
    }

    @Property(seed = "2", tries = 300)
    void grundyValuesMatchPlainMex(@ForAll long seed, @ForAll boolean splits) {
        var graph = Graph.random(seed, splits ? Convention.SPLITTING : Convention.NORMAL, false, false);
        var solver = new Solver(graph);
        long[] expected = graph.values();
        for (int node : graph.shuffledNodes()) {
            assertThat(solver.grundy(graph.position(node))).isEqualTo(expected[node]);
        }
    }

    @Property(seed = "3", tries = 300)
    void scoresMatchPlainMinimax(@ForAll long seed) {
        var graph = Graph.random(seed, Convention.SCORING, false, false);
        var solver = new Solver(graph);
        long[] expected = graph.values();
        for (int node : graph.shuffledNodes()) {
            assertThat(solver.score(graph.position(node))).isEqualTo(expected[node]);
        }
    }

    @Property(seed = "4", tries = 300)
    void aSearchThatWasStoppedLeavesNothingWrong(@ForAll long seed) {
        var graph = Graph.random(seed, Convention.NORMAL, true, true);
        var budget = new Budget();
        var solver = new Solver(graph, budget);
        Outcome[] expected = graph.outcomes();
        for (int node : graph.shuffledNodes()) {
            var stop = catchThrowable(() -> budget.within(30L * node, () -> solver.outcome(graph.position(node))));
            assertThat(stop == null || stop instanceof LimitReached).isTrue();
        }
        for (int node : graph.shuffledNodes()) {
            assertThat(solver.outcome(graph.position(node))).isEqualTo(expected[node]);
        }
    }

    @Property(seed = "5", tries = 400)
    void bestPlayKeepsTheResultAndEndsUnlessDrawn(@ForAll long seed) {
        var graph = Graph.random(seed, Convention.NORMAL, true, true);
        var solver = new Solver(graph);
        Outcome[] expected = graph.outcomes();
        for (int node : graph.shuffledNodes()) {
            BestPlay line = BestPlay.from(solver, graph.position(node));
            int at = node;
            for (BestPlay.Turn turn : line.turns()) {
                int next = graph.node(turn.option().position());
                assertThat(graph.edges()[at]).contains(next);
                assertThat(expected[next].ordinal()).isEqualTo(2 - expected[at].ordinal());
                at = next;
            }
            if (line.end() == BestPlay.End.REPEATS) {
                assertThat(expected[node]).isEqualTo(Outcome.DRAW);
            } else {
                assertThat(solver.options(graph.position(at))).isEmpty();
            }
        }
    }

    @Property(seed = "6", tries = 100)
    void theWinnerOfASumMovesLast(@ForAll long seed) {
        var graph = Graph.random(seed, Convention.SPLITTING, false, false);
        int last = Math.min(12, graph.edges().length - 1);
        var line = BestPlay.fromSum(new Solver(graph), List.of(graph.position(last), graph.position(last / 2)));
        assertThat(line.end()).isEqualTo(BestPlay.End.STUCK);
        assertThat(line.turns().size() % 2 == 1).isEqualTo(graph.values()[last] != graph.values()[last / 2]);
    }

    @Test
    void aLineOfAMillionMovesNeedsNoStack() {
        var solver = new Solver(line(n -> n > 0));
        assertThat(solver.outcome(1_000_001)).isEqualTo(Outcome.WIN);
        assertThat(solver.grundy(1_000_000)).isZero();
    }

    @Test
    void theXorOfTwoPartsMayPassEveryValueSoFar() {
        var solver = new Solver(new Game() {
            @Override
            public int width() {
                return 1;
            }

            @Override
            public Convention convention() {
                return Convention.SPLITTING;
            }

            @Override
            public void moves(long[] position, Moves moves) {
                for (long left = 0; left < position[0]; left++) {
                    moves.split(left, 0);
                    moves.split(left, position[0] - 1);
                }
            }
        });
        var values = new ArrayList<Integer>();
        for (int heap = 0; heap < 200; heap++) {
            var reached = new BitSet();
            for (int value : values) {
                reached.set(value);
                reached.set(value ^ values.get(heap - 1));
            }
            values.add(reached.nextClearBit(0));
            assertThat(solver.grundy(heap)).isEqualTo(values.get(heap));
        }
    }

    @Test
    void aRunawayLineIsNamed() {
        var stop = (LimitReached) catchThrowable(() -> new Solver(line(n -> true), new Budget(1 << 20)).outcome(3));
        assertThat(stop.limit()).isEqualTo(LimitReached.Limit.MEMORY);
        assertThat(stop.trail().first()).startsWith(new long[] {3}, new long[] {2});
        assertThat(stop.trail().last().get(1)).containsExactly(4L - stop.trail().length());
    }

    @Test
    void aLoopHasNoGrundyValue() {
        var graph = new Graph(new int[][] {{1}, {0}}, new Outcome[2], Convention.NORMAL, 1, 1);
        assertThatThrownBy(() -> new Solver(graph).grundy(0)).isInstanceOf(LoopFound.class);
    }

    @Property(seed = "7", tries = 60)
    void theTableIsAMap(@ForAll long seed) {
        var random = new Random(seed);
        int width = new int[] {1, 2, 3, 5, Game.VARIES}[random.nextInt(5)];
        var table = new PositionTable(width, new Allowance(new Budget()));
        var model = new HashMap<String, Long>();
        for (int i = 0; i < 20_000; i++) {
            long[] key = new long[width == Game.VARIES ? random.nextInt(20) : width];
            Arrays.setAll(
                    key,
                    j -> random.nextInt(30) == 0 ? random.nextLong() >> random.nextInt(64) : random.nextInt(12) - 3);
            String name = Arrays.toString(key);
            assertThat(table.get(key, key.length)).isEqualTo(model.getOrDefault(name, PositionTable.UNKNOWN));
            if (i % 7 == 0) {
                table.forget(key, key.length);
                model.remove(name);
            } else {
                model.put(name, i % 5 == 0 ? PositionTable.OPEN : random.nextLong() >> (1 + random.nextInt(63)));
                table.put(key, key.length, model.get(name));
            }
        }
    }

    private static Game line(LongPredicate canMove) {
        return new Game() {
            @Override
            public int width() {
                return 1;
            }

            @Override
            public void moves(long[] position, Moves moves) {
                if (canMove.test(position[0])) {
                    moves.to(position[0] - 1);
                }
            }
        };
    }
}
