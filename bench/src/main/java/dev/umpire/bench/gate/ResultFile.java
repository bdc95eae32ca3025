package dev.umpire.bench.gate;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/** Reads JMH's JSON, in any mode and time unit, as time for one operation. */
final class ResultFile {
    /** The one field that the gate adds to JMH's: results that share it were measured in pairs. */
    static final String RUN = "umpireRun";

    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final String ALLOCATED = "gc.alloc.rate.norm";
    private static final Map<String, Double> NANOSECONDS =
            Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 6e10, "hr", 3.6e12, "day", 8.64e13);

    private final Path file;
    private final JsonNode entries;

    private ResultFile(Path file, JsonNode entries) {
        this.file = file;
        this.entries = entries;
    }

    static ResultFile read(Path file) {
        JsonNode entries;
        try {
            entries = JSON.readTree(Files.readAllBytes(file));
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr();
            throw new GateException(file + place + ": not JSON, or cut short; have JMH write it with -rf json", e);
        } catch (NoSuchFileException e) {
            throw new GateException(file + ": no such file", e);
        } catch (IOException e) {
            throw new GateException(file + ": cannot be read: " + e.getMessage(), e);
        }
        if (!entries.isArray() || entries.isEmpty()) {
            throw new GateException(file + ": holds no JMH results; expected the list that JMH writes with -rf json");
        }
        return new ResultFile(file, entries);
    }

    /** Whether the scores leave out compiling, as neither JMH's own nor those of the gate's first release do. */
    boolean leavesOutCompiling() {
        return entries.valueStream()
                .anyMatch(entry -> entry.path("secondaryMetrics").has(Duet.ELAPSED));
    }

    JsonNode first() {
        return entries.get(0);
    }

    /** The results by case. Modes are told apart where this file or the other has a benchmark in several. */
    Map<Case, Series> seriesAgainst(ResultFile other) {
        Map<Case, Series> all = new HashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            JsonNode entry = entries.get(i);
            String name = entry.path("benchmark").asText();
            if (name.isEmpty()) {
                throw new GateException(file + ": result " + (i + 1) + " has no \"benchmark\", so it is not JMH's");
            }
            String mode = entry.path("mode").asText();
            boolean apart = mode.equals(Case.SINGLE_SHOT) || hasSeveralModes(name) || other.hasSeveralModes(name);
            SortedMap<String, String> params = new TreeMap<>();
            entry.path("params")
                    .properties()
                    .forEach(
                            param -> params.put(param.getKey(), param.getValue().asText()));
            Case of = new Case(name, params, apart ? mode : "");
            try {
                if (all.put(of, series(entry)) != null) {
                    throw new GateException("is in the file twice; keep one of the results");
                }
            } catch (GateException e) {
                throw new GateException(file + ": " + of.label() + " " + e.getMessage(), e);
            }
        }
        return all;
    }

    private boolean hasSeveralModes(String benchmark) {
        return entries.valueStream()
                        .filter(entry -> entry.path("benchmark").asText().equals(benchmark))
                        .map(entry -> entry.path("mode").asText())
                        .filter(mode -> !mode.equals(Case.SINGLE_SHOT))
                        .distinct()
                        .count()
                > 1;
    }

    /** One element of JMH's list. */
    static Series series(JsonNode entry) {
        Samples elapsed = time(entry.path("primaryMetric"));
        JsonNode secondary = entry.path("secondaryMetrics");
        // Before version 1.37, JMH began these names with a middle dot.
        JsonNode allocated = secondary.has(ALLOCATED) ? secondary.path(ALLOCATED) : secondary.path("·" + ALLOCATED);
        JsonNode unqueued = secondary.path(WorkProfiler.METRIC);
        return new Series(
                elapsed,
                optional(unqueued, elapsed, () -> time(unqueued)),
                optional(allocated, elapsed, () -> samples(allocated, bytes -> Math.max(0, bytes) + 1)),
                entry.path(RUN).asText());
    }

    /** A profiler that had nothing to say of some fork or iteration costs its column, not the comparison. */
    private static Optional<Samples> optional(JsonNode metric, Samples elapsed, Supplier<Samples> samples) {
        JsonNode forks = metric.path("rawData");
        boolean whole = forks.size() == elapsed.forks().size()
                && forks.valueStream()
                        .allMatch(fork -> !fork.isEmpty() && fork.valueStream().allMatch(JsonNode::isNumber));
        return whole ? Optional.of(samples.get()) : Optional.empty();
    }

    private static Samples time(JsonNode metric) {
        String unit = metric.path("scoreUnit").asText();
        boolean rate = unit.startsWith("ops/");
        Double nanoseconds = NANOSECONDS.get(unit.replaceAll("^ops/|/op$", ""));
        if (nanoseconds == null) {
            throw new GateException("has the \"scoreUnit\" \"" + unit + "\"; expected one like ms/op or ops/s");
        }
        return samples(metric, score -> rate ? nanoseconds / score : nanoseconds * score);
    }

    private static Samples samples(JsonNode metric, DoubleUnaryOperator convert) {
        boolean sampled = metric.has("rawDataHistogram");
        List<List<Double>> forks = new ArrayList<>();
        for (JsonNode fork : metric.path(sampled ? "rawDataHistogram" : "rawData")) {
            List<Double> values = new ArrayList<>();
            for (JsonNode iteration : fork) {
                double value = convert.applyAsDouble(sampled ? mean(iteration) : iteration.asDouble(Double.NaN));
                if (!Double.isFinite(value) || value <= 0) {
                    throw new GateException("has the score " + iteration + " in fork " + (forks.size() + 1)
                            + "; expected a positive number");
                }
                values.add(value);
            }
            forks.add(values);
        }
        if (forks.isEmpty() || forks.stream().anyMatch(List::isEmpty)) {
            throw new GateException("lacks \"rawData\", the scores of each fork's iterations");
        }
        return new Samples(forks);
    }

    /** The mean of a list of [value, count] pairs. */
    private static double mean(JsonNode histogram) {
        double total = 0;
        double count = 0;
        for (JsonNode bin : histogram) {
            total += bin.path(0).asDouble(Double.NaN) * bin.path(1).asDouble();
            count += bin.path(1).asDouble();
        }
        return total / count;
    }
}
