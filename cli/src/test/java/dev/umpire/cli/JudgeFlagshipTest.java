package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.judge.program.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs that make the flagship editorials' mistakes, in each language. */
class JudgeFlagshipTest {
    private static final Path GAMES = Path.of(System.getProperty("umpire.root"), "games", "flagship");

    @TempDir
    Path folder;

    @Test
    void popcountsThresholdIsWrongAtOneAndItsCorrectionIsAccepted() throws IOException {
        Processes.assumeInstalled("python3");
        String page = """
                ## Brute force

                ```python
                print(sum(range(int(input()))))
                ```

                ## Python Solution

                ```python
                for _ in range(int(input())):
                    print("potassium" if int(input()) >= 3 else "qxforever")
                ```

                Or rather:

                ```python
                for _ in range(int(input())):
                    print("potassium" if int(input()) % 2 else "qxforever")
                ```
                """;
        assertThat(judge("popcount", "a.md", page).out()).isEqualTo("""
                Popcount Game
                  WA   a.md  wrong answer at n = 1
                       took block 2 (Python, line 9, under "Python Solution")
                       input     1
                                 1
                       expected  potassium
                       printed   qxforever
                       oracle    search
                       This is the smallest input on which it fails.
                       The page has another solution in block 3 (Python, line 16, under "Python Solution").
                       To judge another block: --block 3
                       umpire explain popcount.game n=1
                """);
        Run corrected = judge("popcount", "a.md", page, "--block", "3", "--against", "odd_n");
        assertThat(corrected.exit()).isZero();
        assertThat(corrected.out()).contains("AC   a.md", "took block 3", "up to the true limits, by claim odd_n");
    }

    @Test
    void coprimeNimsBytesCrashPython() throws IOException {
        Processes.assumeInstalled("python3");
        Run run = judge("coprime-nim", "a.py", """
                value = bytearray(2000)
                rank = 1
                for p in range(3, 2000, 2):
                    if not value[p]:
                        rank += 1
                        for multiple in range(p, 2000, 2 * p):
                            value[multiple] = value[multiple] or rank
                """);
        assertThat(run.out())
                .contains(
                        "RTE  a.py  exit status 1 at piles = [1]", "File \"a.py\", line 7", "ValueError: byte must be");
    }

    @Test
    void coprimeNimsBytesWrapInCpp() throws IOException {
        Processes.assumeInstalled("g++");
        JsonNode row = judge("coprime-nim", "a.cpp", """
                #include <cstdio>
                unsigned char value(int x) {
                  if (x % 2 == 0 || x == 1) return x % 2;
                  int rank = 1;
                  for (int p = 3;; p += 2) {
                    int d = 3;
                    while (d * d <= p && p % d) d += 2;
                    rank += d * d > p;
                    if (x % p == 0) return rank;
                  }
                }
                int main() {
                  int n, x;
                  for (std::scanf("%d", &n); std::scanf("%d", &n) == 1;) {
                    int sum = 0;
                    while (n-- && std::scanf("%d", &x)) sum ^= value(x);
                    std::puts(sum ? "Alice" : "Bob");
                  }
                }
                """, "--json").json().at("/programs/0");
        assertThat(row.get("verdict").asText()).isEqualTo("WA");
        assertThat(row.get("input").asText()).isEqualTo("1\n1\n1619\n");
    }

    @Test
    void evenOddsTakingTwoLosesFromFour() throws IOException {
        Processes.assumeInstalled("/bin/sh");
        Run run = judge("even-odd", "take two.java", """
                public class Main {
                    public static void main(String[] args) {
                        int left = new java.util.Scanner(System.in).nextInt() - 2;
                        // Ehab wins from whatever is left, unless that is nothing.
                        System.out.println(left == 0 ? "Mahmoud" : "Ehab");
                    }
                }
                """);
        assertThat(run.out()).contains("WA   take two.java  wrong answer at n = 4");
    }

    @Test
    void aSyntaxErrorIsACompilationError() throws IOException {
        Processes.assumeInstalled("python3");
        Run run = judge("even-odd", "a.md", "## Solution\n```python\nif input():\nprint(1)\n```\n");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("CE   a.md  does not compile", "File \"a.md\", line 4", "IndentationError");
    }

    private Run judge(String game, String name, String text, String... options) throws IOException {
        Path program = Files.writeString(folder.resolve(name), text);
        // The report quotes the rules' path if it has a space, as the project's own folder may.
        Path rules = Files.copy(
                GAMES.resolve(game + ".game"), folder.resolve(game + ".game"), StandardCopyOption.REPLACE_EXISTING);
        Stream<String> files = Stream.of("judge", rules.toString(), program.toString());
        Run run = Run.umpire(Stream.concat(files, Stream.of(options)).toArray(String[]::new));
        return new Run(run.exit(), run.out().replace(folder + "/", ""), run.err());
    }
}
