package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import java.util.Arrays;

/**
 * The built-in functions of a graph, which is any list of pairs of ints. A vertex that no pair holds stands alone.
 *
 * <p>The first call indexes the graph, and the index stays with the value. Later calls cost about the size of their
 * result, except that a distance within a component that has a cycle takes one search for each new source.
 */
public final class Graphs {
    /** Up to this many pairs, one pass over them is quicker than an index, which a move would soon make useless. */
    private static final int FEW_PAIRS = 16;

    private Graphs() {}

    public static long[] neighbours(Value graph, long vertex, Budget budget, int site) {
        return ends(graph, vertex, true, budget);
    }

    public static long[] successors(Value graph, long vertex, Budget budget, int site) {
        return ends(graph, vertex, false, budget);
    }

    public static long degree(Value graph, long vertex, Budget budget, int site) {
        if (graph.length() > FEW_PAIRS) {
            GraphIndex index = GraphIndex.of(graph, budget);
            int at = index.find(vertex);
            return at < 0 ? 0 : index.degree(at);
        }
        budget.spend(2L + graph.length());
        long degree = 0;
        for (int i = 0; i < graph.length(); i++) {
            degree += GraphIndex.end(graph, i, 0) == vertex || GraphIndex.end(graph, i, 1) == vertex ? 1 : 0;
        }
        return degree;
    }

    public static long distance(Value graph, long from, long to, Budget budget, int site) {
        if (from == to) {
            return 0;
        }
        GraphIndex index = GraphIndex.of(graph, budget);
        SpanningForest forest = index.forest(budget);
        int u = index.find(from);
        int v = index.find(to);
        if (u < 0 || v < 0 || !forest.connects(u, v)) {
            return -1;
        }
        budget.spend(20);
        return forest.isInTree(u) ? forest.distance(u, v) : index.searchedDistance(u, v, budget);
    }

    public static long[] component(Value graph, long vertex, Budget budget, int site) {
        GraphIndex index = GraphIndex.of(graph, budget);
        int at = index.find(vertex);
        return at < 0
                ? Sequences.one(vertex)
                : index.ascending(index.forest(budget).subtree(at, at), budget);
    }

    public static long parent(Value graph, long root, long vertex, Budget budget, int site) {
        GraphIndex index = tree(graph, root, vertex, budget, site);
        return root == vertex ? 0 : index.vertex(index.forest(budget).parent(index.find(root), index.find(vertex)));
    }

    public static long[] children(Value graph, long root, long vertex, Budget budget, int site) {
        long parent = parent(graph, root, vertex, budget, site);
        long[] joined = neighbours(graph, vertex, budget, site);
        if (root == vertex) {
            return joined;
        }
        int at = Arrays.binarySearch(joined, parent);
        long[] children = Arrays.copyOf(joined, joined.length - 1);
        System.arraycopy(joined, at + 1, children, at, children.length - at);
        return children;
    }

    public static long[] subtree(Value graph, long root, long vertex, Budget budget, int site) {
        GraphIndex index = tree(graph, root, vertex, budget, site);
        int at = index.find(vertex);
        return at < 0
                ? Sequences.one(vertex)
                : index.ascending(index.forest(budget).subtree(index.find(root), at), budget);
    }

    /** The index of a graph in which the root's component must be a tree that holds the vertex. */
    private static GraphIndex tree(Value graph, long root, long vertex, Budget budget, int site) {
        GraphIndex index = GraphIndex.of(graph, budget);
        SpanningForest forest = index.forest(budget);
        int top = index.find(root);
        int at = index.find(vertex);
        if (top >= 0 && !forest.isInTree(top)) {
            throw new EvaluationError(site, "no tree hangs from " + root + ", because its component has a cycle");
        }
        if (root != vertex && (top < 0 || at < 0 || !forest.connects(top, at))) {
            throw new EvaluationError(site, "the vertex " + vertex + " is not in the tree that hangs from " + root);
        }
        return index;
    }

    /** The far ends of the pairs that start at a vertex, and perhaps of those that end there. */
    private static long[] ends(Value graph, long vertex, boolean eitherWay, Budget budget) {
        if (graph.length() > FEW_PAIRS) {
            GraphIndex index = GraphIndex.of(graph, budget);
            int at = index.find(vertex);
            return at < 0
                    ? new long[0]
                    : index.ascending((eitherWay ? index.edges() : index.arcs(budget)).row(at), budget);
        }
        budget.spend(8L + graph.length());
        long[] ends = new long[graph.length()];
        int count = 0;
        for (int i = 0; i < ends.length; i++) {
            long from = GraphIndex.end(graph, i, 0);
            long to = GraphIndex.end(graph, i, 1);
            if (from == vertex || (eitherWay && to == vertex)) {
                ends[count++] = from == vertex ? to : from;
            }
        }
        return IntSet.sortedDistinct(ends, count);
    }
}
