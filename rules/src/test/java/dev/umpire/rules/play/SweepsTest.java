package dev.umpire.rules.play;

import static dev.umpire.rules.play.Twins.assertSameValues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Holds against plain search what indexed search does only in games of some size. */
class SweepsTest {
    private static final String TAKE = "input n in 0..\nmove n -> n - t for t in [1, 3, 4] if t <= n\n";

    private static final List<String> GAMES = List.of(
            // A box swept for one list, and again for the next.
            """
            input a in lists(1.., 1..)
            state l = 0, r = len(a) - 1
            move l -> l + 1 gain a[l] if l <= r
            move r -> r - 1 gain a[r] // (r + 9 - l) again if l <= r and a[r] % 3 == 0
            move r -> r - 1 gain a[r] if l <= r
            claim c: [score(a=[(i * i * # + s) % 997 for i in 1..200]) for s in 1..3] != []
            """,
            // Loops within a cell, whose ends may lie outside the list or the box.
            """
input a in lists(1.., 1..)
state l = 0, r = len(a) - 1
move l -> k + 1 gain abs(a[l] - a[k - 2]) for k in l..min(r - 1, l + 9)
move r -> k - 1 gain sum(a[k:r + 3]) - sum(a[j] for j in max(l, r - 5)..r) for k in max(l + 1, r - 7)..r
claim c: [score(a=[(i * i * # + s) % 997 for i in 1..260 - s]) for s in 1..2] != []
""",
            // A box that creeps up from one game to the next.
            """
input e in 1.., s in 1..
move s -> s + 1 if s < e
move s -> 2 * s + # if 2 * s + # <= e
claim c: [grundy(e=u, s=v) for u in 40000..40005 for v in 1..50] != []
""",
            // Windows that keep their values from one list to the next.
            """
            input a in lists(1.., 1..)
            move a -> a[1:] gain a[0] * # if len(a) > 0
            move a -> a[:-1] gain sum(a) if len(a) > 0 and a[-1] != 2
            claim c: [score(v) for v in lists(1..3, 8)] != []
            """,
            // One long line, and then runs ahead of questions that leave holes.
            """
            input n in 0..
            misere
            move n -> n - t if turn == First for t in [1, # % 7 + 2] if t <= n
            move n -> n - t if turn == Second for t in [2, 3] if t <= n
            claim c: [winner(n=v) for v in [60000] + (60001..64000)] != []
            """,
            // A box with loops that is too large to analyse without some plain search first.
            """
            input x in 0.., y in 0..
            winner First if x == y
            move x -> (x + d) % 70 if turn == First for d in [1, # % 5 + 2]
            move y -> (y * 2 + d) % 70 if turn == Second for d in 0..1 if (x + y) % 9 != d
            claim c: [winner(x=u, y=v) for u in 0..69 for v in 0..69] != []
            """);

    @Property(tries = 1, seed = "41")
    void valuesAreTheSame(@ForAll long seed) {
        var random = new Random(seed);
        for (String game : GAMES) {
            String text = game.replace("#", Integer.toString(1 + random.nextInt(99)));
            assertThat(assertSameValues(text).game().isIndexed()).as(text).isTrue();
        }
    }

    @Test
    void anOverflowIsStillAnError() {
        Rules rules = Twins.rules(
                "input n in 0..\nmove n -> n - 1 gain 2**61 * (1 - n % 2 * 2) if n > 0\nclaim c: score(9) > 0");
        assertThat(Twins.leftSide(Twins.quick(rules, 1), rules.claims().get(0)))
                .isEqualTo("overflow: a score does not fit in 64 bits");
    }

    @Test
    void aFoldThatStopsEarlyStillMeetsAnErrorInItsList() {
        Rules rules = Twins.rules(
                "input n in 0..\nmove n -> n - 1 if n > 0 and any(v > 0 for v in [9 // (n - w) + 9 for w in 0..1])\nclaim c: grundy(9) > 0");
        assertThat(Twins.leftSide(Twins.quick(rules, 1), rules.claims().get(0))).isEqualTo("division by zero: 9 // 0");
    }

    @Test
    void bestPlayIsReadFromWhatIndexedSearchSolved() {
        Rules rules = Twins.rules("input n in 0..\nmove n -> n - t gain t * n % 7 for t in [1, 3, 4] if t <= n");
        Position start = Position.of(0, List.of(Value.of(500)));
        Arena quick = Twins.quick(rules, 1);
        quick.game().ask(Term.SCORE, start);
        assertThat(quick.game().bestPlay(start))
                .isEqualTo(Twins.plain(rules).game().bestPlay(start));
    }

    @Test
    void stepsAreCountedAndMemoryIsReserved() {
        Rules rules = Twins.rules(TAKE);
        var budget = new Budget(1 << 16);
        var game = new SolvedGame(rules, budget, 0);
        assertThat(budget.attempt(1000, () -> game.ask(Term.GRUNDY, Position.of(0, List.of(Value.of(5000))))))
                .isEmpty();
        assertThatThrownBy(() -> game.ask(Term.GRUNDY, Position.of(0, List.of(Value.of(100_000)))))
                .isInstanceOf(LimitReached.class)
                .hasMessageContaining("memory limit");
        game.forget();
        assertThat(budget.bytesLeft()).isEqualTo(1 << 16);
        assertThat(game.ask(Term.GRUNDY, Position.of(0, List.of(Value.of(5000)))))
                .isEqualTo(0);
    }
}
