package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
    private static final String TAKE = "input n in 0..\nmove n -> n - t for t in 1..2 if t <= n\n";

    @Test
    void aSmallHeapEndsInAVerdictAndNotInAnError(@TempDir Path folder) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("a.game"), "input n in 0..9\nmove n -> n - 1\nclaim c: wins");
        Files.writeString(
                folder.resolve("b.game"),
                TAKE + "def f(a: list) = len(a) + f(a + [1])\nclaim c: f([n] * 100000) > 0\nclaim d: wins(1)");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path output = folder.resolve("output.txt");
        Process process = new ProcessBuilder(
                        java,
                        "-Xmx96m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "dev.umpire.cli.Main",
                        "check",
                        "--no-proof",
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        assertThat(process.waitFor()).as(Files.readString(output)).isEqualTo(3);
        assertThat(Files.readString(output))
                .contains("memory limit", "1. First   n: 0 -> -1", "2 files, 3 claims: 1 proved, 2 undecided")
                .doesNotContain("Error");
    }
}
