package dev.umpire.judge.input;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.GraphValues;
import dev.umpire.rules.tree.Domain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns any list of pairs into a graph of a family. It keeps the earliest pairs that it can, as they are written. */
final class GraphFitting {
    private final Domain.Graphs.Kind kind;
    private final int n;
    private final int edges;
    private final List<Value> kept = new ArrayList<>();
    private final Set<Long> taken = new HashSet<>();

    /** Entry v is the next vertex towards the one that stands for v's component, or 0 for that one. */
    private final int[] links;

    private int components;

    /** The family allows this many edges. */
    GraphFitting(GraphValues set, int edges) {
        this.kind = set.kind();
        this.n = (int) set.n();
        this.edges = edges;
        links = new int[n + 1];
        components = n;
    }

    /** Call it once. */
    List<Value> fit(List<Value> wanted) {
        List<long[]> pairs = wanted.stream()
                .map(Value::shared)
                .filter(pair ->
                        pair[0] != pair[1] && Math.min(pair[0], pair[1]) >= 1 && Math.max(pair[0], pair[1]) <= n)
                .toList();
        int[] order = kind == Domain.Graphs.Kind.DAGS
                ? topologicalOrder(pairs)
                : IntStream.rangeClosed(1, n).toArray();
        int[] places = new int[n + 1];
        IntStream.range(0, n).forEach(place -> places[order[place]] = place);
        for (long[] pair : pairs) {
            if (kind != Domain.Graphs.Kind.DAGS || places[(int) pair[0]] < places[(int) pair[1]]) {
                offer((int) pair[0], (int) pair[1]);
            }
        }
        // Neighbours in the order come first, which is enough to join all the components.
        for (int gap = 1; gap < n && kept.size() < edges; gap++) {
            for (int place = 0; place + gap < n; place++) {
                offer(order[place], order[place + gap]);
                offer(kind == Domain.Graphs.Kind.DIGRAPHS ? order[place + gap] : order[place], order[place]);
            }
        }
        return kept;
    }

    private void offer(int u, int v) {
        boolean joins = find(u) != find(v);
        boolean isAllowed = switch (kind) {
            case GRAPHS, DIGRAPHS, DAGS -> u != v;
            case TREES, CONNECTED_GRAPHS -> joins || (u != v && kept.size() + components <= edges);
            // The least vertex of a component stands for it, so this asks whether the greater end has no parent yet.
            case ROOTED_TREES -> joins && links[Math.max(u, v)] == 0;
        };
        long key = kind.isDirected() || u < v ? u * (n + 1L) + v : v * (n + 1L) + u;
        if (isAllowed && kept.size() < edges && taken.add(key)) {
            kept.add(
                    kind == Domain.Graphs.Kind.ROOTED_TREES
                            ? Value.pair(Math.min(u, v), Math.max(u, v))
                            : Value.pair(u, v));
            if (joins) {
                links[Math.max(find(u), find(v))] = Math.min(find(u), find(v));
                components--;
            }
        }
    }

    private int find(int vertex) {
        int top = vertex;
        while (links[top] != 0) {
            int next = links[top];
            links[top] = links[next] == 0 ? next : links[next];
            top = next;
        }
        return top;
    }

    /** An order in which the arcs point forwards. Vertices on a cycle or after one come last. */
    private int[] topologicalOrder(List<long[]> arcs) {
        Map<Long, List<long[]>> leaving = arcs.stream().collect(Collectors.groupingBy(arc -> arc[0]));
        int[] entering = new int[n + 1];
        arcs.forEach(arc -> entering[(int) arc[1]]++);
        List<Integer> order = new ArrayList<>();
        IntStream.rangeClosed(1, n).filter(vertex -> entering[vertex] == 0).forEach(order::add);
        for (int i = 0; i < order.size(); i++) {
            for (long[] arc : leaving.getOrDefault((long) order.get(i), List.of())) {
                if (--entering[(int) arc[1]] == 0) {
                    order.add((int) arc[1]);
                }
            }
        }
        IntStream.rangeClosed(1, n).filter(vertex -> entering[vertex] > 0).forEach(order::add);
        return order.stream().mapToInt(Integer::intValue).toArray();
    }
}
