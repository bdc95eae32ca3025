package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.GraphValues;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Op;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a layout has shown of a graph by other means than its pairs: parents, lists of neighbours, or a matrix. The items that
 * showed it are checked afterwards against the graph that it adds up to.
 */
final class GraphClues {
    private final Hole graph;
    private final Domain.Graphs.Kind kind;
    private final Set<Value> pairs = new LinkedHashSet<>();
    private final Set<Long> listedVertices = new HashSet<>();
    private final Set<Value> testedPairs = new HashSet<>();
    private int line;

    private GraphClues(Hole graph, Domain.Graphs.Kind kind) {
        this.graph = graph;
        this.kind = kind;
    }

    /** Notes what the value of an operation shows of a graph that is not known yet, and says whether it shows anything. */
    static boolean note(OperationItem item, Value value) {
        if (item.op == Op.IS_IN) {
            return noteTest(item.known(0), item.arguments.get(1), value.number() != 0);
        }
        GraphClues clues = of(item);
        Value vertex = clues == null ? null : item.known(item.arguments.size() - 1);
        if (clues == null || vertex == null) {
            return false;
        }
        if (item.op != Op.PARENT) {
            clues.listedVertices.add(vertex.number());
            value.elements().forEach(other -> clues.pairs.add(clues.pair(vertex, other)));
        } else if (!vertex.equals(item.known(1))) {
            clues.pairs.add(clues.pair(vertex, value));
        }
        return true;
    }

    /** Notes {@code (u, v) in g} or {@code v in neighbours(g, u)}. */
    private static boolean noteTest(@Nullable Value sought, Item within, boolean isIn) {
        if (sought == null) {
            return false;
        }
        if (within instanceof OperationItem list && (list.op == Op.NEIGHBOURS || list.op == Op.SUCCESSORS)) {
            GraphClues clues = of(list);
            Value vertex = list.known(1);
            return clues != null && vertex != null && clues.tested(vertex, sought, isIn, list.op == Op.NEIGHBOURS);
        }
        GraphClues clues = about(within);
        return clues != null && clues.tested(sought.at(0), sought.at(1), isIn, false);
    }

    /** A test for an edge with its greater end first shows nothing, unless it ignores direction. */
    private boolean tested(Value from, Value to, boolean isIn, boolean eitherWay) {
        int order = from.compareTo(to);
        if (order < 0 || (order > 0 && (eitherWay || kind.isDirected()))) {
            testedPairs.add(pair(from, to));
            if (isIn) {
                pairs.add(pair(from, to));
            }
        }
        return true;
    }

    /** Only {@code successors} shows which way an arc points. */
    private static @Nullable GraphClues of(OperationItem item) {
        GraphClues clues =
                List.of(Op.PARENT, Op.CHILDREN, Op.NEIGHBOURS, Op.SUCCESSORS).contains(item.op)
                        ? about(item.arguments.get(0))
                        : null;
        return clues != null && (item.op == Op.SUCCESSORS || !clues.kind.isDirected()) ? clues : null;
    }

    private static @Nullable GraphClues about(Item item) {
        Hole graph = item.hole();
        return graph != null && graph.extent.domain().orElse(null) instanceof Domain.Graphs family
                ? item.state.clues.computeIfAbsent(graph, hole -> new GraphClues(hole, family.kind()))
                : null;
    }

    private Value pair(Value from, Value to) {
        line = line > 0 ? line : graph.extent.state.tokens.line();
        graph.extent.part(0).part(0).check(to, graph.extent.state.tokens.line());
        return kind.isDirected() || from.compareTo(to) < 0
                ? Value.pair(from.number(), to.number())
                : Value.pair(to.number(), from.number());
    }

    /** Makes the graph of the pairs that were shown, if the clues leave room for no others. */
    void conclude() {
        if (graph.value() == null && graph.extent.values() instanceof GraphValues family) {
            double orderedPairs = family.n() * (family.n() - 1.0);
            if (kind.isTree()
                    || listedVertices.size() >= family.n()
                    || testedPairs.size() * (kind.isDirected() ? 1.0 : 2.0) >= orderedPairs) {
                graph.set(Value.listOf(List.copyOf(pairs)), Math.max(1, line));
            }
        }
    }
}
