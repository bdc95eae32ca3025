package dev.umpire.verifier.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each program of {@code docs/library.md} as a reader would, and compares what it prints with the page. */
class LibraryPageTest {
    @ParameterizedTest
    @ValueSource(strings = {"## A `.game` file", "## A game in Java"})
    void theExamplePrintsWhatThePageSays(String heading, @TempDir Path folder)
            throws IOException, InterruptedException {
        String page = Files.readString(Path.of(System.getProperty("umpire.root"), "docs", "library.md"));
        String section = page.substring(page.indexOf(heading));
        Path source = Files.writeString(folder.resolve("Example.java"), block(section, "java"));
        Path output = folder.resolve("output.txt");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        assertThat(process.waitFor()).as(Files.readString(output)).isZero();
        assertThat(Files.readString(output)).endsWith(block(section, "text"));
    }

    private static String block(String markdown, String language) {
        String fence = "```" + language + "\n";
        int start = markdown.indexOf(fence) + fence.length();
        return markdown.substring(start, markdown.indexOf("```", start));
    }
}
