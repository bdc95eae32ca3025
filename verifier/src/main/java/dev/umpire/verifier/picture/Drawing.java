package dev.umpire.verifier.picture;

import java.util.List;
import java.util.Optional;

/** A grid, tree or graph of a counterexample, marked with the steps of best play that change it. */
public sealed interface Drawing {
    /** The variable that holds it. */
    String name();

    /**
     * The first step of best play that changes a cell or an edge.
     *
     * @param player 0 for the first player, and 1 for the second
     */
    record Touch(int step, int player) {}

    /** A grid, as rows of cells. */
    record Squares(String name, List<List<Square>> rows) implements Drawing {}

    /** One cell of a grid. */
    record Square(String text, Optional<Touch> touch) {}

    /** A tree or a graph, in the units of an SVG view box. Vertex v is at index v - 1. */
    record Network(String name, int width, int height, boolean isDirected, List<Vertex> vertices, List<Wire> wires)
            implements Drawing {}

    /** Where a vertex stands, and the variables that point at it. */
    record Vertex(GraphLayout.Centre at, List<String> tokens) {}

    /** An edge or an arc. One that {@code isAdded} is not there until play adds it. */
    record Wire(int from, int to, boolean isAdded, Optional<Touch> touch) {}
}
