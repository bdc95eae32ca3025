package dev.umpire.rules.family;

import java.util.Arrays;

/** A union-find over the vertices 1 to n whose joins can be undone, the last first. Each call is logarithmic. */
final class Components {
    /** Entry v is 0 if v stands for its component. */
    private final int[] parents;

    private final int[] sizes;
    private final int[] greatest;

    /** For each join, the vertex that it gave a parent, and that parent's entry of {@link #greatest} before it. */
    private final int[] joined;

    private final int[] oldGreatest;
    private int joins;

    Components(int n) {
        parents = new int[n + 1];
        sizes = new int[n + 1];
        greatest = new int[n + 1];
        joined = new int[n];
        oldGreatest = new int[n];
        Arrays.fill(sizes, 1);
        Arrays.setAll(greatest, vertex -> vertex);
    }

    int count() {
        return joined.length - joins;
    }

    boolean connects(int u, int v) {
        return find(u) == find(v);
    }

    /** The greatest vertex of this one's component. */
    int greatest(int vertex) {
        return greatest[find(vertex)];
    }

    /** The two must not be connected yet. */
    void join(int u, int v) {
        boolean isLarger = sizes[find(u)] >= sizes[find(v)];
        int parent = find(isLarger ? u : v);
        int child = find(isLarger ? v : u);
        joined[joins] = child;
        oldGreatest[joins++] = greatest[parent];
        parents[child] = parent;
        sizes[parent] += sizes[child];
        greatest[parent] = Math.max(greatest[parent], greatest[child]);
    }

    void undoJoin() {
        int child = joined[--joins];
        sizes[parents[child]] -= sizes[child];
        greatest[parents[child]] = oldGreatest[joins];
        parents[child] = 0;
    }

    private int find(int vertex) {
        int top = vertex;
        while (parents[top] != 0) {
            top = parents[top];
        }
        return top;
    }
}
