package dev.umpire.rules.naive;

import static dev.umpire.rules.naive.NaiveValues.big;
import static dev.umpire.rules.naive.NaiveValues.items;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one way through a move's clauses leaves of a position. */
record NaiveMoves(NaiveEvaluator evaluator, Set<String> bags) {
    List<Map<String, Object>> leaves(Statement.MoveOf move, Map<String, Object> old, Map<String, Object> way) {
        List<List<Object>> paths =
                move.targets().stream().map(target -> path(target, way)).toList();
        for (int i = 0; i < paths.size(); i++) {
            for (int j = 0; j < paths.size(); j++) {
                List<Object> path = paths.get(j);
                NoValue.require(i == j
                        || !paths.get(i)
                                .equals(path.subList(
                                        0, Math.min(path.size(), paths.get(i).size()))));
            }
        }
        if (!NaiveGame.isCall(move.values().get(0), "split")) {
            return List.of(assigned(paths, evaluator.values(move.values(), way), old));
        }
        boolean ofLists = paths.size() == 1 && evaluator.value(move.targets().get(0), way) instanceof List;
        return parts((Node.Call) move.values().get(0), ofLists, way).stream()
                .map(part -> assigned(paths, paths.size() == 1 ? List.of(part) : items(part), old))
                .toList();
    }

    /** Where the parts are lists themselves, they must not be lists of lists, since an empty one would not show it. */
    List<Object> parts(Node.Call split, boolean ofLists, Map<String, Object> scope) {
        List<Object> parts = new ArrayList<>();
        for (Node.Argument argument : split.arguments()) {
            Object value = evaluator.value(argument.value(), scope);
            boolean isSeveral = value instanceof List<?> list
                    && (!ofLists
                            || (argument.value() instanceof Node.Generator generator && !generator.isList())
                            || list.stream().anyMatch(List.class::isInstance));
            parts.addAll(isSeveral ? items(value) : List.of(value));
        }
        return parts;
    }

    /** A variable's name, and then the indices counted from the start. */
    private List<Object> path(Node target, Map<String, Object> way) {
        if (!(target instanceof Node.Index element)) {
            return List.of(((Node.Name) target).text());
        }
        List<Object> path = new ArrayList<>(path(element.sequence(), way));
        path.add(big(
                NaiveValues.index(evaluator.value(element.sequence(), way), evaluator.value(element.index(), way))));
        return path;
    }

    private Map<String, Object> assigned(List<List<Object>> paths, List<Object> values, Map<String, Object> old) {
        Map<String, Object> next = new HashMap<>(old);
        for (int i = 0; i < paths.size(); i++) {
            List<Object> path = paths.get(i);
            var name = (String) path.get(0);
            next.put(name, NaiveGrids.replaced(next.get(name), path.subList(1, path.size()), values.get(i)));
        }
        return sortBags(next);
    }

    Map<String, Object> sortBags(Map<String, Object> values) {
        bags.forEach(name -> values.computeIfPresent(name, (key, value) -> NaiveValues.sorted(value)));
        return values;
    }
}
