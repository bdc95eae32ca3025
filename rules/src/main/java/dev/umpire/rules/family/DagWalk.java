package dev.umpire.rules.family;

import dev.umpire.rules.runtime.Row;
import java.util.Arrays;

/**
 * Digraphs with no cycle. An arc is refused if it closes one, or if too few pairs of vertices could still get an arc.
 * Each such pair is judged alone, so a branch can come to nothing, but few do.
 */
final class DagWalk extends GraphWalk {
    /** Entry v is the first chosen arc from v, if there is one. Like the next two, it grows with the vertices met. */
    private int[] firstArcs = {};

    /** Entry v is the number of the last search that reached v. */
    private long[] reachedBy = {};

    private int[] stack = {};
    private long searches;

    DagWalk(GraphValues set, Enumeration enumeration) {
        super(set, enumeration);
    }

    @Override
    boolean accepts(long u, long v, long left) {
        makeRoomFor(Math.max(u, v));
        if (filled == 0 || from[filled - 1] != u) {
            firstArcs[(int) u] = filled;
        }
        if (v < u) {
            searchFrom((int) v, u);
            if (wasReached(u)) {
                return false;
            }
        }
        return Sizes.pairs(n - u) >= left || openPairs((int) u, (int) v) >= left;
    }

    private void makeRoomFor(long vertex) {
        if (vertex >= stack.length) {
            Row.requireLength(2 * vertex, enumeration.budget);
            firstArcs = Arrays.copyOf(firstArcs, 2 * (int) vertex);
            reachedBy = Arrays.copyOf(reachedBy, firstArcs.length);
            stack = new int[firstArcs.length];
        }
    }

    /** How many pairs of vertices have no arc, and could be given one that comes after (u, v) and closes no cycle. */
    private long openPairs(int u, int v) {
        long open = Sizes.pairs(n - u);
        for (int earlier = 1; earlier < u; earlier++) {
            // A later vertex can point back to this one unless this one reaches it, and so can u if its turn is to
            // come.
            open += n - u - searchFrom(earlier, u);
            open += earlier > v && !wasReached(u) ? 1 : 0;
        }
        // From u itself an arc can go to any vertex after v, and come from any other that it does not reach.
        searchFrom(u, u);
        for (int later = u + 1; later <= v; later++) {
            open -= wasReached(later) ? 1 : 0;
        }
        return open + n - u;
    }

    /** Marks what a vertex reaches, by the chosen arcs and the one on trial, and counts those of them beyond u. */
    private int searchFrom(int source, long u) {
        searches++;
        int beyond = 0;
        stack[0] = source;
        for (int height = 1; height > 0; ) {
            int vertex = stack[--height];
            int arc = firstArcs[vertex];
            for (; arc <= filled && from[arc] == vertex; arc++) {
                if (!wasReached(to[arc])) {
                    reachedBy[(int) to[arc]] = searches;
                    stack[height++] = (int) to[arc];
                    beyond += to[arc] > u ? 1 : 0;
                }
            }
            enumeration.budget.spend(1L + arc - firstArcs[vertex]);
        }
        return beyond;
    }

    private boolean wasReached(long vertex) {
        return reachedBy[(int) vertex] == searches;
    }
}
