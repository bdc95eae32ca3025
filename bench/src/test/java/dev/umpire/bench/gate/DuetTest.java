package dev.umpire.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs real forks of this build's own benchmarks. */
@Tag("live")
@Timeout(120)
class DuetTest {
    private static final Path PROJECT = Path.of(System.getProperty("umpire.root"));
    private static final Path TARGET = PROJECT.resolve("bench/target");
    private static final List<String> BRIEFLY = List.of("-wi", "1", "-w", "1ms", "-i", "1", "-r", "1ms");

    private final List<Rounds.Pair> pairs = new ArrayList<>();

    private Duration patience = Duration.ofMinutes(2);

    @TempDir
    Path folder;

    @AfterEach
    void noForkIsLeft() {
        assertThat(ProcessHandle.current().children().flatMap(child -> child.info().commandLine().stream()))
                .noneMatch(command -> command.contains(folder.toString()));
    }

    @Test
    void measuresCasesInOnePairOfForksUntilToldToStop() throws Exception {
        List<Case> cases = List.of(evenOdd("10"), evenOdd("100"), evenOdd("not reached"));
        Duet duet = duet(build("old"), Duration.ofMinutes(2));
        assertThat(duet.round(cases, pair -> pairs.add(pair) && pairs.size() < 2))
                .isTrue();
        // The other build starts first in a second round.
        assertThat(duet.round(cases.subList(0, 1), pairs::add)).isTrue();

        assertThat(pairs).extracting(Rounds.Pair::of).containsExactly(cases.get(0), cases.get(1), cases.get(0));
        assertThat(pairs).allSatisfy(pair -> {
            assertThat(pair.before().path("jvmArgs").toString()).contains("old build");
            assertThat(pair.after().path("jvmArgs").toString()).contains("new build");
        });
        for (JsonNode result : List.of(pairs.get(1).before(), pairs.get(1).after())) {
            assertThat(result.at("/params/largest").asText()).isEqualTo("100");
            Series series = ResultFile.series(result);
            assertThat(series.allocated()).isPresent();
            assertThat(series.unqueued().filter(series.elapsed()::equals).isPresent())
                    .isEqualTo(WorkProfiler.isSupported());
            assertThat(result.path("secondaryMetrics").has(Duet.ELAPSED)).isEqualTo(WorkProfiler.isSupported());
        }
    }

    @Test
    void namesTheBuildThatFailsThoughTheOtherWaitsForIt() throws Exception {
        Build old = build("old");
        Path classPath = old.root().resolve("bench/target/classpath.txt");
        List<String> withoutSolver = List.of(Files.readString(classPath).split(File.pathSeparator)).stream()
                .filter(entry -> !Path.of(entry).startsWith(PROJECT.resolve("core")) && !entry.contains("umpire-core"))
                .toList();
        Files.writeString(classPath, String.join(File.pathSeparator, withoutSolver));

        assertThatThrownBy(() -> duet(old, Duration.ofMinutes(2)).round(List.of(evenOdd("10")), pairs::add))
                .isInstanceOf(GateException.class)
                .hasMessageContainingAll("largest=10 failed in the old build", "NoClassDefFoundError");
    }

    @Test
    void stopsWhenTheTimeIsUp() throws Exception {
        assertThat(duet(build("old"), Duration.ZERO).round(List.of(evenOdd("10")), pairs::add))
                .isFalse();
        assertThat(pairs).isEmpty();
    }

    @Test
    void namesACaseThatOutlastsThePatience() {
        patience = Duration.ZERO;
        assertThatThrownBy(() -> duet(build("old"), Duration.ofMinutes(2)).round(List.of(evenOdd("10")), pairs::add))
                .hasMessage("EvenOddBenchmark.solver largest=10 did not end within 0 s");
    }

    @Test
    void catalogueListsEachSizeAndIsEmptyBeforeTheFirstBenchmark() throws IOException {
        assertThat(Catalogue.of(PROJECT)).contains(evenOdd("1000000"), evenOdd("10000000"));
        assertThat(Catalogue.of(folder)).isEmpty();
    }

    private Duet duet(Build old, Duration timeLeft) throws IOException {
        List<String> launcher = Processors.launchers().stream().findFirst().orElse(List.of());
        return new Duet(old, build("new"), launcher, BRIEFLY, patience, () -> timeLeft);
    }

    private Build build(String name) throws IOException {
        Path root = folder.resolve(name + " build");
        Files.copy(
                TARGET.resolve("classpath.txt"),
                Files.createDirectories(root.resolve("bench/target")).resolve("classpath.txt"));
        return new Build(name, root, TARGET.resolve("classes"));
    }

    private static Case evenOdd(String largest) {
        return new Case(
                "dev.umpire.bench.flagship.EvenOddBenchmark.solver", new TreeMap<>(Map.of("largest", largest)), "");
    }
}
