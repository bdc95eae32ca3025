package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
    private static final String HOARDS_LISTS = """
            input n in 0..
            move n -> n - t for t in 1..2 if t <= n
            def f(a: list) = len(a) + f(a + [1])
            claim c: f([n] * 100000) > 0
            claim d: wins(1)
            """;

    @TempDir
    Path folder;

    @Test
    void aSmallHeapEndsInAVerdictAndNotInAnError() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("a.game"), "input n in 0..9\nmove n -> n - 1\nclaim c: wins");
        Files.writeString(folder.resolve("b.game"), HOARDS_LISTS);
        assertThat(undecidedCheck())
                .contains("memory limit", "1. First   n: 0 -> -1", "2 files, 3 claims: 1 proved, 2 undecided");
    }

    /** A full heap would fail whichever thread allocates next, such as the one that prints. */
    @Test
    void aClaimIsStoppedBeforeItsListsFillTheHeap() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("b.game"), HOARDS_LISTS);
        assertThat(undecidedCheck("-XX:+ExitOnOutOfMemoryError")).contains("memory limit", "PROVED    d");
    }

    private String undecidedCheck(String... javaOptions) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-Xmx96m", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(javaOptions));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of("check", "--no-proof", folder.toString()));
        Path file = folder.resolve("output.txt");
        int exitCode = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(file.toFile())
                .start()
                .waitFor();
        String output = Files.readString(file);
        assertThat(exitCode).as(output).isEqualTo(3);
        assertThat(output).doesNotContain("Error");
        return output;
    }
}
