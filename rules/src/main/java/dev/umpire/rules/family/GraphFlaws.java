package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import java.util.Arrays;
import java.util.Optional;

/** Finds why a list of pairs is not one of a set of graphs, in near-linear time. */
final class GraphFlaws {
    private final GraphValues set;
    private final Value graph;
    private final long[] from;
    private final long[] to;

    GraphFlaws(GraphValues set, Value graph) {
        this.set = set;
        this.graph = graph;
        from = new long[graph.length()];
        to = new long[graph.length()];
        Arrays.setAll(from, i -> graph.at(i).at(0).number());
        Arrays.setAll(to, i -> graph.at(i).at(1).number());
    }

    Optional<String> first() {
        // The count comes before the shape, because it bounds n wherever the shape needs an array of n.
        return badPair()
                .or(() -> ValueSet.wrongCount("its number of " + noun() + "s", from.length, set.edges()))
                .or(this::badShape);
    }

    private String noun() {
        return set.kind().isDirected() ? "arc" : "edge";
    }

    private Optional<String> blame(int pair, String fault) {
        return Optional.of("the " + noun() + " " + graph.at(pair) + " " + fault);
    }

    private Optional<String> badPair() {
        for (int i = 0; i < from.length; i++) {
            int order = i == 0 ? -1 : graph.at(i - 1).compareTo(graph.at(i));
            if (Math.min(from[i], to[i]) < 1 || Math.max(from[i], to[i]) > set.n()) {
                return blame(i, "has an end outside 1.." + set.n());
            } else if (from[i] == to[i]) {
                return blame(i, "is a loop");
            } else if (order == 0) {
                return blame(i, "is there twice");
            } else if (order > 0 || (from[i] > to[i] && !set.kind().isDirected())) {
                return blame(i, "is out of order");
            }
        }
        return Optional.empty();
    }

    private Optional<String> badShape() {
        return switch (set.kind()) {
            case GRAPHS, DIGRAPHS -> Optional.empty();
            case TREES -> unjoined(true).map(flaw -> "it is not a tree: " + flaw);
            case CONNECTED_GRAPHS -> unjoined(false).map(flaw -> "it is not connected: " + flaw);
            case ROOTED_TREES -> secondParent().map(flaw -> "it is not a rooted tree: " + flaw);
            case DAGS -> cycle().map(flaw -> "it is not a dag: " + flaw);
        };
    }

    private Optional<String> unjoined(boolean isTree) {
        var components = new Components((int) set.n());
        for (int i = 0; i < from.length; i++) {
            if (components.connects((int) from[i], (int) to[i])) {
                if (isTree) {
                    return blame(i, "closes a cycle");
                }
            } else {
                components.join((int) from[i], (int) to[i]);
            }
        }
        for (int vertex = 2; vertex <= set.n(); vertex++) {
            if (!components.connects(1, vertex)) {
                return Optional.of("no path leads from 1 to " + vertex);
            }
        }
        return Optional.empty();
    }

    private Optional<String> secondParent() {
        long[] parents = new long[(int) set.n() + 1];
        for (int i = 0; i < from.length; i++) {
            if (parents[(int) to[i]] != 0) {
                return Optional.of(to[i] + " has two smaller neighbours, " + parents[(int) to[i]] + " and " + from[i]);
            }
            parents[(int) to[i]] = from[i];
        }
        return Optional.empty();
    }

    /** A depth-first search over the vertices that arcs leave, each of which is known by its first arc. */
    private Optional<String> cycle() {
        int[] nextArc = new int[from.length];
        Arrays.setAll(nextArc, i -> i);
        boolean[] onPath = new boolean[from.length];
        int[] path = new int[from.length];
        for (int start = 0; start < from.length; start++) {
            path[0] = firstArc(from[start]);
            for (int depth = 0; depth >= 0; ) {
                int vertex = path[depth];
                int arc = nextArc[vertex];
                onPath[vertex] = arc < from.length && from[arc] == from[vertex];
                if (!onPath[vertex]) {
                    depth--;
                    continue;
                }
                nextArc[vertex]++;
                int target = firstArc(to[arc]);
                if (target < from.length && from[target] == to[arc]) {
                    if (onPath[target]) {
                        return blame(arc, "closes a cycle");
                    }
                    path[++depth] = target;
                }
            }
        }
        return Optional.empty();
    }

    /** The first arc that starts at this vertex or a greater one. */
    private int firstArc(long vertex) {
        int low = 0;
        for (int high = from.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (from[middle] < vertex) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
