package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.logic.NeedsZ3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands print, in golden files and in the manual. */
@NeedsZ3
class TranscriptTest {
    @TempDir
    private Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"explain.md", "compare.md", "table.md", "shapes.md"})
    void commandsPrintWhatTheGoldenFileSays(String name) throws IOException {
        Transcript.assertTrueToday(Path.of(Transcript.FOLDER, name), scratch);
    }

    @Test
    void theReadmeShowsARealRunOfTheGameThatItLists() throws IOException {
        Path readme = Path.of(System.getProperty("umpire.root"), "README.md");
        Transcript.assertTrueToday(readme, scratch);
        assertThat(Files.readString(readme)).contains(Files.readString(Path.of(Transcript.FOLDER, "stones.game")));
    }

    @Test
    void theLayoutPageShowsRealRunsOfTheGameThatItLists() throws IOException {
        Path page = Path.of(System.getProperty("umpire.root"), "docs", "layouts.md");
        Transcript.assertTrueToday(page, scratch);
        assertThat(Files.readString(page)).contains(Files.readString(Path.of(Transcript.FOLDER, "piles.game")));
    }

    @Test
    void theTutorialShowsRealRunsOfTheGamesThatItLists() throws IOException {
        Path page = Path.of(System.getProperty("umpire.root"), "docs", "tutorial.md");
        Transcript.assertTrueToday(page, scratch);
        assertThat(Files.readString(page))
                .contains(Files.readString(Path.of(Transcript.FOLDER, "hunch.game")))
                .contains(Files.readAllLines(Path.of(Transcript.FOLDER, "cookies.game")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"views.md", "automata.md", "heap-games.md"})
    void commandsPrintWhatTheManualSays(String page) throws IOException {
        Transcript.assertTrueToday(Path.of(System.getProperty("umpire.root"), "docs", page), scratch);
    }
}
