package dev.umpire.verifier.guess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuesserTest {
    private static final Path ROOT = Path.of(System.getProperty("umpire.root"));
    private static final CheckOptions SEARCH =
            CheckOptions.DEFAULT.proofs(false).effort(5_000_000);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "flagship/even-odd",
                "flagship/popcount",
                "flagship/popcount-layers",
                "classics/nim",
                "classics/subtract-1-3-4",
                "classics/empty-and-divide",
                "classics/bachet",
                "contests/cf-1719a",
                "contests/cf-1858a",
                "contests/atcoder-arc072-b",
                "contests/leetcode-1025",
                "contests/hackerrank-stones",
                "contests/cf-1672a",
                "contests/cf-1373b"
            })
    void findsAShortFormulaThatTheCheckAccepts(String game) {
        GuessReport report = casebook(game).wins();
        assertThat(report.status()).isEqualTo(Status.AS_EXPECTED);
        assertThat(report.guesses().get(0).claim()).startsWith("wins == (").hasSizeLessThan(60);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "misere-bachet    | wins == (n % (k + 1) != 1)",
                "divide-by-prime  | wins == (len(prime_factors(n)) % 2 == 1)",
                "staircase        | wins == (xor(a[i] for i in indices(a) if i % 2 == 0) != 0)",
                "laskers-nim      | wins == (xor(x + [-1, 0, 0, 1][x % 4] for x in piles) != 0)",
                "fill-a-cell      | wins == (count(join(r for r in g), \".\") % 2 == 1)",
                "edges-at-a-vertex | wins == (degree(t, x) % 2 == 1)",
                "walk-to-the-root | wins == (distance(t, s, 1) % 2 == 1)",
                "fibonacci-nim    | wins == (not is_fibonacci(n))",
                "own-letters      | wins == (count(s, \"a\") > count(s, \"b\"))",
                "hidden-names     | wins == (count(y % 2 == 1 for y in len) % 2 == 1)"
            })
    void findsTheKnownAnswer(String game, String claim) {
        GuessReport report = invented(game).wins();
        assertThat(claims(report)).containsExactly(claim);
        assertThat(report.status()).isEqualTo(Status.AS_EXPECTED);
    }

    @Test
    @NeedsZ3
    void aFormulaThatCanBeProvedGoesBeforeAShorterOne() {
        var file = GameFile.parse("a.game", """
                input n in 2..10**9
                move n -> 1 for d in [2, 3, 5] if n % d == 0
                upto n = 100
                """);
        List<Guess> guesses = new Guesser(file, CheckOptions.DEFAULT).wins().guesses();
        assertThat(guesses).extracting(guess -> guess.verdict().word()).containsExactly("proved", "holds");
        assertThat(guesses.get(0).statement()).startsWith("claim guess_2: ").doesNotContain("prime");
        assertThat(guesses.get(1).claim()).isEqualTo("wins == (least_prime_factor(n) <= 5)");
    }

    @Test
    void findsAPeriodWithExceptions() {
        assertThat(claims(casebook("contests/euler-306").wins()))
                .containsExactly("wins == (n not in [1, 15, 35] and n % 34 not in [5, 9, 21, 25, 29])");
    }

    @Test
    void findsTheGrundyValueOfOnePile() {
        GuessReport report = casebook("flagship/coprime-nim").grundy();
        assertThat(report.status()).isEqualTo(Status.AS_EXPECTED);
        assertThat(report.guesses().get(0).claim())
                .startsWith("grundy(x) == ")
                .contains("prime_count(least_prime_factor(")
                .endsWith(" for x in 0..");
        assertThat(report.periodicity()).isEmpty();
    }

    @Test
    void addsTheWinnerOfADrawnGameAndTheScore() {
        assertThat(claims(invented("coins-for-points").wins()))
                .containsExactly(
                        "wins == (n % 6 != 0)",
                        "winner == (First if n % 6 != 0 else draw)", "score == [0, 1, 2, 3, 2, 1][n % 6]");
    }

    @Test
    void aimsAtTheNumberThatTheJudgeAsksFor() {
        String rules = "input n in 0..200\nmove n -> n - t gain t for t in 1..min(n, 3)\n";

        assertThat(claims(new Guesser(GameFile.parse("a.game", rules + "answer score"), SEARCH).wins()))
                .containsExactly("score == [0, 1, 2, 3, 2, 1][n % 6]");
        assertThat(claims(new Guesser(GameFile.parse("a.game", rules + "answer score + 1"), SEARCH).wins()))
                .containsExactly("answer == [1, 2, 3, 4, 3, 2][n % 6]");
    }

    @Test
    void slicesShowAPeriodThatDependsOnAParameter() {
        Rules rules = GameFile.load(ROOT.resolve("verifier/src/test/resources/guess/one-k-or-next.game"))
                .typed()
                .stated();
        Slices slices = DeepStack.call(() -> {
            var arena = new Arena(rules, new Budget(), true);
            var notation = new Notation(arena, rules.inputVariables(), Map.of(), List.of(rules));
            ToLongFunction<Bindings> wins = inputs -> arena.oracle().ask(Term.WINS, arena.start(inputs));
            return Slices.of(
                            rules.mechanics(),
                            rules.inputVariables(),
                            notation,
                            Survey.ofSlice(arena, notation, wins, Map.of(), 300),
                            (slice, most) -> Survey.ofSlice(arena, notation, wins, slice, most)
                                    .cases()
                                    .asking(value -> value == 1))
                    .orElseThrow();
        });

        assertThat(slices.together().orElseThrow().formula().text()).contains("n % (k % 2 + k + k)");
        assertThat(slices.apart())
                .hasEntrySatisfying(
                        "k == 1", formula -> assertThat(formula.text()).isEqualTo("n % 3 != 0"));
    }

    @Test
    void theLosingHeapsOfGrundysGameAreATableAndNoFormula() {
        GuessReport report = casebook("contests/cses-2207").wins();
        assertThat(report.guesses()).isEmpty();
        assertThat(report.status()).isEqualTo(Status.UNDECIDED);
    }

    @Test
    void aFalseClaimInTheFileChangesNothingButTheName() {
        var file = GameFile.parse("a.game", """
                input n in 0..60
                move n -> n - 1 if n > 0
                sample n = 1: Second
                claim guess: wins == (n > 7)  # No line break follows.""");
        Guess guess = new Guesser(file, SEARCH).wins().guesses().get(0);
        assertThat(guess.statement()).isEqualTo("claim guess_2: wins == (n % 2 == 1)");
        assertThat(guess.verdict().word()).isEqualTo("proved");
    }

    @Test
    void aGuessThatFailsBeyondTheSurveyIsRefuted() {
        var file = GameFile.parse("late.game", """
                input n in 0..30_000
                move n -> n - 1 if n > 0
                move n -> n - 2 if n == 25_000
                """);
        GuessReport report = new Guesser(file, CheckOptions.DEFAULT.proofs(false)).wins();
        assertThat(report.guesses().get(0).verdict().word()).isEqualTo("refuted");
        assertThat(report.status()).isEqualTo(Status.UNEXPECTED);
    }

    private static List<String> claims(GuessReport report) {
        return report.guesses().stream().map(Guess::claim).toList();
    }

    private static Guesser casebook(String game) {
        return new Guesser(GameFile.load(ROOT.resolve("games/" + game + ".game")), SEARCH);
    }

    private static Guesser invented(String game) {
        return new Guesser(GameFile.load(ROOT.resolve("verifier/src/test/resources/guess/" + game + ".game")), SEARCH);
    }
}
