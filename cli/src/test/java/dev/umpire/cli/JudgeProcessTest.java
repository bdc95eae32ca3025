package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.program.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a whole process shows: signals, and the environment. */
class JudgeProcessTest {
    @TempDir
    Path folder;

    @TempDir
    Path temporary;

    @BeforeEach
    void writeGame() throws IOException {
        Processes.assumeInstalled("/bin/sh");
        Files.writeString(folder.resolve("a.game"), "input n in 1..3\nlayout: n\nmove n -> n - 1 if n > 0\n");
    }

    /** A JVM ends in the same way for TERM as for Ctrl-C's INT, which a build started in the background ignores. */
    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void noProgramOutlivesUmpire(String signal) throws IOException, InterruptedException {
        String script = "trap '' TERM; (sleep 60 & echo $! > new); echo $$ >> new; mv new ids; sleep 60";
        Process umpire = judge("--time-limit", "60", "--", "sh", "-c", script).start();
        assertThat(Processes.soon(() -> Files.exists(folder.resolve("ids")))).isTrue();
        if (signal.equals("TERM")) {
            umpire.destroy();
        } else {
            umpire.destroyForcibly();
        }
        umpire.waitFor();
        assertThat(Files.readAllLines(folder.resolve("ids"))).hasSize(2).allMatch(Processes::ends);
        if (signal.equals("TERM")) {
            assertThat(folder.resolve("said")).content().contains("undecided", "Judging was cut short");
            assertThat(temporary).isEmptyDirectory();
        }
    }

    @Test
    void aMissingCompilerIsNoVerdict() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("a.cpp"), "int main() {}");
        ProcessBuilder umpire = judge("a.cpp");
        umpire.environment().put("PATH", folder.toString());
        assertThat(umpire.start().waitFor()).isEqualTo(2);
        assertThat(folder.resolve("said")).hasContent("umpire: a.cpp needs g++, which is not on the PATH");
        assertThat(temporary).isEmptyDirectory();
    }

    private ProcessBuilder judge(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> words = new ArrayList<>(List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "judge",
                "a.game"));
        words.addAll(List.of(arguments));
        var builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("said").toFile());
        builder.environment().put("TMPDIR", temporary.toString());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }
}
