package dev.umpire.prover.induction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Position;
import dev.umpire.verifier.check.GameFile;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The proof is about {@code popcount-layers}, and counts for {@code popcount} only if they are one game. */
class PopcountLayersTest {
    private static final int LARGEST = 7;

    @Test
    void everyPositionHasTheSameMovesUnderItsOtherName() {
        DeepStack.call(() -> {
            Arena plain = arena("popcount");
            Arena layers = arena("popcount-layers");
            for (int n = 1; n <= LARGEST; n++) {
                assertThat(renamed(start(plain, n).values()))
                        .isEqualTo(start(layers, n).values());
                for (long x = 0; x < 1L << n; x++) {
                    List<Value> position = List.of(Value.of(n), Value.of(x));
                    assertThat(moves(plain, position))
                            .as("n = %d, x = %d", n, x)
                            .map(PopcountLayersTest::renamed)
                            .doesNotHaveDuplicates()
                            .containsExactlyInAnyOrderElementsOf(moves(layers, renamed(position)));
                    assertThat(plain.game().outcome(Position.of(0, position)))
                            .isEqualTo(layers.game().outcome(Position.of(0, renamed(position))));
                }
            }
            return true;
        });
    }

    /** From n and x to n, the popcount, and the count of larger values with that popcount. */
    private static List<Value> renamed(List<Value> position) {
        long x = position.get(1).number();
        long larger = LongStream.range(x + 1, 1L << position.get(0).number())
                .filter(y -> Long.bitCount(y) == Long.bitCount(x))
                .count();
        return List.of(position.get(0), Value.of(Long.bitCount(x)), Value.of(larger));
    }

    private static List<List<Value>> moves(Arena arena, List<Value> position) {
        return arena.game().choices(Position.of(0, position), 1 << LARGEST).stream()
                .map(choice -> choice.leaves().values())
                .toList();
    }

    private static Position start(Arena arena, int n) {
        return arena.start(Bindings.of(Map.of(arena.rules().inputVariables().get(0), Value.of(n))));
    }

    private static Arena arena(String name) {
        GameFile file = GameFile.load(Games.ROOT.resolve("games/flagship/" + name + ".game"));
        return new Arena(file.typed().stated(), new Budget(), false);
    }
}
