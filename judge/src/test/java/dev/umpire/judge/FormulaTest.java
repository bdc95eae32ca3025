package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.check.GameFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a claim, taken as true, gives the answer, and above all when it does not. */
class FormulaTest {
    private static final String HEAP = "input n in 0..10**18\nlayout: n\nmove n -> n - 1 if n > 0\n";
    private static final String POINTS = "input n in 0..10**18\nlayout: n\nmove n -> n - 1 gain 1 if n > 0\n";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wins == (n % 2 == 1)                                  | Second | First",
                "wins != (n % 2 == 0)                                  | Second | First",
                "(First if n % 2 == 1 else Second) == winner           | Second | First",
                "answer == (First if n % 2 == 1 else Second)           | Second | First",
                "wins == (r == 1) let r = n % 2                        | Second | First",
                "n % 2 == 1 if wins                                    | Second | -",
                "wins if n % 2 == 1                                    | -      | First",
                "wins or n % 2 == 0                                    | -      | First",
                "wins == (n % 2 == 1) if n < 1000                      | -      | -",
                "wins == wins                                          | -      | -",
                "wins and not wins                                     | -      | -",
                "n >= 0                                                | -      | -",
                "wins for k in 1..0                                    | -      | -",
                "wins != wins(n + 1)                                   | -      | -",
                "wins(n + 1) == (n % 2 == 0)                           | -      | -",
                "can_move(n -> n - 1) == wins                          | -      | -",
                "wins(n) == (n % 2 == 1)                               | Second | First",
                "winner(n, turn=Second) == (Second if n % 2 == 1 else First) | - | -",
                "grundy == n % 2 and n >= 0                            | Second | First",
                "grundy == n % 2 or n > 5                              | -      | -",
                "grundy <= 1                                           | -      | -",
                "grundy(x) == x % 2 for x in 0..                       | Second | First",
                "grundy(x) == 1 for x in 1.. step 2                    | -      | First",
                "grundy(x) == x % 2 for x in 0..100                    | -      | -",
                "grundy(x) == x % 2 for x in 0.. for y in 1..0         | -      | -",
                "grundy(2 * x) == 0 for x in 0..                       | -      | -"
            })
    void answersOnlyWhatTheClaimSettles(String claim, String forEven, String forOdd) {
        assertThat(answer(HEAP + "claim c: " + claim, Value.of(1_000_000_000_000L)))
                .isEqualTo(forEven);
        assertThat(answer(HEAP + "claim c: " + claim, Value.of(1_000_000_000_001L)))
                .isEqualTo(forOdd);
    }

    @ParameterizedTest
    @ValueSource(strings = {"draw if n == 7", "winner (draw if n == 7 else First) if n < 9"})
    void notWinningIsNotLosingWhereThereAreDraws(String ending) {
        for (String term : List.of("wins", "wins(n)")) {
            String game = HEAP + ending + "\nclaim c: " + term + " == (n % 2 == 1)\n";
            assertThat(answer(game, Value.of(1000))).isEqualTo("-");
            assertThat(answer(game, Value.of(1001))).isEqualTo("First");
            assertThat(answer(game + "answer \"YES\" if wins else \"NO\"", Value.of(1000)))
                    .isEqualTo("NO");
        }
    }

    @Test
    void aDrawThatSearchMeetsCountsToo() {
        Problem problem = problem(HEAP + "move n -> n if n == 2");
        assertThat(problem.mayDraw()).isFalse();
        DeepStack.call(() -> new OrderedCases(problem).get());
        assertThat(problem.mayDraw()).isTrue();
    }

    @Test
    void theWinnerGivesTheScoresSignAndNoMore() {
        String winner = "claim c: winner == (First if n % 2 == 1 else draw)\n";
        assertThat(answer(POINTS + winner + "answer score >= 0", Value.of(1000)))
                .isEqualTo("true");
        assertThat(answer(POINTS + winner + "answer 0 < score", Value.of(1000))).isEqualTo("false");
        assertThat(answer(POINTS + winner + "answer score > 1", Value.of(1001))).isEqualTo("-");
        assertThat(answer(POINTS + winner + "answer score", Value.of(1001))).isEqualTo("-");
        assertThat(answer(POINTS + "claim c: score == n % 2\nanswer (n + score) // 2", Value.of(1001)))
                .isEqualTo("501");
        assertThat(answer(POINTS + "claim c: score == n % 2", Value.of(1000))).isEqualTo("draw");
    }

    @Test
    void theValuesOfPartsGiveTheWinnerOfASum() {
        String nim = """
                input a in bags(1..10**9, 1..9)
                layout: a
                state x = split(a)
                move x -> y for y in 0..x - 1
                claim c: grundy(x) == x for x in 0..10**6
                """;
        assertThat(answer(nim, Value.list(1000, 1001))).isEqualTo("First");
        assertThat(answer(nim, Value.list(1, 1000, 1001))).isEqualTo("Second");
        assertThat(answer(nim, Value.list(1, 1_000_001))).isEqualTo("-");
    }

    @Test
    void theStartNeedNotFitInMemory() {
        String game = "input n in 1..10**9\nlayout: n\nstate x = split([1] * n)\nmove x -> 0 if x > 0\n";
        assertThat(answer(game + "claim c: wins == (n % 2 == 1)", Value.of(1_000_000_000)))
                .isEqualTo("Second");
    }

    @ParameterizedTest
    @CsvSource({
        "contests/cf-1194d, k_is_idle k_resets",
        "contests/cf-1425a, take_one_at_fours",
        "contests/cf-1527b1, odd_zeros",
        "contests/cf-1728d, peel",
        "flagship/coprime-nim, least_prime_rank xor_of_values"
    })
    void trueClaimsOfTheCasebookAgreeWithSearch(String file, String answering) throws IOException {
        Problem problem =
                problem(Files.readString(Path.of(System.getProperty("umpire.root"), "games", file + ".game")));
        Set<String> answered = new HashSet<>();
        List<Case> cases = DeepStack.call(() -> new OrderedCases(problem).get());
        for (Claim claim : problem.arena().rules().claims()) {
            if (claim.expectation() != Claim.Expectation.REFUTED) {
                var formula = new Formula(problem.arena(), claim);
                for (Case each : cases) {
                    formula.answer(Bindings.of(Limits.sorted(each.written())), problem.mayDraw())
                            .ifPresent(answer -> {
                                assertThat(answer.printed())
                                        .as(claim.name() + " at " + each.describe())
                                        .isEqualTo(each.answer().text());
                                answered.add(claim.name());
                            });
                }
            }
        }
        assertThat(answered).contains(answering.split(" ", -1));
    }

    static Problem problem(String game) {
        return DeepStack.call(
                () -> new Problem(GameFile.parse("a.game", game).typed().stated()));
    }

    private static String answer(String game, Value input) {
        Problem problem = problem(game);
        Rules rules = problem.arena().rules();
        return DeepStack.call(() -> new Formula(problem.arena(), rules.claims().get(0))
                .answer(Bindings.of(Map.of(rules.inputVariables().get(0), input)), problem.mayDraw())
                .map(Value::printed)
                .orElse("-"));
    }
}
