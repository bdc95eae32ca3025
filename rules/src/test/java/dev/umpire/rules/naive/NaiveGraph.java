package dev.umpire.rules.naive;

import static dev.umpire.rules.naive.NaiveValues.big;
import static dev.umpire.rules.naive.NaiveValues.items;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The functions of a list of pairs, each by a fresh search. */
record NaiveGraph(List<Object> pairs) {
    static final Set<String> FUNCTIONS =
            Set.of("neighbours", "degree", "successors", "distance", "component", "parent", "children", "subtree");

    /** The arguments are those after the graph. */
    Object call(String name, List<Object> args) {
        Object first = args.get(0);
        Object last = args.get(args.size() - 1);
        return switch (name) {
            case "neighbours" -> neighbours(first);
            case "degree" -> big(holding(List.of(first)).count());
            case "successors" -> successors(first);
            case "distance" -> big(distances(first, this::neighbours).getOrDefault(last, -1));
            case "component" -> component(first);
            default -> inTree(name, first, last);
        };
    }

    List<Object> neighbours(Object vertex) {
        return ascending(
                holding(List.of(vertex)).map(ends -> ends.get(ends.get(0).equals(vertex) ? 1 : 0)));
    }

    private List<Object> successors(Object vertex) {
        return ascending(holding(List.of(vertex))
                .filter(ends -> ends.get(0).equals(vertex))
                .map(ends -> ends.get(1)));
    }

    List<Object> component(Object vertex) {
        return ascending(distances(vertex, this::neighbours).keySet().stream());
    }

    boolean isOnDirectedCycle(Object vertex) {
        return successors(vertex).stream()
                .anyMatch(next -> distances(next, this::successors).containsKey(vertex));
    }

    private Object inTree(String name, Object root, Object vertex) {
        Map<Object, Integer> depths = distances(root, this::neighbours);
        NoValue.require(depths.containsKey(vertex) && holding(component(root)).count() < depths.size());
        Function<Object, List<Object>> children = parent -> neighbours(parent).stream()
                .filter(each -> depths.get(each) > depths.get(parent))
                .toList();
        return switch (name) {
            case "children" -> children.apply(vertex);
            case "subtree" -> ascending(distances(vertex, children).keySet().stream());
            default ->
                neighbours(vertex).stream()
                        .filter(each -> depths.get(each) < depths.get(vertex))
                        .findFirst()
                        .orElse(big(0));
        };
    }

    private Stream<List<Object>> holding(List<Object> vertices) {
        return pairs.stream()
                .map(pair -> items(pair))
                .filter(ends -> ends.stream().anyMatch(vertices::contains));
    }

    private static Map<Object, Integer> distances(Object source, Function<Object, List<Object>> next) {
        Map<Object, Integer> distances = new HashMap<>(Map.of(source, 0));
        List<Object> found = new ArrayList<>(List.of(source));
        for (int i = 0; i < found.size(); i++) {
            for (Object each : next.apply(found.get(i))) {
                if (distances.putIfAbsent(each, distances.get(found.get(i)) + 1) == null) {
                    found.add(each);
                }
            }
        }
        return distances;
    }

    private static List<Object> ascending(Stream<Object> vertices) {
        return vertices.distinct().sorted(NaiveValues::compare).toList();
    }
}
