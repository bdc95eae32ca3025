package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.logic.NeedsZ3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code umpire solve} on a {@code .game} file. */
class SolveFileTest {
    private static final String TAKE = """
            input n in 1..10**18
            move n -> n - t for t in 1..2 if t <= n
            upto n = 30
            layout cases: n
            """;

    @TempDir
    private Path folder;

    @Test
    void eachQueryGetsALineAndOfSeveralRightOutputsTheFirst() throws IOException {
        String game = """
                input k in 1..9
                query n in 0..99 times 1..9
                move take: n -> n - t for t in 1..min(k, n)
                accept -1 if not wins
                accept t for t in winning(take)
                layout eof: k, len(queries); queries
                """;
        assertThat(solve(game, "3 2\n6 8\n1 1\n5\n")).isEqualTo(new Run(0, "2\n-1\n1\n", ""));
    }

    @Test
    @NeedsZ3
    void aProvedClaimAnswersBeyondSearch() throws IOException {
        assertThat(solve(TAKE + "claim thirds: wins == (n % 3 != 0)", "3\n3\n1000000000000000000\n999999999999\n"))
                .isEqualTo(new Run(0, "Second\nFirst\nSecond\n", ""));
    }

    @Test
    void aClaimThatOnlyHoldsIsSaidToBeUnproved() throws IOException {
        String game = TAKE.replace("t <= n", "t <= int(str(n))")
                + "claim digits: wins == (sum(int(c) for c in str(n)) % 3 != 0)";
        assertThat(solve(game, "1\n999999999999\n", "--against", "digits"))
                .isEqualTo(new Run(0, "Second\n", "umpire: some answers rest on claim digits (holds, not proved)\n"));
    }

    @Test
    void badInputGetsNoAnswerAndNoSearch() throws IOException {
        assertThat(solve(TAKE, "3\n1\n1000000000000000000\n0\n"))
                .isEqualTo(new Run(
                        2, "", "umpire: standard input, line 4: case 3 of 3: `n` is 0, which is not in `1..10**18`\n"));
    }

    @Test
    void aCaseOutOfReachIsUndecidedAndThoseBeforeItAreKept() throws IOException {
        Run run = solve(TAKE + "answer len([0] * n)", "3\n5\n99999999999\n7\n");
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).isEqualTo("5\n");
        assertThat(run.err()).startsWith("umpire: undecided at case 2, on line 3 of the input: ");
    }

    @Test
    void anErrorInTheRulesNamesTheCase() throws IOException {
        Run run = solve(TAKE + "answer 6 // (n - 2)", "2\n1\n2\n");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("a.game:5:", "at case 2, on line 3 of the input");
    }

    @Test
    void theFileNeedsALayout() throws IOException {
        Run run = solve(TAKE.replace("layout", "#"), "1");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("does not say how an input is written");
    }

    private Run solve(String game, String input, String... options) throws IOException {
        String file = Files.writeString(folder.resolve("a.game"), game).toString();
        return Run.withInput(
                input,
                Stream.concat(Stream.of("solve", file), Stream.of(options)).toArray(String[]::new));
    }
}
