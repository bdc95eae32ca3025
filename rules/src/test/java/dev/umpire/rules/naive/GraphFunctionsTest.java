package dev.umpire.rules.naive;

import static dev.umpire.rules.naive.NaiveValues.big;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import dev.umpire.rules.family.GraphValues;
import dev.umpire.rules.naive.NaiveValues.Tuple;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Graphs;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** The indexed functions of a graph give what a fresh search does, at about the cost of their results. */
class GraphFunctionsTest {
    private static final List<String> NAMES =
            NaiveGraph.FUNCTIONS.stream().sorted().toList();

    @Property(tries = 150, seed = "4", shrinking = ShrinkingMode.OFF)
    void randomForestsWithAFewMorePairs(@ForAll long seed) {
        var dice = new Dice(seed);
        int n = 1 + dice.below(36);
        long spread = dice.oneOf(List.of(1L, 1L, -1L, 1_000_000_007L));
        List<Object> pairs = new ArrayList<>();
        for (int v = 1; v < n; v++) {
            int parent = dice.oneIn(3) ? dice.below(v) : v - 1;
            if (!dice.oneIn(15)) {
                // Multiplying by 7 shuffles the vertices, since 37 is prime.
                pairs.add(pair(spread * (parent * 7 % 37), spread * (v * 7 % 37), dice));
            }
        }
        while (dice.oneIn(3)) {
            pairs.add(pair(spread * dice.below(37), spread * dice.below(37), dice));
        }
        Value graph = NaiveValues.toValue(pairs);
        for (int i = 0; i < 40; i++) {
            String name = dice.oneOf(NAMES);
            long u = spread * (dice.below(n + 1) * 7 % 37);
            long v = spread * (dice.below(n + 1) * 7 % 37);
            assertThat(actual(name, graph, u, v))
                    .as(() -> name + " " + graph + " " + u + " " + v)
                    .isEqualTo(expected(name, pairs, u, v));
        }
    }

    @Example
    void aLongPathCostsAFewStepsForEachQuestion() {
        int n = 200_000;
        Value path = Value.listOf(
                LongStream.range(1, n).mapToObj(v -> Value.pair(v, v + 1)).toList());
        for (Domain.Graphs.Kind kind : Domain.Graphs.Kind.values()) {
            assertThat(new GraphValues(kind, n, IntSet.range(0, n, 1)).flaw(path))
                    .isEmpty();
        }
        var budget = new Budget();
        long total = 0;
        for (long v = 1; v <= n; v++) {
            total += Graphs.distance(path, v, n + 1 - v, budget, 0);
            total += Graphs.children(path, v, 1, budget, 0).length;
            total += Graphs.subtree(path, v % (n - 1) + 1, n, budget, 0).length;
        }
        assertThat(total).isEqualTo((long) n * n / 2 + 1 + n);
        assertThat(budget.steps()).isLessThan(200L * n);
    }

    private static Object pair(long u, long v, Dice dice) {
        return new Tuple(dice.oneIn(2) ? List.of(big(u), big(v)) : List.of(big(v), big(u)));
    }

    private static Optional<Value> expected(String name, List<Object> pairs, long u, long v) {
        try {
            return Optional.of(NaiveValues.toValue(new NaiveGraph(pairs).call(name, List.of(big(u), big(v)))));
        } catch (NoValue none) {
            return Optional.empty();
        }
    }

    private static Optional<Value> actual(String name, Value graph, long u, long v) {
        var budget = new Budget();
        try {
            return Optional.of(
                    switch (name) {
                        case "neighbours" -> Value.list(Graphs.neighbours(graph, u, budget, 0));
                        case "degree" -> Value.of(Graphs.degree(graph, u, budget, 0));
                        case "successors" -> Value.list(Graphs.successors(graph, u, budget, 0));
                        case "distance" -> Value.of(Graphs.distance(graph, u, v, budget, 0));
                        case "component" -> Value.list(Graphs.component(graph, u, budget, 0));
                        case "parent" -> Value.of(Graphs.parent(graph, u, v, budget, 0));
                        case "children" -> Value.list(Graphs.children(graph, u, v, budget, 0));
                        default -> Value.list(Graphs.subtree(graph, u, v, budget, 0));
                    });
        } catch (EvaluationError error) {
            return Optional.empty();
        }
    }
}
