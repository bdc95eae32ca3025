package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.logic.NeedsZ3;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuessCommandTest {
    private static final String TAKE = """
            game "Take 1 or 2"
            input n in 0..99
            move n -> n - t for t in 1..min(n, 2)
            reading last_loses:
              misere
            """;

    private static final String LATE_START = """
            game "Odd start"
            input n in 0..99
            move n -> n - 1 if n > 0
            move n -> 0 if n == 2
            """;

    @Test
    void aFixedInputBecomesAConditionOfTheClaim(@TempDir Path place) throws IOException {
        Path game = Files.writeString(
                place.resolve("k.game"),
                "input n in 0..1000, k in 1..50\nmove n -> n - t for t in 1..k if t <= n\nupto n = 9, k = 2\n");

        Run run = Run.umpire("guess", game.toString(), "k=6", "--upto", "n=30");

        assertThat(run.out()).contains("claim guess: wins == (n % 7 != 0) if k == 6\n", "31 cases");
    }

    @Test
    void printsAClaimThatCanBePasted(@TempDir Path folder) throws IOException {
        Run run = guess(folder, TAKE, "--reading", "last_loses");
        assertThat(run).isEqualTo(new Run(0, """
                Take 1 or 2, reading last_loses

                claim guess: wins == (n % 3 != 1)
                  PROVED    100 cases by search: every case within the limits
                            fitted to 50 cases, then tested on 50 larger ones
                """, ""));
        Path pasted = write(folder, TAKE + run.out().lines().toList().get(2));
        assertThat(Run.umpire("check", pasted.toString(), "--reading", "last_loses")
                        .out())
                .contains("PROVED    guess");
    }

    @Test
    void printsJson(@TempDir Path folder) throws IOException {
        assertThat(guess(folder, TAKE, "--json").out())
                .isEqualTo("{\"format\":1,\"guesses\":[{\"claim\":\"wins == (n % 3 != 0)\",\"verdict\":\"proved\","
                        + "\"cases\":100,\"method\":\"search\",\"range\":\"every case within the limits\","
                        + "\"proof\":\"every case was tried\",\"fitted\":50,\"tested\":50}],\"solved\":100}\n");
    }

    @Test
    @NeedsZ3
    void reportsThePeriodOfGrundyValues(@TempDir Path folder) throws IOException {
        assertThat(guess(folder, LATE_START, "--grundy").out()).endsWith("""
                Period 2, preperiod 3, proved: the rules are the octal game 0.31.
                3 exceptions: G(0) = 0, G(1) = 1, G(2) = 2.
                """);
        assertThat(guess(folder, LATE_START, "--grundy", "--json").json().get("periodicity"))
                .hasToString("{\"period\":2,\"preperiod\":3,\"saltus\":0,\"proved\":true,\"exceptions\":"
                        + "[{\"at\":0,\"grundy\":0},{\"at\":1,\"grundy\":1},{\"at\":2,\"grundy\":2}]}");
    }

    @Test
    void saysThatAPeriodWasOnlySeen(@TempDir Path folder) throws IOException {
        assertThat(guess(folder, "input n in 0..99\nmove n -> m for m in 0..n - 2\n", "--grundy")
                        .out())
                .endsWith("""
                Period 2 with saltus 1, preperiod 0, seen up to n = 99.
                No exceptions.
                """);
    }

    @Test
    void saysWhenNothingFits(@TempDir Path folder) throws IOException {
        String noise = "input n in 1..24\nwin if n ** 3 * 7919 % 1009 % 2 == 0\nmove n -> 0 if false\n";
        assertThat(guess(folder, noise)).isEqualTo(new Run(3, """
                a

                Nothing fits: no short formula was found for `wins` in 24 cases, up to n = 24.
                """, ""));
        assertThat(guess(folder, "input n in 1..3\nmove n -> n - 1 if is_prime(n)\n")
                        .out())
                .endsWith("Nothing fits: the game has 3 cases, too few to guess from.\n");
    }

    @Test
    void anAutomatonSolvesAGameThatNoFormulaFits(@TempDir Path folder) throws IOException {
        String rules = "input n in 0..24\nmove n -> m for m in [n - 1, n // 2, n // 4] if n > 0\n";
        Run run = guess(folder, rules);
        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("No short formula was found", "The game is solved, by an automaton of");
        assertThat(guess(folder, rules, "--json").json().get("automaton").asText())
                .contains("reads n in base 2");
    }

    @Test
    void refusesGrundyValuesOfAMisereGame(@TempDir Path folder) throws IOException {
        Run run = guess(folder, TAKE, "--grundy", "--reading", "last_loses");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("--grundy needs an impartial game in normal play, and this game is misère");
    }

    @Test
    void namesTheInputAtWhichTheRulesFail(@TempDir Path folder) throws IOException {
        Run run = guess(folder, "input n in 0..99\nmove n -> n - 1 if n > 0 and 9 // (n - 7) < 99\n");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("a.game:2:", "division by zero", "n = 7");
    }

    private static Run guess(Path folder, String text, String... options) throws IOException {
        String[] args = new String[options.length + 2];
        args[0] = "guess";
        args[1] = write(folder, text).toString();
        System.arraycopy(options, 0, args, 2, options.length);
        return Run.umpire(args);
    }

    private static Path write(Path folder, String text) throws IOException {
        return Files.writeString(folder.resolve("a.game"), text, StandardCharsets.UTF_8);
    }
}
