package dev.umpire.rules.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.types.TypedFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class SolvedGameTest {
    private static final Position ONE = Position.of(0, List.of(Value.of(1)));

    @Test
    void aSumOfOnePartMayNotLoop() {
        Arena arena = arena("state x = split([n])\nmove x -> x if x > 0");
        assertThatThrownBy(() -> arena.game().ask(Term.WINNER, ONE))
                .isInstanceOf(EvaluationError.class)
                .hasMessageContaining("needs play without loops");
    }

    @Test
    void aRuleThatWasCutShortIsNotCalledIdle() {
        Arena arena = arena("def f(x) = 1 + f(x + 1)\nmove n -> n - 1 if f(n) > 0");
        assertThatThrownBy(() -> DeepStack.call(() -> arena.game().ask(Term.WINS, ONE)))
                .isInstanceOf(LimitReached.class);
        assertThat(arena.game().idleMoves()).isEmpty();
    }

    @Test
    void factoringSpendsWhatItCosts() {
        Arena arena = arena("move n -> n - 1 if n > 0 if least_prime_factor(999999937 * 999999929) > 1");
        assertThat(arena.budget().attempt(1_000_000, () -> arena.game().ask(Term.WINS, ONE)))
                .isEmpty();
    }

    private static Arena arena(String rules) {
        return new Arena(
                new TypedFile(new Source("test.game", "input n in 0..\n" + rules)).stated(), new Budget(), true);
    }
}
