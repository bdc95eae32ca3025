package dev.umpire.rules.runtime;

import java.util.Arrays;

/**
 * One tree for each component of a graph, hung from its least vertex. A subtree is a run of the preorder, so questions
 * about a tree hung from any other root need no second pass. It never changes.
 */
final class SpanningForest {
    private final int[] preorder;
    /** Entry v is where v stands in the preorder. */
    private final int[] places;

    private final int[] sizes;
    private final int[] depths;
    /** The top of a tree is its own parent. */
    private final int[] parents;

    /** Entry v is an ancestor of v, spaced as the digits of a skew binary number so that a climb is logarithmic. */
    private final int[] jumps;

    private final int[] tops;
    /** Entry v, for the top of a tree, is whether its component has a cycle. */
    private final boolean[] cyclic;

    /** Takes linear time. The pairs must lead either way. */
    SpanningForest(Adjacency edges) {
        int count = edges.vertices();
        preorder = new int[count];
        places = new int[count];
        sizes = new int[count];
        depths = new int[count];
        parents = new int[count];
        jumps = new int[count];
        tops = new int[count];
        cyclic = new boolean[count];
        int[] stack = new int[count];
        for (int top = 0, placed = 0; top < count; top++) {
            if (sizes[top] == 0) {
                placed = hang(top, edges, stack, placed);
            }
        }
        for (int place = count - 1; place > 0; place--) {
            int vertex = preorder[place];
            sizes[parents[vertex]] += parents[vertex] == vertex ? 0 : sizes[vertex];
        }
    }

    /** Adds a component to the preorder from this place on, and returns the place after it. */
    private int hang(int top, Adjacency edges, int[] stack, int first) {
        int placed = first;
        long ends = 0;
        sizes[top] = 1;
        parents[top] = top;
        jumps[top] = top;
        stack[0] = top;
        for (int height = 1; height > 0; ) {
            int vertex = stack[--height];
            tops[vertex] = top;
            places[vertex] = placed;
            preorder[placed++] = vertex;
            ends += edges.count(vertex);
            int jump = jumps[vertex];
            boolean doubles = depths[vertex] - depths[jump] == depths[jump] - depths[jumps[jump]];
            for (int i = 0; i < edges.count(vertex); i++) {
                int child = edges.target(vertex, i);
                if (sizes[child] == 0) {
                    sizes[child] = 1;
                    parents[child] = vertex;
                    depths[child] = depths[vertex] + 1;
                    jumps[child] = doubles ? jumps[jump] : vertex;
                    stack[height++] = child;
                }
            }
        }
        cyclic[top] = ends / 2 >= placed - first;
        return placed;
    }

    boolean connects(int u, int v) {
        return tops[u] == tops[v];
    }

    /** Whether a vertex's component has no cycle. A loop is a cycle, and so are two pairs with the same ends. */
    boolean isInTree(int vertex) {
        return !cyclic[tops[vertex]];
    }

    /** The length of the path between two vertices of one tree. */
    int distance(int u, int v) {
        int meeting = holds(u, v) ? u : parents[highestWithout(u, v)];
        return depths[u] + depths[v] - 2 * depths[meeting];
    }

    /** The next vertex on the way to a different one of the same tree. */
    int parent(int root, int vertex) {
        return holds(vertex, root) ? highestWithout(root, vertex) : parents[vertex];
    }

    /** The vertices whose way to the root passes this one, in no order. For the root, that is its whole component. */
    int[] subtree(int root, int vertex) {
        if (!holds(vertex, root)) {
            return Arrays.copyOfRange(preorder, places[vertex], places[vertex] + sizes[vertex]);
        }
        int start = places[tops[vertex]];
        int end = start + sizes[tops[vertex]];
        if (root == vertex) {
            return Arrays.copyOfRange(preorder, start, end);
        }
        int above = highestWithout(root, vertex);
        int[] rest = Arrays.copyOfRange(preorder, start, end - sizes[above]);
        int resume = places[above] + sizes[above];
        System.arraycopy(preorder, resume, rest, places[above] - start, end - resume);
        return rest;
    }

    /** Climbs from a vertex whose subtree lacks another one, as high as that stays true. */
    private int highestWithout(int start, int other) {
        int vertex = start;
        while (!holds(parents[vertex], other)) {
            vertex = holds(jumps[vertex], other) ? parents[vertex] : jumps[vertex];
        }
        return vertex;
    }

    private boolean holds(int ancestor, int vertex) {
        return places[ancestor] <= places[vertex] && places[vertex] < places[ancestor] + sizes[ancestor];
    }
}
