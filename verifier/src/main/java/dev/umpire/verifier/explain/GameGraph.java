package dev.umpire.verifier.explain;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Activity;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import java.util.List;
import java.util.Optional;

/**
 * The positions nearest to a start, and the moves between them.
 *
 * @param nodes in the order of their distance from the start, which is the first
 */
public record GameGraph(List<DrawnPosition> nodes, List<Edge> edges) {
    /** Graphviz lays out a graph of this size in a second or two, and nobody can read a larger one. */
    static final int MOST_NODES = 100;

    static final int MOST_EDGES = 500;

    /**
     * One position.
     *
     * @param turn who is to move; empty in an impartial game, where one node serves for both players
     * @param worth empty if search was stopped
     * @param allMoves whether all of its moves are edges
     */
    public record DrawnPosition(String label, Optional<String> turn, Optional<Worth> worth, boolean allMoves) {}

    /** One move; it is best if it wins, holds a draw, or keeps the score. */
    public record Edge(int from, int to, Optional<String> rule, long gain, boolean isBest) {}

    /** Throws {@link InvalidGame} for an error while evaluating, and {@link LimitReached} if there is no start. */
    public static GameGraph of(Arena arena, Settings settings, long effort) {
        try {
            Position start = arena.budget().within(effort, () -> arena.withinMemory(() -> settings.position(arena)));
            return Activity.during(
                    () -> "solving " + Words.values(settings.named()),
                    () -> new GraphSearch(arena, effort).from(start));
        } catch (EvaluationError error) {
            throw new InvalidGame(error.diagnostic(""));
        }
    }

    public boolean isWhole() {
        return nodes.stream().allMatch(DrawnPosition::allMoves);
    }

    public boolean isSolved() {
        return nodes.stream().allMatch(node -> node.worth().isPresent());
    }
}
