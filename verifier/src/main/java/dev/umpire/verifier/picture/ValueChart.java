package dev.umpire.verifier.picture;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Grundy values or scores against one int: the input, or the size of one heap in a sum. */
final class ValueChart {
    private static final int MOST_POINTS = 400;

    /** More points than this for each value that occurs run together into bands, which hide a period. */
    private static final int POINTS_A_VALUE = 14;

    /** Up to this many points have room for large marks on stems. */
    private static final int FEW_POINTS = 60;

    private static final int LEAST_POINTS = 4;
    private static final int BOTTOM = 210;

    private record Plotted(long x, long y) {}

    private ValueChart() {}

    static Optional<Chart> of(Arena arena, Caps caps) {
        Rules rules = arena.rules();
        Mechanics mechanics = rules.mechanics();
        boolean ofHeaps = mechanics.sum().isPresent() && mechanics.position().size() == 1;
        List<Variable> keys = ofHeaps ? mechanics.position() : rules.inputVariables();
        if (keys.size() != 1
                || keys.get(0).type() != ValueType.INT
                || (mechanics.whyNoGrundy().isPresent() && !mechanics.isScoring())) {
            return Optional.empty();
        }
        List<Plotted> points = new ArrayList<>();
        Pictures.gather(arena, () -> {
            if (ofHeaps) {
                heaps(arena, caps, points);
            } else {
                inputs(arena, caps, points);
            }
        });
        long values = points.stream().map(Plotted::y).distinct().count();
        List<Plotted> shown = points.stream().limit(values * POINTS_A_VALUE).toList();
        return shown.size() < LEAST_POINTS
                ? Optional.empty()
                : Optional.of(chart(keys.get(0).name(), mechanics.isScoring(), shown));
    }

    private static void inputs(Arena arena, Caps caps, List<Plotted> points) {
        Term term = arena.rules().mechanics().isScoring() ? Term.SCORE : Term.GRUNDY;
        try (Inputs inputs = arena.inputs(new Clipping(caps))) {
            while (points.size() < MOST_POINTS && inputs.next()) {
                long x = inputs.bindings()
                        .get(arena.rules().inputVariables().get(0))
                        .number();
                points.add(new Plotted(x, arena.oracle().ask(term, arena.start(inputs.bindings()))));
            }
        }
    }

    /** From the smallest heap of the first input on. */
    private static void heaps(Arena arena, Caps caps, List<Plotted> points) {
        long cap = caps.size(arena.rules().mechanics().position().get(0));
        try (Inputs inputs = arena.inputs(new Clipping(caps))) {
            OptionalLong smallest = OptionalLong.empty();
            while (smallest.isEmpty() && inputs.next()) {
                smallest = arena.start(inputs.bindings()).parts().stream()
                        .mapToLong(part -> part.get(0).number())
                        .min();
            }
            for (long x = smallest.orElse(cap); x < Long.MAX_VALUE && x <= cap && points.size() < MOST_POINTS; x++) {
                points.add(new Plotted(x, arena.oracle().ask(Term.GRUNDY, Position.of(0, List.of(Value.of(x))))));
            }
        }
    }

    private static Chart chart(String name, boolean scoring, List<Plotted> points) {
        LongSummaryStatistics xs = points.stream().mapToLong(Plotted::x).summaryStatistics();
        LongSummaryStatistics ys = points.stream().mapToLong(Plotted::y).summaryStatistics();
        String what = scoring ? "Score" : "Grundy value";
        double margin = Math.max(
                0.5, Math.max(Math.ulp((double) xs.getMax()), ((double) xs.getMax() - (double) xs.getMin()) / 80));
        var x = new Chart.Axis(name, xs.getMin() - margin, xs.getMax() + margin, Chart.LEFT, Chart.RIGHT);
        double low = (double) Math.min(0, ys.getMin());
        double high = (double) Math.max(1, ys.getMax());
        var y = new Chart.Axis(what, low - (high - low) / 25, high + (high - low) / 25, BOTTOM, Chart.TOP);
        var stems = new StringBuilder();
        var wins = new StringBuilder();
        var others = new StringBuilder();
        for (Plotted point : points) {
            String at = "M" + x.at((double) point.x()) + " " + y.at((double) point.y());
            (point.y() > 0 ? wins : others).append(at).append("h0");
            stems.append(at).append('V').append(y.at(0));
        }
        boolean sparse = points.size() <= FEW_POINTS;
        String size = sparse ? " large" : "";
        return new Chart(
                what + " for " + name + " in " + xs.getMin() + ".." + xs.getMax() + ".",
                Chart.WIDTH,
                BOTTOM + Chart.FOOT,
                x,
                y,
                Stream.of(
                                new Chart.Layer("stems", "", sparse ? stems.toString() : "", ""),
                                new Chart.Layer("dots" + size, "the player to move wins", wins.toString(), ""),
                                new Chart.Layer(
                                        "squares" + size, scoring ? "does not win" : "loses", others.toString(), ""))
                        .filter(layer -> !layer.path().isEmpty())
                        .toList());
    }
}
