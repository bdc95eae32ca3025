package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page and the graph of files that are not as they should be. */
class HtmlPageTest {
    private static final String AWKWARD = Transcript.FOLDER + "awkward.game";

    @TempDir
    Path folder;

    private String page(int exit, String... args) throws IOException {
        Path page = folder.resolve("new/page.html");
        Run run = Run.umpire(Stream.concat(Stream.of("check", "--no-proof", "--html", page.toString()), Stream.of(args))
                .toArray(String[]::new));
        assertThat(run.exit()).as(run.err()).isEqualTo(exit);
        return Files.readString(page).replace(Transcript.FOLDER, "");
    }

    @Test
    void usersWordsStayTextAndEveryPartIsAsInTheGoldenFile() throws IOException {
        String page = page(1, AWKWARD);
        assertThat(page).doesNotContain("<script", "<b>bold");
        assertGolden(page.replaceFirst("(?s)<style>.*</style>\n", ""), "awkward.html");
    }

    @Test
    void aGridATreeAndAGraphAreDrawnWithTheStepsThatChangeThem() throws IOException {
        String page = page(
                0,
                Transcript.FOLDER + "tiles.game",
                Transcript.FOLDER + "prune.game",
                Transcript.FOLDER + "chase.game");

        assertGolden(
                Pattern.compile("(?s)<figure class=\"drawing\">.*?</figure>\n")
                        .matcher(page)
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.joining()),
                "drawings.html");
    }

    private static void assertGolden(String shown, String name) throws IOException {
        Path golden = Path.of(Transcript.FOLDER, name);
        if (System.getProperty("umpire.update") != null) {
            Files.writeString(golden, shown);
        }
        assertThat(shown).isEqualTo(Files.readString(golden));
    }

    @Test
    void filesThatCannotBeCheckedAreOnThePage() throws IOException {
        assertThat(page(2, "missing.game", Transcript.FOLDER + "faulty.game"))
                .contains("missing.game: error: there is no such file", "faulty.game:3:", ">errors<")
                .doesNotContain("<figure");
        assertThat(page(2, "missing.game")).contains("<h1>0 games");
    }

    @Test
    void aMapShowsDrawsAndOnlyTheInputsWithinTheLimits() throws IOException {
        assertThat(page(0, Transcript.FOLDER + "drawn.game"))
                .contains("<i class=\"draw\"></i>a draw", "d=\"M2 2h5v1h-5zM3 3h4v1h-4z");
    }

    @Test
    void aPageThatCannotBeWrittenLeavesTheResultsAndNoFile() throws IOException {
        Path blocker = Files.writeString(folder.resolve("file"), "kept");
        Run run = Run.umpire(
                "check",
                AWKWARD,
                "--no-proof",
                "--html",
                blocker.resolve("page.html").toString());
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).contains("REFUTED");
        assertThat(run.err()).startsWith("umpire: cannot write " + blocker.resolve("page.html"));
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void graphvizShowsUsersWordsAsTheyWereWritten() throws Exception {
        Path graph = Files.writeString(
                folder.resolve("game.dot"),
                Run.umpire("explain", AWKWARD, "s=$$", "a=[1]", "--dot").out());
        assertThat(Programs.run(folder, "dot", List.of("-Tsvg", graph.toString())))
                .contains(
                        ">&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt; &amp;amp; {{title}}<",
                        ">s = &quot;$$&quot;, a = [1]<");
    }
}
