package dev.umpire.judge.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.play.Arena;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.explain.Explainer;
import dev.umpire.verifier.explain.Explanation;
import dev.umpire.verifier.explain.Settings;
import dev.umpire.verifier.oracle.Answer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A game with no claim, whose losing inputs 2^k - 1 are too rare to draw and too large to search. */
class SolvedByAutomatonTest {
    private static final GameFile HALF =
            GameFile.parse("half.game", "input n in 1..10**18\nlayout cases: n\nmove n -> n - t for t in 1..n // 2");

    @Test
    void theJudgeSendsHugeLosingInputs() {
        List<TestCase> cases = DeepStack.call(() -> {
            try (var problem = new ContestProblem(HALF, List.of())) {
                return new ClaimedCases(problem, new Random(1)).spread(60, note -> {});
            }
        });
        assertThat(cases)
                .allSatisfy(made -> {
                    long n = Long.parseLong(made.text().strip());
                    assertThat(made.answers())
                            .containsExactly(
                                    new Answer(List.of((n & (n + 1)) == 0 ? "Second" : "First"), Answer.AUTOMATON));
                })
                .anyMatch(made -> made.text().length() > 15
                        && made.answers().get(0).text().equals("Second"));
    }

    @Test
    void explainFindsTheWinningMoveBeyondSearch() {
        Explanation explanation = DeepStack.call(() -> {
            var arena = new Arena(HALF.typed().stated(), new Budget(), true);
            return Explainer.explain(arena, new Settings(HALF.typed(), arena, List.of("n=2**50 + 5")), 8_000_000);
        });
        assertThat(explanation.answer()).contains(new Answer(List.of("First"), Answer.AUTOMATON));
        assertThat(explanation.moves().get(0).action()).endsWith("-> " + ((1L << 50) - 1));
        assertThat(explanation.notes()).anyMatch(note -> note.contains("solved by an automaton of 3 states"));
    }
}
