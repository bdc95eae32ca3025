package dev.umpire.judge.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which running somebody's program goes wrong. */
class WorkspaceTest {
    private static final Duration AMPLE = Duration.ofSeconds(30);
    private static final Duration BRIEF = Duration.ofMillis(300);
    private static final int MIB = 1 << 20;

    @TempDir
    Path parent;

    private Workspace workspace;

    @BeforeEach
    void open() {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "needs /bin/sh");
        workspace = Workspace.open(parent);
    }

    @AfterEach
    void leavesNothingBehind() {
        if (workspace != null) {
            workspace.close();
        }
        assertThat(parent).isEmptyDirectory();
    }

    @Test
    void inputReachesItsEndAndPipesNeverBlock() {
        String input = "123456789\n".repeat(50_000);
        Execution run = shell("cat; yes noise | head -n 100000 >&2; echo last >&2", input, AMPLE);
        assertThat(run.succeeded()).isTrue();
        assertThat(run.output()).isEqualTo(input);
        assertThat(run.errors()).endsWith("noise\nlast\n").hasSize(1 << 14);
    }

    @Test
    void inputIsAFileThatNeedNotBeRead() {
        assertThat(shell("test -f /dev/stdin && echo file", "1\n".repeat(MIB), AMPLE)
                        .output())
                .isEqualTo("file\n");
    }

    @Test
    void endlessOutputIsCutOff() {
        Execution run = shell("yes", "", AMPLE);
        assertThat(run.ending()).isEqualTo(Execution.Exit.TOO_MUCH_OUTPUT);
        assertThat(run.output()).hasSize(MIB);
    }

    @Test
    void endlessErrorsRunOutOfTimeAndNotOfMemory() {
        Execution run = shell("yes >&2", "", BRIEF);
        assertThat(run.ending()).isEqualTo(Execution.Exit.OUT_OF_TIME);
        assertThat(run.errors()).hasSize(1 << 14);
    }

    @Test
    void aFileCannotGrowWithoutEnd() {
        Execution run = shell("exec dd if=/dev/zero of=\"$TMPDIR/big\" bs=1048576 seek=600 count=1", "", AMPLE);
        assertThat(run.ending()).isEqualTo(Execution.Exit.TOO_MUCH_OUTPUT);
    }

    @Test
    void aSleeperTimesOutAndTakesItsChildrenAndOrphansAlong() {
        Execution run = shell("trap '' TERM; sleep 60 & echo $!; (sleep 60 & echo $!); echo $$; wait", "", BRIEF);
        assertThat(run.ending()).isEqualTo(Execution.Exit.OUT_OF_TIME);
        assertThat(run.output().lines()).hasSize(3).allMatch(Processes::ends);
    }

    @Test
    void aChildThatHoldsThePipeDoesNotOutliveAProgramThatExits() {
        Execution run = shell("sleep 60 & echo $!", "", AMPLE);
        assertThat(run.succeeded()).isTrue();
        assertThat(run.output().lines()).hasSize(1).allMatch(Processes::ends);
    }

    @Test
    void aChildInASessionOfItsOwnIsKilledToo() {
        assumeTrue(Tools.find("setsid").isPresent(), "needs setsid");
        Execution late = shell("setsid sleep 60 & echo $!; wait", "", BRIEF);
        assertThat(late.output().lines()).hasSize(1).allMatch(Processes::ends);
        Execution daemon = shell("setsid -f sh -c 'echo $$; exec sleep 60 >&- 2>&-' | head -n 1", "", AMPLE);
        workspace.close();
        assertThat(daemon.output().lines()).hasSize(1).allMatch(Processes::ends);
    }

    @Test
    void bytesThatAreNotUtf8AreKept() {
        Execution run = shell("printf 'a\\377'; printf '\\376b' >&2", "", AMPLE);
        assertThat(run.output()).isEqualTo("a\u00ff");
        assertThat(run.outputText()).isEqualTo("a\ufffd");
        assertThat(run.errors()).isEqualTo("\ufffdb");
    }

    @Test
    void wordsReachTheProgramAsTheyAre() {
        String odd = "it's \"$HOME\" `id` * ; \\";
        Launch launch = Launch.of(List.of("/bin/sh", "-c", "printf %s \"$1\"", "name", odd));
        assertThat(workspace.run(launch, "", AMPLE, MIB).output()).isEqualTo(odd);
    }

    @Test
    void aSignalIsNamedAndTheShellAddsNoWordsOfItsOwn() {
        Execution run = shell("kill -s SEGV $$", "", AMPLE);
        assertThat(run.statusInWords()).isEqualTo("killed by SIGSEGV");
        assertThat(run.errors()).isEmpty();
        assertThat(shell("exit 3", "", AMPLE).statusInWords()).isEqualTo("exit status 3");
    }

    @Test
    void whatAProgramLeavesIsRemovedButNotWhatItLinksTo(@TempDir Path other) throws IOException {
        Path kept = Files.writeString(other.resolve("kept"), "mine");
        String script = "cd \"$TMPDIR\" && mkdir -p a/b && ln -s '" + other + "' a/link && chmod 0 a/b a";
        assertThat(shell(script, "", AMPLE).succeeded()).isTrue();
        workspace.close();
        assertThat(kept).hasContent("mine");
    }

    private Execution shell(String script, String input, Duration limit) {
        return workspace.run(Launch.of(List.of("/bin/sh", "-c", script)), input, limit, MIB);
    }
}
