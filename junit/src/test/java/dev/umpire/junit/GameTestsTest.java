package dev.umpire.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.verifier.check.CheckOptions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.support.descriptor.FilePosition;

class GameTestsTest {
    private static final String RULES = """
            game "Stones"
            input n in 1..20
            move take: n -> n - t for t in [1, 2, 6] if t <= n
            """;

    @TempDir
    private Path folder;

    /** The failure is empty for a test that passed, and the line is 0 for a whole file. */
    private record Ran(String name, int line, String failure) {
        String summary() {
            return name + " @" + line + (failure.isEmpty() ? " passed" : " failed");
        }
    }

    @Test
    void eachSampleAndClaimIsATestAtItsLine() throws IOException {
        Path file = write("a #1?.game", RULES + """
                sample n = 21: Second
                sample n = 3: Second
                sample n = 4: Second

                claim thirds: wins == (n % 3 != 0)
                claim known expect refuted at n = 6:
                  wins == (n % 3 != 0)
                """);
        List<Ran> ran = run(GameTests.in(folder));

        assertThat(ran)
                .extracting(Ran::summary)
                .containsExactly(
                        "error at line 4 @4 failed",
                        "sample n = 3 @5 passed",
                        "sample n = 4 @6 failed",
                        "thirds @8 failed",
                        "known @9 passed");
        assertThat(ran.get(2).failure()).contains("FAILED    sample n = 4: the rules give First");
        assertThat(ran.get(3).failure()).startsWith(file + ":8: Stones\n").contains("""
                  REFUTED   thirds  wins == (n % 3 != 0)
                            at n = 6: `wins` is true but `n % 3 != 0` is false
                            1. First   n: 6 -> 0
                            2. Second  has no move and loses
                """, "umpire explain ");
        assertThat(GameTests.in(file).map(node -> node.getTestSourceUri().orElseThrow()))
                .containsExactly(file.toUri());
    }

    @Test
    void anUndecidedClaimFails() throws IOException {
        write("a.game", RULES + "claim empty: wins if n > 20\n");

        assertThat(run(GameTests.in(folder)))
                .singleElement()
                .satisfies(test -> assertThat(test.failure()).contains("UNDECIDED empty"));
    }

    @Test
    void aFolderWithNoGameFailsAndSoDoesAMissingOne() throws IOException {
        write(".hidden.game", RULES + "claim one: wins if n == 1\n");

        assertThat(run(GameTests.in(folder)))
                .singleElement()
                .satisfies(test -> assertThat(test.failure()).contains("holds no .game file"));
        assertThat(run(GameTests.in(folder.resolve("missing"))))
                .singleElement()
                .satisfies(test -> assertThat(test.failure()).contains("no such file"));
    }

    @Test
    void badFilesStopNoOtherAndLinksAreFollowedOnce() throws IOException {
        write("games/bad.game", RULES + "claim typo: winz\n");
        write("games/bare.game", RULES);
        write("elsewhere/good.game", RULES + "claim one: wins if n == 1\n");
        Files.createSymbolicLink(folder.resolve("games/link"), folder.resolve("elsewhere"));
        Files.createSymbolicLink(folder.resolve("games/loop"), folder.resolve("games"));

        assertThat(run(GameTests.in(folder.resolve("games"))))
                .extracting(Ran::summary)
                .containsExactly("error at line 4 @4 failed", "error @0 failed", "one @4 passed");
    }

    @Test
    void anotherReadingMayRefuteAClaim() throws IOException {
        write("a.game", RULES + "reading last: misere\nclaim one: wins if n == 1\n");

        assertThat(run(GameTests.in(folder, CheckOptions.DEFAULT.reading(CheckOptions.ALL_READINGS))))
                .hasSize(2)
                .doesNotHaveDuplicates()
                .allMatch(test -> test.failure().isEmpty());
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static List<Ran> run(Stream<? extends DynamicNode> nodes) {
        return nodes.flatMap(node -> node instanceof DynamicContainer container
                        ? run(container.getChildren()).stream()
                        : Stream.of(run((DynamicTest) node)))
                .toList();
    }

    private static Ran run(DynamicTest test) {
        URI source = test.getTestSourceUri().orElseThrow();
        int line = FilePosition.fromQuery(source.getQuery())
                .map(FilePosition::getLine)
                .orElse(0);
        try {
            test.getExecutable().execute();
            return new Ran(test.getDisplayName(), line, "");
        } catch (Throwable failure) {
            assertThat(failure).isInstanceOf(AssertionError.class);
            return new Ran(test.getDisplayName(), line, failure.getMessage());
        }
    }
}
