package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.program.Processes;
import dev.umpire.prover.logic.NeedsZ3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The test sets that {@code umpire tests} writes. */
class TestsCommandTest {
    private static final String NIM = """
            game "Nim"
            input a in lists(1..3, 1..5)
            layout cases, count in 1..150, total len(a) <= 300: len(a); a
            state x = split(a)
            move take: x -> y for y in 0..x - 1
            sample a = [1, 1]: Second
            """;

    @TempDir
    Path folder;

    private String game = "";
    private String data = "";

    @BeforeEach
    void writeGame() throws IOException {
        Processes.assumeInstalled("/bin/sh");
        game = Files.writeString(folder.resolve("a.game"), NIM).toString();
        data = folder.resolve("data").toString();
    }

    @Test
    void everyTestIsLegalAndRightAndEachWrongProgramIsKilled() throws IOException {
        String right = script("right", "");
        String wrong = script("wrong", "[ \"$a\" != '3 3 2 1 3' ] || x=1;");
        Run run = Run.umpire("tests", game, data, right, wrong, "--json");
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.json().at("/programs/0/killedBy")).isEmpty();
        assertThat(run.json().at("/programs/1/killedBy").toString()).contains("-kills-program");
        assertThat(run.json().get("reachedLimits").asBoolean()).isTrue();
        assertThat(run.json().findValuesAsText("cases")).contains("150");
        Map<String, String> files = files();
        assertThat(files).containsEntry("sample/1.in", "1\n2\n1 1\n").containsValue("1\n5\n3 3 2 1 3\n");
        files.forEach((name, text) -> {
            if (name.endsWith(".in")) {
                assertThat(Run.withInput(text, "solve", game).out())
                        .as(name)
                        .isEqualTo(files.get(name.replace(".in", ".ans")));
            }
        });
    }

    @Test
    void itRepeatsAndReplacesOnlyWhatItWrote() throws IOException {
        Run first = Run.umpire("tests", game, data);
        Map<String, String> written = files();
        assertThat(Run.umpire("tests", game, data)).isEqualTo(first);
        assertThat(files()).isEqualTo(written);

        Files.writeString(Path.of(data, "secret/01-small.ans"), "edited");
        Files.writeString(Path.of(data, "secret/mine.in"), "mine");
        Files.writeString(Path.of(game), NIM.replace("1..5", "1..2"));
        assertThat(Run.umpire("tests", game, data).out()).contains("secret/01-small-2");
        assertThat(files())
                .containsEntry("secret/01-small.ans", "edited")
                .containsEntry("secret/01-small.in", written.get("secret/01-small.in"))
                .containsEntry("secret/mine.in", "mine")
                .doesNotContainKey("secret/02-small.in");
    }

    @Test
    @NeedsZ3
    void theManualShowsRealRuns() throws IOException {
        Processes.assumeInstalled("python3");
        Path page = Path.of(System.getProperty("umpire.root"), "docs", "judging.md");
        Transcript.assertTrueToday(page, folder);
    }

    @Test
    void severalRightOutputsNeedAChecker() throws IOException {
        Files.writeString(
                Path.of(game),
                NIM.replace("1..5", "1..3")
                        .replace(
                                "sample a = [1, 1]: Second",
                                "accept 0 if not wins\naccept i for i, y in winning(take)"));
        assertThat(Run.umpire("tests", game, data).out()).contains("This set needs a checker");
    }

    @ParameterizedTest
    @ValueSource(strings = {"judge", "tests"})
    void helpWarnsThatThereIsNoSandbox(String command) {
        assertThat(Run.umpire(command, "--help").out())
                .contains(
                        "Programs run with your rights and are not sandboxed", "`umpire check` never runs any program");
    }

    private String script(String name, String fault) throws IOException {
        Path file = Files.writeString(
                folder.resolve(name),
                "#!/bin/sh\nread t; while read n; do read a; x=0; for v in $a; do x=$((x ^ v)); done; " + fault
                        + " if [ $x = 0 ]; then echo Second; else echo First; fi; done\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"))
                .toString();
    }

    private Map<String, String> files() throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(Path.of(data))) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(Path.of(data).relativize(file).toString(), Files.readString(file));
            }
        }
        return files;
    }
}
