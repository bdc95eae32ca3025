package dev.umpire.rules.family;

/** Trees in which each vertex but 1 has one smaller neighbour. No edge may come after the last that could reach an orphan. */
final class RootedTreeWalk extends GraphWalk {
    private boolean[] hasParent = {};
    private int firstOrphan;

    RootedTreeWalk(GraphValues set, Enumeration enumeration) {
        super(set, enumeration);
    }

    @Override
    void clear() {
        hasParent = new boolean[(int) n + 2];
        firstOrphan = 2;
    }

    @Override
    boolean accepts(long u, long v, long left) {
        if (hasParent[(int) v] || (v != firstOrphan && !mayLeave(u))) {
            return false;
        }
        hasParent[(int) v] = true;
        while (hasParent[firstOrphan]) {
            firstOrphan++;
        }
        return true;
    }

    @Override
    void retract(long u, long v) {
        hasParent[(int) v] = false;
        firstOrphan = Math.min(firstOrphan, (int) v);
    }

    @Override
    boolean mayLeave(long u) {
        return u + 1 < firstOrphan;
    }
}
