package dev.umpire.cli.html;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.verifier.check.Replay;
import dev.umpire.verifier.picture.Chart;
import dev.umpire.verifier.picture.Strip;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the page's templates show of a picture. */
final class HtmlPictures {
    /** A strip whose cases or values are longer than this would not be read at a glance, and is left out. */
    private static final int LONGEST_LABEL = 40;

    /** A longer label is set on its side. */
    private static final int LONGEST_UPRIGHT = 4;

    private static final List<String> PLAYER_MARKS = List.of("full", "hollow", "half");

    private HtmlPictures() {}

    static Map<String, Object> chart(Chart chart) {
        Map<String, Object> model = new HashMap<>();
        model.put("caption", chart.caption());
        model.put("width", chart.width());
        model.put("height", chart.height());
        model.put("left", Math.round(chart.x().start()));
        model.put("right", Math.round(chart.x().end()));
        model.put("bottom", Math.round(Math.max(chart.y().start(), chart.y().end())));
        model.put("runsDown", chart.y().start() < chart.y().end());
        model.put("xName", chart.x().name());
        model.put("yName", chart.y().name());
        model.put("xTicks", ticks(chart.x()));
        model.put("yTicks", ticks(chart.y()));
        model.put(
                "layers",
                chart.layers().stream()
                        .map(layer -> Map.of(
                                "style",
                                layer.style(),
                                "legend",
                                layer.legend(),
                                "path",
                                layer.path(),
                                "transform",
                                layer.transform()))
                        .toList());
        return model;
    }

    private static List<Map<String, String>> ticks(Chart.Axis axis) {
        return axis.ticks().stream()
                .map(tick -> Map.of("at", tick.at(), "label", tick.label()))
                .toList();
    }

    static Optional<Map<String, Object>> strip(Strip strip) {
        List<Strip.ComparedCase> cases = strip.cases();
        List<Value> values = cases.stream()
                .flatMap(each -> Stream.of(each.truth(), each.claimed()))
                .distinct()
                .toList();
        int longestLabel =
                cases.stream().mapToInt(each -> label(each).length()).max().orElse(0);
        if (longestLabel > LONGEST_LABEL
                || values.stream().anyMatch(value -> value.printed().length() > LONGEST_LABEL)) {
            return Optional.empty();
        }
        long mismatches = cases.stream().filter(Strip.ComparedCase::isMismatch).count();
        return Optional.of(Map.of(
                "names", String.join(", ", strip.names()),
                "asked", strip.asked(),
                "sideways", longestLabel > LONGEST_UPRIGHT || strip.names().size() > 1,
                "tally",
                        (mismatches == 0 ? "no mismatch" : mismatches + (mismatches == 1 ? " mismatch" : " mismatches"))
                                + " in these " + cases.size() + " cases",
                "key",
                        values.stream()
                                .filter(value -> !mark(value).isEmpty())
                                .sorted(Comparator.comparing(HtmlPictures::mark))
                                .map(HtmlPictures::cell)
                                .toList(),
                "cases",
                        cases.stream()
                                .map(each -> Map.of(
                                        "label", label(each),
                                        "truth", cell(each.truth()),
                                        "claimed", cell(each.claimed()),
                                        "mismatch", each.isMismatch()))
                                .toList()));
    }

    private static String label(Strip.ComparedCase each) {
        return each.values().stream().map(HtmlPictures::compact).collect(Collectors.joining(", "));
    }

    private static String compact(Value value) {
        return value.type() == Type.LIST ? Replay.compact(value) : value.printed();
    }

    private static Map<String, String> cell(Value value) {
        return Map.of("mark", mark(value), "value", compact(value));
    }

    /** The shape that stands for a bool or a player; empty for a value that is written out. */
    private static String mark(Value value) {
        return switch (value.type()) {
            case BOOL -> PLAYER_MARKS.get(1 - (int) value.number());
            case PLAYER -> PLAYER_MARKS.get((int) value.number());
            case INT, LIST, TEXT -> "";
        };
    }
}
