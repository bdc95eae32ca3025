package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
    private static final String SAMPLE = "3\n3\n3 2 9\n4\n3 3 6 1\n5\n1 2 3 4 5\n";
    private static final Run SAMPLE_RESULT = new Run(0, "Bob\nAlice\nBob\n", "");

    private static Run solve(String game, String input) {
        return Run.withInput(input, "solve", game);
    }

    @Test
    void answersInEachJudgesWords() {
        assertThat(solve("coprime-nim", SAMPLE)).isEqualTo(SAMPLE_RESULT);
        assertThat(solve("coprime-nim", "2\n2\n9999991 9999973\n2\n9840769 3137")
                        .out())
                .isEqualTo("Alice\nBob\n");
        assertThat(solve("popcount", "5\n2\n3\n1\n4\n1000000000\n").out())
                .isEqualTo("qxforever\npotassium\npotassium\nqxforever\nqxforever\n");
        assertThat(solve("even-odd", "1\n").out()).isEqualTo("Ehab\n");
        assertThat(solve("even-odd", "1000000000").out()).isEqualTo("Mahmoud\n");
    }

    @Property(seed = "1", tries = 50)
    void whiteSpaceChangesNothing(
            @ForAll @Size(16) List<@IntRange(max = 6) Integer> gaps, @ForAll boolean mark, @ForAll boolean cut) {
        List<String> spaces = List.of(" ", "\t", "\n", "\r\n", "\r", " \r\n\r\n\t", "\u00a0");
        var input = new StringBuilder(mark ? "\uFEFF" : "");
        Iterator<Integer> gap = gaps.iterator();
        for (String token : SAMPLE.split("\\s+")) {
            input.append(token).append(spaces.get(gap.next()));
        }
        assertThat(solve("coprime-nim", cut ? input.toString().strip() : input.toString()))
                .isEqualTo(SAMPLE_RESULT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        coprime-nim | ''              | line 1: the number of cases is missing: the input ends here
        coprime-nim | 3/3/3 2 9/      | line 3: case 2 of 3: the number of piles is missing: the input ends here
        coprime-nim | 10001/1/1       | line 1: the number of cases must be in 1..10000, not "10001"
        coprime-nim | 2/1/1/1/0       | line 5: case 2 of 2: a pile must be in 1..10000000, not "0"
        coprime-nim | 1/1/10000001    | line 3: case 1 of 1: a pile must be in 1..10000000, not "10000001"
        coprime-nim | 2/1/1/300000/1  | line 4: case 2 of 2: this makes 300001 piles in all, and the limit is 300000
        coprime-nim | 2/3/1 2/1/5     | line 5: case 2 of 2: a pile is missing: the input ends here (line 3 holds fewer piles than the 3 announced)
        coprime-nim | 1/1/1 2         | line 3: case 1 of 1: the input should end with this case, but goes on with "2" (line 3 holds more piles than the 1 announced)
        popcount    | 2/1//1e9        | line 4: case 2 of 2: n must be a whole number in plain digits, not "1e9"
        popcount    | 1/-3            | line 2: case 1 of 1: n must be in 1..1000000000, not "-3"
        popcount    | 1/1/2           | line 3: case 1 of 1: the input should end with this case, but goes on with "2"
        even-odd    | -               | line 1: case 1 of 1: n must be a whole number in plain digits, not "-"
        even-odd    | 18446744073709551618 | line 1: case 1 of 1: n must be in 1..1000000000, not "18446744073709551618"
        """)
    void aBadInputNamesTheLineAndTheCaseAndGetsNoAnswers(String game, String lines, String message) {
        for (String lineBreak : List.of("\n", "\r\n", "\r")) {
            assertThat(solve(game, lines.replace("/", lineBreak)))
                    .isEqualTo(new Run(2, "", "umpire: standard input, " + message + "\n"));
        }
    }

    @Test
    void whatIsNotTextIsNotEchoed() {
        assertThat(Run.withInput("2\n".getBytes(StandardCharsets.UTF_16), "solve", "even-odd")
                        .err())
                .endsWith("save the input as UTF-8\n");
        assertThat(solve("even-odd", "\u001b[2J").err()).endsWith("\"?[2J\"\n");
        assertThat(solve("even-odd", "7".repeat(100_000)).err())
                .endsWith("777...\"\n")
                .hasSizeLessThan(200);
    }

    @Test
    void theLargestInputIsAccepted() {
        String input = "10000\n" + ("30\n" + "9999991 ".repeat(29) + "10000000\n").repeat(10_000);
        assertThat(solve("coprime-nim", input).out()).isEqualTo("Alice\n".repeat(10_000));
    }

    @Test
    void readsAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("in put.txt"), SAMPLE);
        assertThat(Run.umpire("solve", "coprime-nim", file.toString())).isEqualTo(SAMPLE_RESULT);
        assertThat(Run.umpire("solve", "even-odd", file.toString()).err()).contains(file + ", line 2");
        for (Path unreadable : List.of(folder, folder.resolve("absent"))) {
            Run run = Run.umpire("solve", "popcount", unreadable.toString());
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).startsWith("umpire: cannot read " + unreadable + ": ");
        }
    }

    @Test
    void anUnknownGameListsTheKnownOnes() {
        Run run = solve("nim", "1");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("'nim'", "coprime-nim, popcount or even-odd");
    }
}
