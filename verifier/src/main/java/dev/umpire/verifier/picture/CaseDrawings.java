package dev.umpire.verifier.picture;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.rules.types.TypedFile;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.check.Coverage;
import dev.umpire.verifier.narration.GridRows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Draws the grids, trees and graphs of one counterexample: those of its position, and those of its other variables. */
final class CaseDrawings {
    private static final int MOST_VERTICES = 30;
    private static final int MOST_CELLS = 900;

    private final Arena arena;
    private final FileClaim claim;
    private final Counterexample found;
    private final List<Variable> variables;
    private final ReplayedCase replayed;

    private CaseDrawings(Arena arena, TypedFile file, FileClaim claim, Counterexample found) {
        replayed = new ReplayedCase(arena, file, found);
        this.arena = arena;
        this.claim = claim;
        this.found = found;
        variables = arena.rules().mechanics().position();
    }

    static List<Drawing> of(Arena arena, TypedFile file, FileClaim claim, Counterexample found) {
        boolean mayHaveAny = arena.rules().mechanics().position().stream()
                        .anyMatch(variable -> variable.type().isNested())
                || found.values().values().stream().map(ValueType::of).anyMatch(ValueType::isNested);
        return mayHaveAny ? new CaseDrawings(arena, file, claim, found).draw() : List.of();
    }

    private List<Drawing> draw() {
        Map<String, Value> shown = new LinkedHashMap<>(found.values());
        // A state that starts as a copy of an input takes its place.
        shown.values().removeAll(replayed.values().values());
        shown.putAll(replayed.values());
        List<Drawing> drawings = new ArrayList<>();
        shown.forEach((name, value) ->
                board(name, value).or(() -> network(name, value)).ifPresent(drawings::add));
        return drawings;
    }

    private Optional<Drawing> board(String name, Value grid) {
        if (!GridRows.isGrid(grid) || grid.weight() > MOST_CELLS) {
            return Optional.empty();
        }
        List<List<Drawing.Square>> rows = new ArrayList<>();
        for (int i = 0; i < grid.length(); i++) {
            int row = i;
            rows.add(IntStream.range(0, grid.at(row).length())
                    .mapToObj(column -> square(name, grid, row, column))
                    .toList());
        }
        return Optional.of(new Drawing.Squares(name, rows));
    }

    private Drawing.Square square(String name, Value grid, int row, int column) {
        Value cell = grid.at(row).at(column);
        // Once rows or columns have gone, a place no longer means the same cell.
        Predicate<Value> hasShape = later -> later.length() == grid.length()
                && later.at(row).length() == grid.at(row).length();
        return new Drawing.Square(
                cell.printed(),
                replayed.firstTouch(
                        name,
                        later -> hasShape.test(later)
                                && !later.at(row).at(column).equals(cell)));
    }

    /** A list of pairs is a graph only if the case draws it from a family of graphs. */
    private Optional<Drawing> network(String name, Value graph) {
        Map<Variable, Domain> domains =
                Coverage.ofClaim(arena.rules(), claim, Caps.NONE).domains();
        var bindings = new Bindings();
        domains.keySet()
                .forEach(each -> Optional.ofNullable(found.values().get(each.name()))
                        .ifPresent(value -> bindings.set(each, value)));
        for (Map.Entry<Variable, Domain> entry : domains.entrySet()) {
            if (entry.getValue() instanceof Domain.Graphs family
                    && entry.getKey().type() == ValueType.GRAPH
                    && graph.equals(found.values().get(entry.getKey().name()))
                    && (entry.getKey().name().equals(name) || isStateOfGraph(name))
                    && Uses.free(family.n()).stream().allMatch(bindings::has)) {
                long n = arena.evaluate(family.n(), bindings).number();
                return n < 1 || n > MOST_VERTICES
                        ? Optional.empty()
                        : Optional.of(network(name, graph, family.kind(), (int) n));
            }
        }
        return Optional.empty();
    }

    private boolean isStateOfGraph(String name) {
        return variables.stream()
                .anyMatch(each -> each.name().equals(name)
                        && each.role() == Variable.Role.STATE
                        && each.type() == ValueType.GRAPH);
    }

    private Drawing network(String name, Value graph, Domain.Graphs.Kind kind, int n) {
        List<List<String>> tokens =
                IntStream.rangeClosed(1, n).mapToObj(replayed::tokensAt).toList();
        int marked = IntStream.range(0, n)
                        .filter(index -> !tokens.get(index).isEmpty())
                        .findFirst()
                        .orElse(0)
                + 1;
        List<GraphLayout.Centre> points = kind.isTree()
                ? GraphLayout.tree(n, graph.elements(), kind == Domain.Graphs.Kind.TREES ? marked : 1)
                : GraphLayout.circle(n);
        Set<Value> ever = new LinkedHashSet<>(graph.elements());
        replayed.later(name).forEach(later -> ever.addAll(later.elements()));
        List<Drawing.Wire> wires = new ArrayList<>();
        for (Value edge : ever) {
            boolean isAdded = !graph.elements().contains(edge);
            if (edge.elements().stream().allMatch(end -> end.number() >= 1 && end.number() <= n)
                    && !edge.at(0).equals(edge.at(1))) {
                wires.add(new Drawing.Wire(
                        (int) edge.at(0).number(),
                        (int) edge.at(1).number(),
                        isAdded,
                        replayed.firstTouch(name, later -> later.elements().contains(edge) == isAdded)));
            }
        }
        return new Drawing.Network(
                name,
                points.stream().mapToInt(GraphLayout.Centre::x).max().orElseThrow() + GraphLayout.MARGIN,
                points.stream().mapToInt(GraphLayout.Centre::y).max().orElseThrow() + GraphLayout.MARGIN,
                kind.isDirected(),
                IntStream.range(0, n)
                        .mapToObj(index -> new Drawing.Vertex(points.get(index), tokens.get(index)))
                        .toList(),
                wires);
    }
}
