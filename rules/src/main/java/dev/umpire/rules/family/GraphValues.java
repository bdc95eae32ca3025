package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import java.util.Arrays;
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
        // Pairs sort several times quicker when each is packed into one long.
        long[] packed = new long[value.length()];
        var pairs = new Value[packed.length];
        boolean fit = true;
        for (int i = 0; i < pairs.length; i++) {
            long[] ends = value.at(i).shared();
            pairs[i] = !kind.isDirected() && ends[0] > ends[1] ? Value.pair(ends[1], ends[0]) : value.at(i);
            packed[i] = pairs[i].shared()[0] << Integer.SIZE | pairs[i].shared()[1];
            fit &= (ends[0] | ends[1]) >>> (Integer.SIZE - 1) == 0;
        }
        if (fit) {
            Arrays.sort(packed);
            Arrays.setAll(pairs, i -> Value.pair(packed[i] >> Integer.SIZE, packed[i] & Integer.MAX_VALUE));
        } else {
            Arrays.sort(pairs);
        }
        return Value.sharing(false, pairs);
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
