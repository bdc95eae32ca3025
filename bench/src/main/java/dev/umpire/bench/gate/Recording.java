package dev.umpire.bench.gate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.openjdk.jmh.util.ListStatistics;

/** One build's forks so far, joined into the JSON that JMH would have written had it run them in a row. */
final class Recording {
    /** The level of JMH's own "scoreError". */
    private static final double JMH_CONFIDENCE = 0.999;

    private final String run;
    private final Map<Case, ObjectNode> entries = new TreeMap<>();
    private final Map<Case, Series> series = new HashMap<>();

    Recording(String run) {
        this.run = run;
    }

    /** Adds the result of one more fork. */
    void add(Case of, JsonNode fork) {
        ObjectNode entry = entries.get(of);
        if (entry == null) {
            entry = fork.<ObjectNode>deepCopy().put(ResultFile.RUN, run).put("forks", 1);
            entries.put(of, entry);
        } else {
            entry.put("forks", entry.path("forks").asInt() + 1);
            append(entry.withObjectProperty("primaryMetric"), fork.path("primaryMetric"));
            ObjectNode secondary = entry.withObjectProperty("secondaryMetrics");
            for (Map.Entry<String, JsonNode> metric :
                    fork.path("secondaryMetrics").properties()) {
                append(secondary.withObjectProperty(metric.getKey()), metric.getValue());
            }
        }
        series.put(of, ResultFile.series(entry));
    }

    Map<Case, Series> series() {
        return Collections.unmodifiableMap(series);
    }

    void save(Path file) throws IOException {
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValue(file.toFile(), entries.values());
    }

    private static void append(ObjectNode metric, JsonNode more) {
        if (metric.isEmpty()) {
            metric.setAll(more.<ObjectNode>deepCopy());
            return;
        }
        ArrayNode forks = metric.withArrayProperty("rawData");
        more.path("rawData").forEach(forks::add);
        ListStatistics all = new ListStatistics();
        forks.forEach(fork -> fork.forEach(score -> all.addValue(score.asDouble())));

        // JMH adds up the collector's counts and times, and averages everything else.
        boolean total = Set.of("counts", "ms").contains(metric.path("scoreUnit").asText());
        double score = total ? all.getSum() : all.getMean();
        double error = total ? Double.NaN : all.getMeanErrorAt(JMH_CONFIDENCE);
        double margin = total ? 0 : error;
        metric.put("score", score).put("scoreError", error);
        metric.putArray("scoreConfidence").add(score - margin).add(score + margin);
        ObjectNode percentiles = metric.withObjectProperty("scorePercentiles");
        more.path("scorePercentiles")
                .fieldNames()
                .forEachRemaining(rank -> percentiles.put(rank, all.getPercentile(Double.parseDouble(rank))));
    }
}
