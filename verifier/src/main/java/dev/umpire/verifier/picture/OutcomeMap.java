package dev.umpire.verifier.picture;

import dev.umpire.bruteforce.Outcome;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.explain.Worth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/** Who wins a game of two int inputs, as one square an input. As in a table, the first runs down. */
final class OutcomeMap {
    /** The most squares along an axis. */
    private static final int SIDE = 61;

    /** Size order has filled a square of that side by the time it has gone through this triangle. */
    private static final int MOST_INPUTS = 2 * SIDE * SIDE;

    private static final int LEAST_SQUARES = 16;

    private record Square(long x, long y, Outcome outcome) {}

    private OutcomeMap() {}

    static Optional<Chart> of(Arena arena, Caps caps) {
        List<Variable> keys = arena.rules().inputVariables();
        if (keys.size() != 2 || keys.stream().anyMatch(key -> key.type() != ValueType.INT)) {
            return Optional.empty();
        }
        List<Square> squares = new ArrayList<>();
        Pictures.gather(arena, () -> fill(arena, caps, squares));
        return squares.size() < LEAST_SQUARES ? Optional.empty() : Optional.of(chart(arena.rules(), squares));
    }

    /** Keeps to the inputs near the first, and to those that a chart's arithmetic holds exactly. */
    private static void fill(Arena arena, Caps caps, List<Square> squares) {
        List<Variable> keys = arena.rules().inputVariables();
        try (Inputs inputs = arena.inputs(new Clipping(caps))) {
            for (int i = 0; i < MOST_INPUTS && inputs.next(); i++) {
                long y = inputs.bindings().get(keys.get(0)).number();
                long x = inputs.bindings().get(keys.get(1)).number();
                boolean near = squares.isEmpty()
                        || (Math.abs(x - squares.get(0).x()) < SIDE
                                && Math.abs(y - squares.get(0).y()) < SIDE);
                if (x == (int) x && y == (int) y && near) {
                    squares.add(new Square(
                            x,
                            y,
                            Worth.of(arena, arena.start(inputs.bindings()), false)
                                    .outcome()));
                }
            }
        }
    }

    private static Chart chart(Rules rules, List<Square> squares) {
        LongSummaryStatistics xs = squares.stream().mapToLong(Square::x).summaryStatistics();
        LongSummaryStatistics ys = squares.stream().mapToLong(Square::y).summaryStatistics();
        long columns = xs.getMax() - xs.getMin() + 1;
        long rows = ys.getMax() - ys.getMin() + 1;
        double side = (double) (Chart.RIGHT - Chart.LEFT) / Math.max(columns, rows);
        // A flat map is stretched, so that its labels have room.
        double wide = Math.max(side, 200.0 / columns);
        double tall = Math.max(side, 140.0 / rows);
        int bottom = Chart.TOP + (int) Math.round(tall * rows);
        List<String> names = rules.inputVariables().stream().map(Variable::name).toList();
        var x = new Chart.Axis(
                names.get(1), xs.getMin() - 0.5, xs.getMax() + 0.5, Chart.LEFT, Chart.LEFT + wide * columns);
        var y = new Chart.Axis(names.get(0), ys.getMin() - 0.5, ys.getMax() + 0.5, Chart.TOP, bottom);
        String transform = String.format(
                Locale.ROOT,
                "translate(%d %d) scale(%.4f %.4f)",
                Chart.LEFT,
                Chart.TOP,
                wide,
                (double) (bottom - Chart.TOP) / rows);
        List<Chart.Layer> layers = new ArrayList<>();
        for (Outcome outcome : List.of(Outcome.WIN, Outcome.DRAW, Outcome.LOSS)) {
            String path = runs(
                    squares.stream()
                            .filter(square -> square.outcome() == outcome)
                            .toList(),
                    xs.getMin(),
                    ys.getMin());
            String legend =
                    outcome == Outcome.DRAW ? "a draw" : rules.players().get(outcome == Outcome.WIN ? 0 : 1) + " wins";
            if (!path.isEmpty()) {
                layers.add(new Chart.Layer(outcome.name().toLowerCase(Locale.ROOT), legend, path, transform));
            }
        }
        return new Chart(
                "Who wins, for " + names.get(0) + " in " + ys.getMin() + ".." + ys.getMax() + " and " + names.get(1)
                        + " in " + xs.getMin() + ".." + xs.getMax() + ".",
                Chart.WIDTH,
                bottom + Chart.FOOT,
                x,
                y,
                layers);
    }

    /** One rectangle for each run of squares side by side. */
    private static String runs(List<Square> squares, long left, long top) {
        List<Square> sorted = squares.stream()
                .sorted(Comparator.comparingLong(Square::y).thenComparingLong(Square::x))
                .toList();
        var path = new StringBuilder();
        for (int start = 0; start < sorted.size(); ) {
            Square first = sorted.get(start);
            int length = 1;
            while (start + length < sorted.size()
                    && sorted.get(start + length).y() == first.y()
                    && sorted.get(start + length).x() == first.x() + length) {
                length++;
            }
            path.append("M" + (first.x() - left) + " " + (first.y() - top) + "h" + length + "v1h-" + length + "z");
            start += length;
        }
        return path.toString();
    }
}
