package dev.umpire.rules.play;

import static dev.umpire.rules.play.Twins.pick;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the shortcuts against plain search, on games whose rays are long enough to take them. */
class RaysTest {
    private static final String[] GUARDS = {
        "",
        "",
        "",
        " if gcd(x, t) == 1",
        " if (x + t) % 3 != 0",
        " if popcount(t) == popcount(x)",
        " if t != 7",
        " if x % 2 == 0",
        " if is_prime(t + 1) if t != y",
        " let u = t * t if u % 5 < 3",
        " if t > 40"
    };

    private static final String[] MOVES = {
        "x -> x - t for t in 1..x",
        "x -> t for t in 0..x - 1",
        "x -> x - t for t in 1..min(x, 30)",
        "x -> x - t for t in 2..x step 3",
        "x -> x - 2 * t for t in 1..x // 2",
        "x -> t for t in x // 2..x - 1",
        "x -> z for t in 1..x let z = x - t",
        "x -> -t + x - 1 for t in 0..x - 1",
        "x -> x - s - t for s in [1, 5] for t in 0..x - s",
        "x -> x - 1 for t in 1..x"
    };

    private static final String[] WIDER_MOVES = {
        "x, y -> x - t, y - t for t in 1..min(x, y)",
        "y -> t for t in 0..y - 1",
        "x, y -> x - 2 * t, y + t for t in 1..x // 2",
        "x, y -> t, x - 1 - t for t in 0..x - 1",
        "y -> y - t for t in 1..y"
    };

    private static final String[] SPLITS = {
        "x -> split(t, x - t) for t in 1..(x - 1) // 2",
        "x -> split(x - 2 - t, t) for t in 0..x - 2",
        "x -> split(t, t) for t in 0..x // 2 - 1",
        "x -> split(2 * t, x - 1 - 2 * t) for t in 0..(x - 1) // 2",
        "x -> split(t, 3) for t in 0..x - 4"
    };

    @Property(tries = 12, seed = "11")
    void outcomesAreTheSame(@ForAll long seed) {
        var random = new Random(seed);
        var rules = new StringBuilder(
                pick(random, "", "", "misere\n", "draw if x == 33\n", "win if x == 41\n", "lose if x % 29 == 5\n"));
        rules.append(pick(
                random,
                "",
                "",
                "",
                "move x -> t for t in 20..60 if x == 17\n",
                "move x -> t for t in 30..70 if x == 50 if t % 7 == 1\n"));
        for (int i = random.nextInt(3); i >= 0; i--) {
            rules.append(move(
                    random,
                    random.nextInt(3) == 0 ? WIDER_MOVES : MOVES,
                    pick(random, "", "", " if turn == First", " if turn == Second")));
        }
        assertSame(rules.toString(), Term.WINNER, random);
    }

    @Property(tries = 12, seed = "12")
    void grundyValuesAreTheSame(@ForAll long seed) {
        var random = new Random(seed);
        String[] others = random.nextBoolean() ? WIDER_MOVES : SPLITS;
        var rules = new StringBuilder();
        for (int i = random.nextInt(3); i >= 0; i--) {
            rules.append(move(random, random.nextBoolean() ? others : MOVES, ""));
        }
        assertSame(rules.toString(), Term.GRUNDY, random);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            running set of values; x -> x - t for t in 1..x;                                     GRUNDY
            running loss;          x -> x - t for t in 2..x step 2;                              WINS
            values already seen;   x -> x - t for t in 1..x if gcd(x, t) == 1;                   GRUNDY
            aiming at losses;      x -> x - t for t in 1..x if t == x or t % 1500 == 0;          WINS
            """)
    void eachShortcutSavesSteps(String shortcut, String move, Term term) {
        long[] steps = new long[2];
        for (int i = 0; i < 2; i++) {
            Arena arena = arena("move " + move, i == 0);
            for (int x = 0; x <= 3000; x++) {
                arena.game().ask(term, position(arena, 0, x, 0));
            }
            steps[i] = arena.budget().steps();
        }
        assertThat(steps[0]).as(shortcut).isLessThan(steps[1] * 2 / 3);
    }

    @Test
    void anOverflowAtTheFarEndOfARayIsStillAnError() {
        Arena arena = arena("move x -> x - 1 + t * 2**58 - t * 2**58 for t in 1..x", true);
        assertThat(arena.game().ask(Term.GRUNDY, position(arena, 0, 31, 0))).isOne();
        assertThatThrownBy(() -> arena.game().ask(Term.GRUNDY, position(arena, 0, 32, 0)))
                .isInstanceOf(EvaluationError.class)
                .hasMessageContaining("overflow");
    }

    @Test
    void anErrorAtAnEndThatAConditionRejectsIsNone() {
        Arena arena = arena("move x -> x - 1 + t * 2**58 - t * 2**58 for t in 1..x if t % 1000 < 4", true);
        assertThat(arena.game().ask(Term.GRUNDY, position(arena, 0, 101, 0))).isOne();
    }

    private static String move(Random random, String[] moves, String condition) {
        return "move " + pick(random, moves) + condition + pick(random, GUARDS) + "\n";
    }

    /** Asks in rising order, which the running sets like, or in a shuffled one, which they must survive. */
    private static void assertSame(String rules, Term term, Random random) {
        Arena quick = arena(rules, true);
        Arena plain = arena(rules, false);
        boolean isWide = quick.rules().mechanics().position().size() == 2;
        List<Position> positions = new ArrayList<>();
        for (int x = 0; x <= (isWide ? 64 : 400); x++) {
            for (int y = 0; y <= (isWide ? 40 : 0); y++) {
                positions.add(position(quick, random.nextInt(2), x, y));
            }
        }
        if (random.nextInt(3) == 0) {
            Collections.shuffle(positions, random);
        }
        for (Position position : positions) {
            assertThat(quick.game().ask(term, position))
                    .as("%s at %s", rules, position)
                    .isEqualTo(plain.game().ask(term, position));
        }
    }

    private static Position position(Arena arena, int turn, long x, long y) {
        return Position.of(
                turn,
                arena.rules().mechanics().position().stream()
                        .map(each -> Value.of(each.name().equals("x") ? x : y))
                        .toList());
    }

    private static Arena arena(String rules, boolean shortcuts) {
        Rules whole = Twins.rules("input x in 0.., y in 0..\n" + rules);
        return shortcuts ? Twins.quick(whole, 1) : Twins.plain(whole);
    }
}
