package dev.umpire.prover.periods;

import static dev.umpire.prover.periods.HeapFiles.INPUT;
import static dev.umpire.prover.periods.HeapFiles.KAYLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.cli.Run;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsZ3
class PeriodProofTest {
    private static final CheckOptions QUICK = CheckOptions.DEFAULT.effort(20_000_000);

    /** Each verdict's word and method, with its counterexample or with why it is not proved. */
    private static List<String> outcomes(String text, CheckOptions options) {
        return HeapFiles.verdicts(text, options).stream()
                .map(verdict -> {
                    if (verdict instanceof Verdict.Refuted refuted) {
                        Counterexample found = refuted.counterexample();
                        return "refuted by " + verdict.method() + " at " + found.values()
                                + (found.smallest() ? "" : " or before");
                    }
                    return verdict instanceof Verdict.Holds holds
                            ? "holds: " + holds.whyNotProved().orElse("")
                            : verdict.word() + " by " + verdict.method();
                })
                .toList();
    }

    @Test
    void reportsTheGameAndItsPeriodAndWritesACertificate(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("pins.game");
        Files.writeString(file, INPUT + KAYLES + "\nupto n = 9\nclaim first: wins if n > 0\n", StandardCharsets.UTF_8);

        Run run = Run.umpire("check", file.toString(), "--certificates", folder.toString());

        assertThat(run.out()).isEqualToNormalizingNewlines("""
                pins
                  PROVED    first  wins if n > 0
                            by periodicity: the rules are the octal game 0.77, with period 12 from heap 71
                            9 cases also by search: every n <= 9
                """);
        assertThat(Files.readString(folder.resolve("pins.first.smt2"), StandardCharsets.UTF_8))
                .contains(
                        "; At every heap above 0 the rules are defined, and each of their moves is a move of 0.77.",
                        "; At every heap above 0, each move of 0.77 is a move of the rules.",
                        "; The Grundy values of 0.77, which have period 12 from heap 71.");
    }

    @Test
    void guessReportsTheProvedPeriodAndItsExceptions(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("pins.game");
        Files.writeString(file, INPUT + KAYLES + "\nupto n = 9\n", StandardCharsets.UTF_8);

        assertThat(Run.umpire("guess", file.toString(), "--grundy").out().lines())
                .endsWith(
                        "Period 12, preperiod 71, proved: the rules are the octal game 0.77.",
                        "14 exceptions: G(0) = 0, G(3) = 3, G(6) = 3, G(9) = 4, G(11) = 6, G(15) = 7, G(18) = 3, G(21) = 4,"
                                + " G(22) = 6, G(28) = 5, G(34) = 6, G(39) = 3, G(57) = 4, G(70) = 6.");
    }

    @Test
    void settlesClaimsBeyondTheCaps() {
        assertThat(outcomes(INPUT + KAYLES + """

                        upto n = 20, a = 2, b = 2, c = 2
                        claim period: grundy(n) == grundy(n + 12) if n > 70
                        claim early: grundy(n) == grundy(n + 12) if n > 57
                        claim far: grundy != 8 or n < 10**12
                        claim negative: winner(-n) == Second
                        claim three: xor(grundy(12 * a + 72), grundy(12 * b + 84), grundy(12 * c + 73)) == 1
                          for a in 0.. for b in 0..10**9 for c in 0..10**9
                        claim none: wins if n < 0
                        """, QUICK))
                .containsExactly(
                        "proved by periodicity",
                        "refuted by periodicity at {n=58}",
                        "refuted by periodicity at {n=1000000000005}",
                        "proved by periodicity",
                        "proved by periodicity",
                        "undecided by search");
    }

    @Test
    void settlesClaimsOnAnyNumberOfPiles() {
        assertThat(outcomes("""
                        input piles in bags(1..10**9, 1..100)
                        state x = split(piles)
                        move x -> split(a, x - a) for a in 1..x - 1
                        upto piles = 4, len(piles) = 2
                        claim even: wins == (xor(1 - p % 2 for p in piles) != 0)
                        claim small: wins == (xor(1 - p % 2 for p in piles if p < 9) != 0)
                        """, QUICK))
                .containsExactly("proved by periodicity", "refuted by periodicity at {piles=[10]}");
    }

    @Test
    void aTableTooLongForZ3IsWorkedThrough() {
        assertThat(outcomes(INPUT + HeapFiles.moves("0.156") + """
                        upto n = 50
                        claim period: grundy(n) == grundy(n + 349) if n >= 3479
                        claim early: grundy(n) == grundy(n + 349) if n >= 3478
                        claim first: wins if n > 40
                        claim far: wins != (n == 10**7) if n > 40
                        claim late: grundy != 0 and grundy(n - 5000) == grundy(n - 5349) if n > 10**15
                        """, QUICK))
                .containsExactly(
                        "proved by periodicity",
                        "refuted by periodicity at {n=3478}",
                        "proved by periodicity",
                        "refuted by periodicity at {n=10000000}",
                        "proved by periodicity");
    }

    @Test
    void coversEachOfAFewConstants() {
        assertThat(outcomes("""
                        input n in 0.., k in 1..2
                        move n -> split(a, n - k - a) for a in 0..n - k
                        upto n = 20
                        claim each: grundy == grundy(n=n + 34) if n > 52
                        claim second: grundy < 9
                        """, QUICK))
                .containsExactly("proved by periodicity", "refuted by periodicity at {n=86, k=2}");
    }

    @Test
    void provesNothingOfHeapsThatTheCodeDoesNotCover() {
        String claim = "\nupto n = 20\nclaim dead: not wins(-n)\n";

        assertThat(outcomes(INPUT + KAYLES + "\nmove n -> 0 if n == -1000" + claim, QUICK))
                .singleElement()
                .asString()
                .doesNotStartWith("proved");
        assertThat(outcomes(INPUT + KAYLES + " if n**5 >= 0\nupto n = 20\nclaim first: wins if n > 0", QUICK))
                .singleElement()
                .asString()
                .startsWith("holds");
    }

    @Test
    void saysWhenThereIsNoPeriod() {
        String claim = "upto n = 20\nclaim small: grundy < 1000\n";

        assertThat(outcomes(INPUT + "move n -> split(a, n - a) for a in 1..(n - 1) // 2\n" + claim, QUICK))
                .containsExactly("holds: the rules are Grundy's game, for which no period is known");
        assertThat(outcomes(INPUT + HeapFiles.moves("0.6") + claim, QUICK))
                .singleElement()
                .asString()
                .matches("holds: the rules are the octal game 0.6, and its first [0-9,]+ values prove no period");
    }

    @Test
    void eachReadingIsRecognisedOnItsOwnAndPlainSearchRecognisesNone() {
        String text = INPUT + KAYLES.replace("move", "move bowl:") + """

                reading single:
                  move bowl: n -> split(a, n - 1 - a) for a in 0..n - 1
                upto n = 80
                claim odd: grundy == n % 2 if n > 100
                """;

        assertThat(outcomes(text, QUICK)).containsExactly("refuted by periodicity at {n=101}");
        assertThat(outcomes(text, QUICK.reading("single"))).containsExactly("proved by periodicity");
        assertThat(outcomes(text, QUICK.shortcuts(false))).noneMatch(outcome -> outcome.contains("periodicity"));
    }
}
