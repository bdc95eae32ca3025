package dev.umpire.verifier.picture;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.rules.types.TypedFile;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.check.Coverage;
import dev.umpire.verifier.explain.Settings;
import dev.umpire.verifier.narration.GridRows;
import dev.umpire.verifier.narration.Narrator;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the grids, trees and graphs of one counterexample: those of its position, and those of its other variables. */
final class CaseDrawings {
    private static final int MOST_VERTICES = 30;
    private static final int MOST_CELLS = 900;

    /** The functions that take a graph and then vertices of it. */
    private static final Set<Op> ON_VERTICES = EnumSet.of(
            Op.NEIGHBOURS, Op.DEGREE, Op.SUCCESSORS, Op.DISTANCE, Op.COMPONENT, Op.PARENT, Op.CHILDREN, Op.SUBTREE);

    private final Arena arena;
    private final Claim claim;
    private final Counterexample found;
    private final List<Variable> variables;

    /** The position that the claim asked about, by name; it has several values of a variable if it is a sum. */
    private final Map<String, List<Value>> position = new LinkedHashMap<>();

    private final List<Choice> moves = new ArrayList<>();
    private int firstMover;

    CaseDrawings(Arena arena, Claim claim, Counterexample found) {
        this.arena = arena;
        this.claim = claim;
        this.found = found;
        variables = arena.rules().mechanics().position();
    }

    List<Drawing> draw(TypedFile file) {
        if (Stream.concat(
                        variables.stream().map(Variable::type),
                        found.values().values().stream().map(ValueType::of))
                .noneMatch(ValueType::isNested)) {
            return List.of();
        }
        if (!found.replay().isEmpty()) {
            Pictures.gather(arena, () -> replay(file));
        }
        Map<String, Value> shown = new LinkedHashMap<>(found.values());
        position.forEach((name, values) -> {
            if (values.size() == 1) {
                // A state that starts as a copy of an input takes its place.
                shown.entrySet()
                        .removeIf(each -> !position.containsKey(each.getKey())
                                && each.getValue().equals(values.get(0)));
                shown.put(name, values.get(0));
            }
        });
        List<Drawing> drawings = new ArrayList<>();
        shown.forEach((name, value) ->
                board(name, value).or(() -> network(name, value)).ifPresent(drawings::add));
        return drawings;
    }

    private void replay(TypedFile file) {
        Position start = new Settings(file, arena, found.replay()).position(arena);
        firstMover = start.turn();
        for (Variable variable : variables) {
            position.put(
                    variable.name(),
                    start.parts().stream()
                            .map(part -> part.get(variables.indexOf(variable)))
                            .distinct()
                            .toList());
        }
        if (found.play().isPresent()
                && !arena.rules().mechanics().isSum(start.parts().size())) {
            moves.addAll(new Narrator(arena).bestLine(start).turns());
        }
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
        return Optional.of(new Drawing.Board(name, rows));
    }

    private Drawing.Square square(String name, Value grid, int row, int column) {
        Value cell = grid.at(row).at(column);
        // Once rows or columns have gone, a place no longer means the same cell.
        Predicate<Value> hasShape = later -> later.length() == grid.length()
                && later.at(row).length() == grid.at(row).length();
        return new Drawing.Square(
                cell.printed(),
                firstTouch(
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
                IntStream.rangeClosed(1, n).mapToObj(this::tokensAt).toList();
        int marked = IntStream.range(0, n)
                        .filter(index -> !tokens.get(index).isEmpty())
                        .findFirst()
                        .orElse(0)
                + 1;
        List<GraphLayout.Point> points = kind.isTree()
                ? GraphLayout.tree(n, graph.elements(), kind == Domain.Graphs.Kind.TREES ? marked : 1)
                : GraphLayout.circle(n);
        Set<Value> ever = new LinkedHashSet<>(graph.elements());
        moves.forEach(move -> after(move, name).ifPresent(later -> ever.addAll(later.elements())));
        List<Drawing.Wire> wires = new ArrayList<>();
        for (Value edge : ever) {
            boolean isAdded = !graph.elements().contains(edge);
            if (edge.elements().stream().allMatch(end -> end.number() >= 1 && end.number() <= n)
                    && !edge.at(0).equals(edge.at(1))) {
                wires.add(new Drawing.Wire(
                        (int) edge.at(0).number(),
                        (int) edge.at(1).number(),
                        isAdded,
                        firstTouch(name, later -> later.elements().contains(edge) == isAdded)));
            }
        }
        return new Drawing.Network(
                name,
                points.stream().mapToInt(GraphLayout.Point::x).max().orElseThrow() + GraphLayout.MARGIN,
                points.stream().mapToInt(GraphLayout.Point::y).max().orElseThrow() + GraphLayout.MARGIN,
                kind.isDirected(),
                IntStream.range(0, n)
                        .mapToObj(index -> new Drawing.Vertex(points.get(index), tokens.get(index)))
                        .toList(),
                wires);
    }

    /** The position variables that stand at a vertex. They are known as those that the rules pass to a graph function. */
    private List<String> tokensAt(int vertex) {
        Mechanics mechanics = arena.rules().mechanics();
        return Stream.concat(
                        mechanics.moves().stream().map(move -> Uses.within(move.clauses(), move.results())),
                        mechanics.endings().stream().map(ending -> Uses.within(ending.condition())))
                .flatMap(List::stream)
                .flatMap(expr -> expr instanceof Expr.Apply apply && ON_VERTICES.contains(apply.op())
                        ? apply.args().stream()
                        : Stream.empty())
                .flatMap(arg -> arg instanceof Expr.Ref ref && variables.contains(ref.variable())
                        ? Stream.of(ref.variable().name())
                        : Stream.empty())
                .distinct()
                .filter(name -> position.getOrDefault(name, List.of()).contains(Value.of(vertex)))
                .toList();
    }

    /** The first step after which a variable's value passes the test. */
    private Optional<Drawing.Touch> firstTouch(String name, Predicate<Value> isChanged) {
        int mover = firstMover;
        for (int i = 0; i < moves.size(); i++) {
            if (after(moves.get(i), name).filter(isChanged).isPresent()) {
                return Optional.of(new Drawing.Touch(i + 1, mover));
            }
            mover = moves.get(i).leaves().turn();
        }
        return Optional.empty();
    }

    private Optional<Value> after(Choice move, String name) {
        return Optional.ofNullable(
                Words.named(variables, move.leaves().values()).get(name));
    }
}
