package dev.umpire.judge.input;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import dev.umpire.rules.family.GraphValues;
import dev.umpire.rules.tree.Domain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded graphs: trees of each shape, with more edges that are spread evenly, kept in pieces, or kept between two sides. */
final class RandomGraphs {
    private final Random random;

    RandomGraphs(Random random) {
        this.random = random;
    }

    /**
     * A member with so many edges, in the shape with this number. Its edges are in any order that the family allows.
     *
     * @param named an earlier input, which may well be a vertex; if so, it is often the hub or the end of the shape
     */
    Value draw(GraphValues set, int edges, int shape, long named, Budget budget) {
        int n = Scale.charge(budget, set.n());
        Scale.charge(budget, edges);
        List<Integer> labels =
                new ArrayList<>(IntStream.rangeClosed(1, n).boxed().toList());
        boolean isRooted = set.kind() == Domain.Graphs.Kind.ROOTED_TREES;
        if (!isRooted && n > 0 && random.nextInt(4) > 0) {
            // Programs hang a tree from vertex 1, so a path is deepest if that stays at its end.
            Collections.shuffle(labels.subList(TreeShape.numbered(shape) == TreeShape.PATH ? 1 : 0, n), random);
        }
        if (!isRooted && named >= 1 && named < n && random.nextBoolean()) {
            Collections.swap(labels, 0, labels.indexOf((int) named));
        }
        boolean turnsRound = !isRooted && set.kind() != Domain.Graphs.Kind.DAGS && random.nextInt(4) > 0;
        List<Value> pairs = new ArrayList<>();
        for (int[] pair : proposals(n, edges, shape, set.kind())) {
            int from = turnsRound && random.nextBoolean() ? 1 : 0;
            pairs.add(Value.pair(labels.get(pair[from]), labels.get(pair[1 - from])));
        }
        List<Value> legal = new GraphFitting(set, edges).fit(pairs);
        if (random.nextInt(4) > 0) {
            Collections.shuffle(legal, random);
        }
        return Value.listOf(legal);
    }

    /** Pairs of vertices from 0, the lesser first and the most wanted first. Some are loops or repeats. */
    private List<int[]> proposals(int n, int edges, int shape, Domain.Graphs.Kind kind) {
        List<int[]> pairs = new ArrayList<>();
        boolean isConnected = kind.isTree() || kind == Domain.Graphs.Kind.CONNECTED_GRAPHS;
        int pieces = isConnected || shape % 3 != 2 ? 1 : 2 + random.nextInt(3);
        if (n > 1 && pieces == 1 && (isConnected || shape % 3 == 1)) {
            int[] parents = TreeShape.numbered(shape).parents(n - 1, random);
            IntStream.range(0, n - 1).forEach(i -> pairs.add(new int[] {parents[i], i + 1}));
            if (random.nextBoolean()) {
                // This closes a path into a cycle.
                pairs.add(new int[] {0, n - 1});
            }
        }
        boolean hasTwoSides = pieces == 1 && shape % 4 == 3;
        for (int i = 0; n > 1 && !kind.isTree() && i < 3 * edges; i++) {
            int u = random.nextInt(n);
            int v = random.nextInt(n);
            // A vertex's piece, or its side, is its remainder.
            v = hasTwoSides ? v - v % 2 + 1 - u % 2 : v - v % pieces + u % pieces;
            if (v < n) {
                pairs.add(new int[] {Math.min(u, v), Math.max(u, v)});
            }
        }
        return pairs;
    }
}
