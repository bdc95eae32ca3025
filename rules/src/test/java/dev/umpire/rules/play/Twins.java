package dev.umpire.rules.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.types.TypedFile;
import java.util.Random;

/** Arenas that search plainly, and their twins that turn to a kernel at once. */
final class Twins {
    private Twins() {}

    static Rules rules(String text) {
        return new TypedFile(new Source("test.game", text)).stated();
    }

    static Arena plain(Rules rules) {
        return new Arena(rules, new Budget(), false);
    }

    static Arena quick(Rules rules, int threads) {
        var budget = new Budget();
        return new Arena(rules, budget, new SolvedGame(rules, budget, 0), threads);
    }

    /**
     * Holds each claim's condition, which is {@code [a list of questions] != []}, to the same list in both. Returns the
     * quick arena.
     */
    static Arena assertSameValues(String text) {
        Rules rules = rules(text);
        Arena plain = plain(rules);
        Arena quick = quick(rules, 2);
        for (FileClaim claim : rules.claims()) {
            assertThat(leftSide(quick, claim)).as(text).isEqualTo(leftSide(plain, claim));
        }
        return quick;
    }

    /** The value of the left side of a claim's comparison, or the message of its error. */
    static Object leftSide(Arena arena, FileClaim claim) {
        try {
            return arena.evaluate(((Expr.Apply) claim.condition()).args().get(0), new Bindings());
        } catch (EvaluationError error) {
            return error.getMessage();
        }
    }

    static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
