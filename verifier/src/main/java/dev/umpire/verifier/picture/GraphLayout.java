package dev.umpire.verifier.picture;

import dev.umpire.rules.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Places the vertices 1..n: a tree in layers under its root, and any other graph round a circle. */
public final class GraphLayout {
    /** The distance between neighbours in a layer or on the circle. */
    private static final int GAP = 70;

    /** Room round the outermost centres, for the discs and their labels. */
    static final int MARGIN = 40;

    private final List<List<Integer>> neighbours = new ArrayList<>();
    private final Centre[] points;
    private int leaves;

    /** A centre, in the units of an SVG view box. */
    public record Centre(int x, int y) {}

    private GraphLayout(int n, List<Value> edges) {
        points = new Centre[n];
        IntStream.range(0, n).forEach(vertex -> neighbours.add(new ArrayList<>()));
        for (Value edge : edges) {
            int one = (int) edge.at(0).number() - 1;
            int other = (int) edge.at(1).number() - 1;
            neighbours.get(one).add(other);
            neighbours.get(other).add(one);
        }
    }

    /** The edges must form a tree on all the vertices. Each leaf gets a column, and a parent is centred on its children. */
    static List<Centre> tree(int n, List<Value> edges, int root) {
        var layout = new GraphLayout(n, edges);
        layout.hang(root - 1, -1, 0);
        return List.of(layout.points);
    }

    /** No three vertices are then in line, so no edge runs through a vertex. */
    static List<Centre> circle(int n) {
        double radius = n == 1 ? 0 : Math.max(GAP, GAP / 2.0 / Math.sin(Math.PI / n));
        List<Centre> centred = IntStream.range(0, n)
                .mapToDouble(vertex -> Math.PI * (2 * vertex + n % 2 - 1) / n)
                .mapToObj(angle -> new Centre(
                        (int) Math.round(radius * Math.sin(angle)), (int) Math.round(-radius * Math.cos(angle))))
                .toList();
        int left = centred.stream().mapToInt(Centre::x).min().orElse(0);
        int top = centred.stream().mapToInt(Centre::y).min().orElse(0);
        return centred.stream()
                .map(point -> new Centre(MARGIN + point.x() - left, MARGIN + point.y() - top))
                .toList();
    }

    /** Places a subtree, and returns the x of its top. */
    private int hang(int vertex, int parent, int depth) {
        List<Integer> children = new ArrayList<>();
        for (int child : neighbours.get(vertex)) {
            if (child != parent) {
                children.add(hang(child, vertex, depth + 1));
            }
        }
        int x = children.isEmpty()
                ? MARGIN + GAP * leaves++
                : (children.get(0) + children.get(children.size() - 1)) / 2;
        points[vertex] = new Centre(x, MARGIN + GAP * depth);
        return x;
    }
}
