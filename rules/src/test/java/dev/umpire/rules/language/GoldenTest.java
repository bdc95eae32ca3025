package dev.umpire.rules.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each small file gives the {@link MeaningText} beside it. {@code -Dumpire.update} writes those anew. */
class GoldenTest {
    static List<Path> files() {
        return Examples.under(Examples.GOLDEN).stream()
                .map(Examples.GOLDEN::relativize)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("files")
    void givesItsTranscript(Path file) throws IOException {
        String transcript = MeaningText.of(Examples.read(Examples.GOLDEN.resolve(file)));
        Path expected = Examples.GOLDEN.resolve(file.toString().replace(".game", ".expected"));
        if (System.getProperty("umpire.update") != null) {
            Files.writeString(expected, transcript, UTF_8);
        }
        assertThat(transcript).isEqualTo(Examples.read(expected));
    }
}
