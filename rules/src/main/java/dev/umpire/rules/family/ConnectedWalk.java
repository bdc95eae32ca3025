package dev.umpire.rules.family;

/**
 * Connected graphs, and so trees, which are those with n - 1 edges. After an edge from u, any two greater vertices can
 * still be joined. So the graph can be finished exactly when each component has such a vertex and there are edges enough.
 */
final class ConnectedWalk extends GraphWalk {
    private Components components = new Components(0);

    /** Entry i is whether the i-th edge joined two components. */
    private boolean[] joined = {};

    ConnectedWalk(GraphValues set, Enumeration enumeration) {
        super(set, enumeration);
    }

    @Override
    void clear() {
        components = new Components((int) n);
        joined = new boolean[from.length];
    }

    @Override
    boolean accepts(long u, long v, long left) {
        joined[filled] = !components.connects((int) u, (int) v);
        if (joined[filled]) {
            components.join((int) u, (int) v);
        }
        return components.count() - 1 <= left;
    }

    @Override
    void retract(long u, long v) {
        if (joined[filled]) {
            components.undoJoin();
        }
    }

    @Override
    boolean mayLeave(long u) {
        return components.greatest((int) u) > u;
    }
}
