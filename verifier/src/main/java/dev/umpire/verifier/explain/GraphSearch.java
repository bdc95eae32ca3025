package dev.umpire.verifier.explain;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.narration.GridRows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Builds a {@link GameGraph}, breadth first. */
final class GraphSearch {
    private static final int MOST_PARTS = 8;

    /** A sum is sorted to find its node. */
    private static final int STEPS_A_PART = 200;

    private final Arena arena;
    private final Mechanics mechanics;
    private final long effort;
    private final List<Position> positions = new ArrayList<>();
    private final Map<Position, Integer> numbers = new HashMap<>();
    private final Set<Link> links = new LinkedHashSet<>();

    private boolean isOutOfReach;

    private record Link(int from, int to, Optional<String> rule, long gain, boolean again) {}

    GraphSearch(Arena arena, long effort) {
        this.arena = arena;
        this.effort = effort;
        mechanics = arena.rules().mechanics();
    }

    GameGraph from(Position start) {
        numberOf(start);
        List<Boolean> allMoves = new ArrayList<>();
        arena.budget().runWithin(effort, () -> {
            for (int from = 0; from < positions.size(); from++) {
                allMoves.add(expand(from));
            }
        });
        boolean withGrundy = mechanics.whyNoGrundy().isEmpty() && arena.budget().within(effort, () -> hasGrundy(start));
        isOutOfReach = false;
        List<GameGraph.DrawnPosition> nodes = arena.budget().within(effort, () -> nodes(withGrundy, allMoves));
        return new GameGraph(
                nodes,
                links.stream()
                        .map(link -> new GameGraph.Edge(
                                link.from(), link.to(), link.rule(), link.gain(), isBest(link, nodes)))
                        .toList());
    }

    private List<GameGraph.DrawnPosition> nodes(boolean withGrundy, List<Boolean> allMoves) {
        // The farthest come first: they are the likeliest to be within reach, and help to solve the rest.
        List<GameGraph.DrawnPosition> nodes = new ArrayList<>();
        for (int i = positions.size() - 1; i >= 0; i--) {
            Position position = positions.get(i);
            Optional<String> turn = mechanics.isImpartial()
                    ? Optional.empty()
                    : Optional.of(arena.rules().players().get(position.turn()));
            nodes.add(
                    0,
                    new GameGraph.DrawnPosition(label(position), turn, worth(position, withGrundy), allMoves.get(i)));
        }
        return nodes;
    }

    /** Returns whether every move found room, within the limits. */
    private boolean expand(int from) {
        try {
            return arena.withinMemory(() -> link(from, Successor.of(arena, positions.get(from), Explainer.MOST_MOVES)));
        } catch (LimitReached stop) {
            return false;
        }
    }

    private boolean link(int from, List<Successor> moves) {
        for (Successor move : moves) {
            arena.budget().spend((long) STEPS_A_PART * move.from().parts().size());
            int to = links.size() < GameGraph.MOST_EDGES ? numberOf(move.leaves()) : -1;
            if (to < 0) {
                return false;
            }
            links.add(new Link(
                    from,
                    to,
                    move.choice().rule().name(),
                    move.choice().gain(),
                    move.choice().rule().again()));
        }
        return moves.size() < Explainer.MOST_MOVES;
    }

    /** The number of a position's node, which is made if there is room; otherwise -1. */
    private int numberOf(Position position) {
        List<List<Value>> parts = new ArrayList<>(position.parts());
        parts.sort(PositionOrder.SMALLEST_FIRST);
        var key = new Position(mechanics.isImpartial() ? 0 : position.turn(), parts);
        if (positions.size() < GameGraph.MOST_NODES && numbers.putIfAbsent(key, positions.size()) == null) {
            positions.add(key);
        }
        return numbers.getOrDefault(key, -1);
    }

    private boolean hasGrundy(Position start) {
        try {
            return worth(start, true).isPresent();
        } catch (EvaluationError loop) {
            return false;
        }
    }

    private Optional<Worth> worth(Position position, boolean withGrundy) {
        try {
            return Optional.of(arena.budget()
                    .within(
                            isOutOfReach ? 0 : Long.MAX_VALUE,
                            () -> arena.withinMemory(() -> Worth.of(arena, position, withGrundy))));
        } catch (LimitReached stop) {
            // The next position would climb to the same limit, and spend little effort on the way.
            isOutOfReach |= stop.limit() != LimitReached.Limit.EFFORT;
            return Optional.empty();
        }
    }

    private static boolean isBest(Link link, List<GameGraph.DrawnPosition> nodes) {
        return nodes.get(link.from())
                .worth()
                .filter(from -> from.score().isPresent() || from.outcome() != Outcome.LOSS)
                .flatMap(from -> nodes.get(link.to())
                        .worth()
                        .map(to -> to.toTheMover(link.gain(), link.again()).rank() == from.rank()))
                .orElse(false);
    }

    /** The variables that moves change, with a grid's rows on lines of their own. A sum's parts are joined by plus signs. */
    private String label(Position position) {
        List<Variable> moving = mechanics.moving();
        var sum = new StringJoiner(" + ").setEmptyValue("nothing");
        for (List<Value> part : position.parts().stream().limit(MOST_PARTS).toList()) {
            Map<String, Value> values = new LinkedHashMap<>(Words.named(mechanics.position(), part));
            values.keySet().retainAll(moving.stream().map(Variable::name).toList());
            if (position.parts().size() == 1) {
                List<String> lines = new ArrayList<>();
                values.values().forEach(value -> lines.addAll(GridRows.of(value)));
                values.values().removeIf(value -> !GridRows.of(value).isEmpty());
                lines.add(Words.values(values));
                return String.join("\n", lines).stripTrailing();
            }
            String words = values.values().stream().map(EvaluationError::brief).collect(Collectors.joining(", "));
            sum.add(values.size() == 1 ? words : "(" + words + ")");
        }
        return sum
                + (position.parts().size() > MOST_PARTS
                        ? " + ... (" + position.parts().size() + " parts)"
                        : "");
    }
}
