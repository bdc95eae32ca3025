package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The graphs of one kind on the vertices 1 to n. A graph is a sorted list of pairs, and its size is their number. */
public final class GraphValues extends ValueSet {
    private final Domain.Graphs.Kind kind;
    private final long n;
    private final IntSet edges;

    /** Of the numbers of edges, only those that such a graph can have are kept. */
    public GraphValues(Domain.Graphs.Kind kind, long n, IntSet edges) {
        this.kind = kind;
        this.n = n;
        long most = switch (kind) {
            case TREES, ROOTED_TREES -> n - 1;
            case GRAPHS, CONNECTED_GRAPHS, DAGS -> Sizes.pairs(n);
            case DIGRAPHS -> Sizes.times(2, Sizes.pairs(n));
        };
        this.edges = n < (isConnected() ? 1 : 0) ? edges.within(1, 0) : edges.within(isConnected() ? n - 1 : 0, most);
    }

    public Domain.Graphs.Kind kind() {
        return kind;
    }

    public long n() {
        return n;
    }

    public IntSet edges() {
        return edges;
    }

    private boolean isConnected() {
        return !kind.isDirected() && kind != Domain.Graphs.Kind.GRAPHS;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.graphs(this);
    }

    @Override
    public boolean isEmpty() {
        return edges.isEmpty();
    }

    @Override
    public Optional<String> flaw(Value value) {
        return new GraphFlaws(this, value).first();
    }

    @Override
    public Value normalised(Value value) {
        List<Value> pairs = new ArrayList<>(value.elements());
        if (!kind.isDirected()) {
            pairs.replaceAll(pair -> pair.at(0).compareTo(pair.at(1)) > 0
                    ? Value.pair(pair.at(1).number(), pair.at(0).number())
                    : pair);
        }
        pairs.sort(Value::compareTo);
        return Value.listOf(pairs);
    }

    @Override
    public long size(Value member) {
        return member.length();
    }

    @Override
    public GraphValues capped(long largest, long longest) {
        // Any edge at all is too many where every vertex must be reached and some may not be named.
        return isConnected()
                ? new GraphValues(kind, n, edges.within(0, n > largest ? 0 : longest))
                : new GraphValues(kind, Math.min(n, largest), edges.within(0, longest));
    }

    @Override
    public boolean exceeds(long largest, long longest) {
        return !isEmpty() && edges.last() > (n > largest ? 0 : longest);
    }

    @Override
    long leastSize() {
        return edges.first();
    }

    @Override
    long greatestSize() {
        return edges.last();
    }

    @Override
    long mostMembers() {
        if (isEmpty()) {
            return 0;
        }
        return switch (kind) {
            case TREES, ROOTED_TREES -> Sizes.power(n, n - 2);
            case GRAPHS, CONNECTED_GRAPHS, DIGRAPHS, DAGS -> Sizes.power(kind.isDirected() ? 4 : 2, Sizes.pairs(n));
        };
    }

    @Override
    MemberWalk walk(Enumeration enumeration) {
        return switch (kind) {
            case GRAPHS, DIGRAPHS -> new GraphWalk(this, enumeration);
            case TREES, CONNECTED_GRAPHS -> new ConnectedWalk(this, enumeration);
            case ROOTED_TREES -> new RootedTreeWalk(this, enumeration);
            case DAGS -> new DagWalk(this, enumeration);
        };
    }
}
