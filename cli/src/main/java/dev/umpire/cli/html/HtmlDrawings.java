package dev.umpire.cli.html;

import dev.umpire.verifier.picture.Drawing;
import dev.umpire.verifier.picture.GraphLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the page's templates show of a grid, a tree or a graph. */
final class HtmlDrawings {
    /** The radius of a vertex's disc, as the template draws it, and a little air. */
    private static final double CLEARANCE = 16;

    private static final double ARROW_LENGTH = 10;
    private static final double ARROW_HALF_WIDTH = 4.5;

    /** How many tints tell the other letters of a grid apart. */
    private static final int TINTS = 4;

    private HtmlDrawings() {}

    static Map<String, Object> of(Drawing drawing, List<String> players) {
        Map<String, Object> model = new HashMap<>();
        Stream<Optional<Drawing.Touch>> touches;
        if (drawing instanceof Drawing.Squares board) {
            model.put("rows", rows(board));
            model.put("isBoard", true);
            touches = board.rows().stream().flatMap(List::stream).map(Drawing.Square::touch);
        } else {
            var network = (Drawing.Network) drawing;
            model.put("width", network.width());
            model.put("height", network.height());
            model.put("isBoard", false);
            model.put(
                    "wires",
                    network.wires().stream().map(wire -> wire(network, wire)).toList());
            model.put(
                    "vertices",
                    IntStream.range(0, network.vertices().size())
                            .mapToObj(i -> vertex(network, i + 1))
                            .toList());
            touches = network.wires().stream().map(Drawing.Wire::touch);
        }
        List<Map<String, Object>> key = touches.flatMap(Optional::stream)
                .map(Drawing.Touch::player)
                .distinct()
                .sorted()
                .map(player -> Map.<String, Object>of("by", "by" + player, "player", players.get(player)))
                .toList();
        model.put("variable", drawing.name());
        model.put("key", key);
        model.put("isPlayed", !key.isEmpty());
        return model;
    }

    private static List<Map<String, Object>> rows(Drawing.Squares board) {
        List<String> letters = board.rows().stream()
                .flatMap(List::stream)
                .map(Drawing.Square::text)
                .filter(text -> !text.matches("[.#]"))
                .distinct()
                .sorted()
                .toList();
        return board.rows().stream()
                .map(row -> Map.<String, Object>of(
                        "squares",
                        row.stream().map(square -> square(square, letters)).toList()))
                .toList();
    }

    private static Map<String, Object> square(Drawing.Square square, List<String> letters) {
        String look = switch (square.text()) {
            case "." -> "open";
            case "#" -> "wall";
            default -> letters.size() <= TINTS ? "tint" + letters.indexOf(square.text()) : "tint0";
        };
        return Map.of("text", square.text(), "look", look, "touch", touch(square.touch()));
    }

    private static Map<String, Object> vertex(Drawing.Network network, int number) {
        Drawing.Vertex vertex = network.vertices().get(number - 1);
        // The names go on the outer side, away from most edges.
        return Map.of(
                "rise",
                2 * vertex.at().y() > network.height() ? 29 : -20,
                "number",
                number,
                "x",
                vertex.at().x(),
                "y",
                vertex.at().y(),
                "tokens",
                String.join(", ", vertex.tokens()));
    }

    /** An arrow's head is a path of its own, since the page may hold many drawings and a marker needs an id. */
    private static Map<String, Object> wire(Drawing.Network network, Drawing.Wire wire) {
        GraphLayout.Centre from = network.vertices().get(wire.from() - 1).at();
        GraphLayout.Centre to = network.vertices().get(wire.to() - 1).at();
        double length = Math.hypot(to.x() - from.x(), to.y() - from.y());
        double dx = (to.x() - from.x()) / length;
        double dy = (to.y() - from.y()) / length;
        BiFunction<Double, Double, String> at = (along, aside) ->
                Math.round(from.x() + along * dx - aside * dy) + " " + Math.round(from.y() + along * dy + aside * dx);
        double tip = length - CLEARANCE;
        String head = "M" + at.apply(tip, 0.0) + "L" + at.apply(tip - ARROW_LENGTH, ARROW_HALF_WIDTH) + "L"
                + at.apply(tip - ARROW_LENGTH, -ARROW_HALF_WIDTH) + "z";
        // Long edges cross near their middles, and opposite arcs share one, so there a step's number stands to one
        // side.
        double label = network.isDirected() || length > 8 * CLEARANCE ? 0.4 * length : length / 2;
        return Map.of(
                "line",
                "M" + at.apply(0.0, 0.0) + "L" + at.apply(network.isDirected() ? tip - 2 : length, 0.0),
                "head",
                network.isDirected() ? head : "",
                "look",
                wire.touch().map(touch -> "by" + touch.player()).orElse("kept") + (wire.isAdded() ? " added" : ""),
                "label",
                at.apply(label, 0.0),
                "touch",
                touch(wire.touch()));
    }

    private static List<Map<String, Object>> touch(Optional<Drawing.Touch> touch) {
        return touch.stream()
                .map(each -> Map.<String, Object>of("step", each.step(), "by", "by" + each.player()))
                .toList();
    }
}
