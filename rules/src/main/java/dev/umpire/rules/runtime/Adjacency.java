package dev.umpire.rules.runtime;

import java.util.Arrays;

/** For each of the vertices 0 to n - 1, the far ends of its pairs, with repeats. It never changes. */
final class Adjacency {
    /** The row of vertex v runs from entry v of this to entry v + 1. */
    private final int[] starts;

    private final int[] targets;

    /**
     * Takes linear time.
     *
     * @param ends entries 2i and 2i + 1 are the ends of the i-th pair
     * @param eitherWay whether a pair also leads from its second end to its first
     */
    Adjacency(int vertices, int[] ends, boolean eitherWay) {
        int stride = eitherWay ? 1 : 2;
        starts = new int[vertices + 1];
        targets = new int[ends.length / stride];
        for (int i = 0; i < ends.length; i += stride) {
            starts[ends[i]]++;
        }
        for (int v = 0; v < vertices; v++) {
            starts[v + 1] += starts[v];
        }
        for (int i = ends.length - stride; i >= 0; i -= stride) {
            targets[--starts[ends[i]]] = ends[i ^ 1];
        }
    }

    int vertices() {
        return starts.length - 1;
    }

    int count(int vertex) {
        return starts[vertex + 1] - starts[vertex];
    }

    int target(int vertex, int index) {
        return targets[starts[vertex] + index];
    }

    int[] row(int vertex) {
        return Arrays.copyOfRange(targets, starts[vertex], starts[vertex + 1]);
    }

    /** Entry v is the fewest pairs that lead from the source to v, or -1. */
    int[] distancesFrom(int source) {
        int[] distances = new int[vertices()];
        Arrays.fill(distances, -1);
        distances[source] = 0;
        int[] queue = new int[vertices()];
        queue[0] = source;
        for (int head = 0, tail = 1; head < tail; head++) {
            int vertex = queue[head];
            for (int i = starts[vertex]; i < starts[vertex + 1]; i++) {
                if (distances[targets[i]] < 0) {
                    distances[targets[i]] = distances[vertex] + 1;
                    queue[tail++] = targets[i];
                }
            }
        }
        return distances;
    }
}
