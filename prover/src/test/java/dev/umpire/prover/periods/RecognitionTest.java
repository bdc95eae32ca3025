package dev.umpire.prover.periods;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.types.TypedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these rules a semicolon stands for a line break. */
@NeedsZ3
class RecognitionTest {
    private static final String KAYLES = "move n -> split(a, n - t - a) for t in 1..2 for a in 0..n - t";

    private static Optional<Match> match(String rules, Value... constants) {
        Rules stated = new TypedFile(new Source("heap.game", "input n in 0..\n" + rules.replace("; ", "\n"))).stated();
        var position = new ArrayList<>(List.of(Value.of(0)));
        position.addAll(List.of(constants));
        return DeepStack.call(() -> HeapOracle.serving(new Arena(stated, new Budget(), true))
                .flatMap(oracle -> oracle.recognise(position)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            0.77 @ move n -> split(n - t - a, a) for a in 0..n for t in [2, 1] if 2 * a + t <= n
            0.77 @ move n -> split(a, n - t - a) for t in 1..min(2, n) for a in 0..(n - t) // 2
            0.77 @ move n -> split(a, b) for a in 0..n for b in 0..a if n - a - b in 1..2
            0.77 @ move n -> split(i - 1, n - j) for i in 1..n for j in i..min(i + 1, n)
            0.77 @ move n -> split(x for x in [a, n - t - a] if x > 0) for t in 1..2 for a in 0..n - t
            0.77 @ move n -> split([a, n - t - a] if a > 0 else [n - t]) for t in 1..2 for a in 0..n - t
            0.77 @ move n -> split(i // 2, n - 1 - i % 2 - i // 2) for i in 0..2 * n - 2
            0.137 @ move n -> split(i - 2, n - i - 1) for i in 1..n
            0.137 @ def cut(x) = max(x, 0); move n -> split(cut(i - 2), cut(n - i - 1)) for i in 1..n
            0.6 @ move n -> split(a, n - 1 - a) for a in 1..n - 1
            4.0 @ move n -> split(a, n - a) for a in 1..n // 2
            4.3 @ move n -> split(a, n - a) for a in 1..n - 1; move n -> n - 1 if n > 0
            0.3133 @ move n -> n - t for t in [1, 3, 4]; lose if n <= 0
            Grundy's game @ move n -> split(a, n - a) for a in 1..(n - 1) // 2
            Grundy's game @ move n -> split(n - a, a) for a in 1..n - 1 if a != n - a
            """)
    void readsTheCodeHoweverTheRulesAreWritten(String code, String rules) {
        assertThat(match(rules).orElseThrow().game()).hasToString(code);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                KAYLES + " if n != 1000003 or a != 77 and n - t - a != 77",
                KAYLES + " if n < 10**15",
                KAYLES + "; move n -> split(5, n - 8) if n == 10**9",
                KAYLES + "; move n -> split(1, 1, n - 3) if n == 10**9",
                KAYLES + "; move n -> n if n == 10**9",
                KAYLES + "; move n -> n + 1 if n == 10**9",
                KAYLES + "; move n -> 0 if n == 5000",
                KAYLES + " if 1 // (n - 999999) < 5",
                KAYLES + " if [1, 2][n // 10**7] > 0",
                KAYLES + " if n < 10**6 or is_prime(n)",
                KAYLES + "; move n -> n - 1 if n <= 0",
                "move n -> split(a, n - a) for a in 1..n // 2 if 2 * a != n or n == 10**8",
                "move n -> split(a, n - 1 - a) for a in 0..n - 1 if 2 * a != n - 1",
                "move n -> split(i - 2, n - i - 1) for i in 1..n; move n -> 0 if n == -1",
                "move n -> n - t for t in 1..2 if t <= n; lose if n == 10**9",
                "move n -> n - t for t in 1..2 if t <= n; win if n == 10**9",
                "move n -> n - t for t in 1..2 if t <= n; misere",
                "move n -> n - t for t in 1..2 if t <= n and (n < 10**9 or turn == First)",
                "move n -> a for a in 0..n - 1"
            })
    void refusesRulesThatDepartFromEveryCode(String rules) {
        assertThat(match(rules)).isEmpty();
    }

    @Test
    void readsFurtherWhenZ3FindsALongerTake() {
        Match match = match(KAYLES + "; move n -> 0 if n == 100").orElseThrow();

        assertThat(match.game()).hasToString("0.77" + "0".repeat(97) + "1");
    }

    @Test
    void eachChoiceOfConstantsIsAGameOfItsOwn() {
        String rules =
                "input takes in lists(1..9, 1..3); move n -> split(a, n - t - a) for t in takes for a in 0..n - t";

        assertThat(match(rules, Value.list(2)).orElseThrow().game()).hasToString("0.07");
        assertThat(match(rules, Value.list(3, 1)).orElseThrow().game()).hasToString("0.707");
        assertThat(match(rules, Value.list(0))).isEmpty();
    }

    @Test
    void coversOnlyTheHeapsThatBehave() {
        Match plain = match(KAYLES).orElseThrow();
        Match alive = match(KAYLES + "; move n -> 0 if n == -7").orElseThrow();
        Match cubic = match(KAYLES + " if n * n * n >= 0").orElseThrow();

        assertThat(plain.covers(-7) && plain.covers(1_000_000_000_000_000_000L)).isTrue();
        assertThat(alive.covers(-7)).isFalse();
        assertThat(alive.covers(0)).isTrue();
        assertThat(cubic.covers(2_000_000)).isTrue();
        assertThat(cubic.covers(1 << 21)).isFalse();
    }
}
