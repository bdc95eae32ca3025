package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A graph with its vertices numbered from 0 in ascending order, and what has been worked out about it so far. Threads
 * may share it: at worst two of them build the same immutable part.
 */
final class GraphIndex {
    private static final int STEPS_A_PAIR = 12;
    private static final int BYTES_A_PAIR = 160;

    /** The distances that searches found are forgotten when they reach this many. */
    private static final int MOST_DISTANCES = 1 << 22;

    private final long[] vertices;
    /** Entries 2i and 2i + 1 are the ends of the i-th pair. */
    private final int[] ends;

    private final int[] degrees;
    private final Adjacency edges;
    private @Nullable Adjacency arcs;
    private @Nullable SpanningForest forest;
    private final Map<Integer, int[]> distancesFrom = new HashMap<>();
    private int lastTarget = -1;

    private GraphIndex(Value graph) {
        long[] written = new long[2 * graph.length()];
        for (int i = 0; i < written.length; i++) {
            written[i] = end(graph, i / 2, i % 2);
        }
        vertices = IntSet.sortedDistinct(written.clone(), written.length);
        ends = new int[written.length];
        degrees = new int[vertices.length];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = find(written[i]);
            degrees[ends[i]] += i % 2 == 1 && ends[i] == ends[i - 1] ? 0 : 1;
        }
        edges = new Adjacency(vertices.length, ends, true);
    }

    static GraphIndex of(Value graph, Budget budget) {
        budget.spend(8);
        return graph.derived(GraphIndex.class, pairs -> {
            if (!budget.hasRoomFor((long) BYTES_A_PAIR * pairs.length())) {
                throw budget.outOfMemory();
            }
            budget.spend(STEPS_A_PAIR * (2L + pairs.length()));
            return new GraphIndex(pairs);
        });
    }

    /** The first (0) or second (1) part of one of a graph's pairs. */
    static long end(Value graph, int pair, int side) {
        return graph.at(pair).shared()[side];
    }

    /** The number of a vertex, or a negative one if no pair holds it. */
    int find(long vertex) {
        // Most graphs have every vertex of a range.
        long guess = vertices.length == 0 ? -1 : vertex - vertices[0];
        return guess >= 0 && guess < vertices.length && vertices[(int) guess] == vertex
                ? (int) guess
                : Arrays.binarySearch(vertices, vertex);
    }

    long vertex(int number) {
        return vertices[number];
    }

    /** The vertices that have these numbers, ascending and without repeats. */
    long[] ascending(int[] numbers, Budget budget) {
        budget.spend(8 + 3L * numbers.length);
        long[] named = new long[numbers.length];
        for (int i = 0; i < named.length; i++) {
            named[i] = vertices[numbers[i]];
        }
        return IntSet.sortedDistinct(named, named.length);
    }

    int degree(int number) {
        return degrees[number];
    }

    Adjacency edges() {
        return edges;
    }

    Adjacency arcs(Budget budget) {
        Adjacency known = arcs;
        if (known == null) {
            budget.spend(2L * ends.length);
            known = new Adjacency(vertices.length, ends, false);
            arcs = known;
        }
        return known;
    }

    SpanningForest forest(Budget budget) {
        SpanningForest known = forest;
        if (known == null) {
            budget.spend(20 + 4L * ends.length);
            known = new SpanningForest(edges);
            forest = known;
        }
        return known;
    }

    /** The distance between two vertices of one component, from a breadth-first search that is kept for next time. */
    synchronized int searchedDistance(int from, int to, Budget budget) {
        // A loop keeps one of the two ends fixed, and that is the one to search from.
        boolean backwards = !distancesFrom.containsKey(from) && (to == lastTarget || distancesFrom.containsKey(to));
        lastTarget = to;
        int source = backwards ? to : from;
        int[] distances = distancesFrom.get(source);
        if (distances == null) {
            budget.spend(20L + vertices.length + ends.length);
            if ((long) distancesFrom.size() * vertices.length > MOST_DISTANCES) {
                distancesFrom.clear();
            }
            distances = edges.distancesFrom(source);
            distancesFrom.put(source, distances);
        }
        return distances[backwards ? from : to];
    }
}
