package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.logic.NeedsZ3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check --samples}. */
class TestDataTest {
    private static final String NIM = """
            input a in lists(0..10**9, 1..5)
            state x = split(a)
            layout cases: len(a); a
            move take: x -> x - t for t in 1..x
            """;

    @TempDir
    private Path folder;

    @Test
    void eachTestIsOneSampleAndAFailureNamesItsCase() throws IOException {
        write("data/1.in", "\uFEFF2\r\n1\r\n3\r\n\r\n2\r\n4 4\r\n");
        write("data/1.ans", "\uFEFFFirst \r\nSecond");
        write("data/deep/2.in", "2\n1\n0\n2\n1 2\n");
        write("data/deep/2.out", "Second\nSecond\n");
        write("data/3.in", "1\n1\n1\n");
        write("data/3.ans", "First First");
        write("data/4.in", "1\n1\n1\n");
        write("data/4.ans", "");
        write("data/5.in", "");

        assertThat(check(NIM))
                .isEqualTo(new Run(1, """
                nim                                                                samples 1/4
                  FAILED    sample data/3.in: after its 1 answer: the rules give nothing, but the sample says First
                  FAILED    sample data/4.in: case 1, on line 2, at a = [1]: the rules give First, but the sample says nothing
                            umpire explain nim.game 'a=[1]'
                  FAILED    sample data/deep/2.in: case 2, on line 4, at a = [1, 2]: the rules give First, but the sample says Second
                            umpire explain nim.game 'a=[1,2]'
                  A failed sample puts these rules in doubt, and with them every verdict on them.
                """, "data/5.in: warning: it is left out, since it has no .ans or .out file\n"));
    }

    @Test
    void anyAcceptedOutputPassesInABatch() throws IOException {
        write("data/1.in", "3\n3\n3 5 7\n2\n1 1\n3\n3 5 7\n");
        write("data/1.ans", "3 1\n-1\n2 1\n");

        assertThat(check(NIM + "accept -1 if not wins\naccept i + 1, t for i, t in winning(take)\n")
                        .exit())
                .isZero();
    }

    @Test
    @NeedsZ3
    void aTestBeyondSearchIsUndecidedUnlessAProofAnswersIt() throws IOException {
        write("data/1.in", "2\n1\n1\n2\n1000000000 999999999\n");
        write("data/1.ans", "First Second");

        assertThat(check(NIM, "--effort", "1e6").out()).contains("case 2, on line 4, by automaton (proved)");
        // No automaton reads this move, though it changes nothing.
        Run unproved = check(NIM + "move x -> 0 if gcd(x, 2) == 2 and x > 0\n", "--effort", "1e6");
        assertThat(unproved.exit()).isEqualTo(3);
        assertThat(unproved.out())
                .contains(
                        "UNDECIDED sample data/1.in: case 2, on line 4: the effort was spent",
                        "after 1 answer that agreed");
        assertThat(check(NIM + "upto a = 3, len(a) = 2\nclaim bouton: wins == (xor(a) != 0)", "--effort", "1e6")
                        .out())
                .contains("FAILED    sample data/1.in: case 2, on line 4, by claim bouton (proved)");
    }

    @Test
    void eachTestThatBreaksTheLimitsIsAnErrorAndTheOthersAreStillChecked() throws IOException {
        for (String test : List.of("1", "2", "3")) {
            write("data/" + test + ".in", test.equals("2") ? "1\n1\n1\n" : "1\n1\n-5\n");
            write("data/" + test + ".ans", "First");
        }

        Run run = check(NIM, "--json");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err().lines())
                .hasSize(2)
                .allMatch(line -> line.matches("data/[13].in: error: line \\d: case 1 of 1: .*-5.*"));
        assertThat(run.json().findValuesAsText("test")).containsExactly("data/2.in");
    }

    @Test
    void aMissingFolderOrTestOrLayoutIsAnError() throws IOException {
        assertThat(check(NIM)).isEqualTo(new Run(2, "", "umpire: --samples takes a folder, and data is not one\n"));
        write("data/1.ans", "First");
        assertThat(check(NIM))
                .isEqualTo(new Run(2, "", "umpire: data holds no NAME.in that has a NAME.ans or NAME.out\n"));
        write("data/1.in", "1");
        assertThat(check(NIM.replaceFirst("layout.*", "")).err())
                .startsWith("nim.game: error: test files are read by the `layout`");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Run check(String rules, String... more) throws IOException {
        Stream<String> args = Stream.of("check", write("nim.game", rules).toString(), "--samples", folder + "/data");
        Run run = Run.umpire(Stream.concat(args, Stream.of(more)).toArray(String[]::new));
        return new Run(
                run.exit(), run.out().replace(folder + "/", ""), run.err().replace(folder + "/", ""));
    }
}
