package dev.umpire.rules.naive;

import static dev.umpire.rules.naive.NaiveValues.big;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.naive.NaiveValues.Tuple;
import dev.umpire.rules.naive.RandomExpressions.Dialect;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Compiled expressions have the values, and the errors, that the naive evaluator gives them. */
class ExpressionsTest {
    private static final int EXPRESSIONS = 30;
    private static final int INPUTS = 8;
    private static final String ERROR = "an error";
    private static final List<Long> EDGES =
            List.of(Long.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE + 1, 1L << 31, -(1L << 32), 3037000499L, 63L, 720L);

    @Property(tries = 50, seed = "4", shrinking = ShrinkingMode.OFF)
    void randomExpressionsAgree(@ForAll long seed) {
        assertThat(DeepStack.call(() -> compare(seed, Dialect.FLAT))).isGreaterThan(EXPRESSIONS * INPUTS / 2);
    }

    @Property(tries = 20, seed = "4", shrinking = ShrinkingMode.OFF)
    void randomNestedExpressionsAgree(@ForAll long seed) {
        assertThat(DeepStack.call(() -> compare(seed, Dialect.NESTED))).isGreaterThan(EXPRESSIONS * INPUTS / 2);
    }

    /** Returns how many values were compared. */
    static int compare(long seed, Dialect dialect) {
        String text = file(Stream.generate(new RandomExpressions(seed, dialect)::next)
                .limit(EXPRESSIONS)
                .toList());
        var naive = new NaiveGame(text);
        Rules rules = Compiled.rules(text);
        List<Node> written = items(naive);
        List<Expr> typed = rules.layout().orElseThrow().lines().get(0).items();
        var arena = new Arena(rules, new Budget(), true);
        arena.evaluator().prepare(typed);
        var dice = new Dice(seed);
        int compared = 0;
        for (int round = 0; round < INPUTS; round++) {
            Map<String, Object> inputs = inputs(dice);
            for (int i = 0; i < typed.size(); i++) {
                Expr expr = typed.get(i);
                Optional<String> expected = expected(naive, written.get(i), inputs);
                if (expected.isPresent()) {
                    assertThat(actual(arena, expr, inputs))
                            .as(() -> expr.span().text() + " at " + inputs)
                            .isEqualTo(expected.get());
                    compared++;
                }
            }
        }
        return compared;
    }

    /** A layout is the one statement that takes expressions of any type over the inputs. */
    static String file(List<String> expressions) {
        return "input x in 0.., y in 0.., a in lists(0.., 0..), s in texts(\"a\", 0..)\nmove x -> 0\n"
                + NestedForms.DECLARATIONS + RandomExpressions.DEFS + "layout: " + String.join(",\n  ", expressions);
    }

    static List<Node> items(NaiveGame game) {
        return game.all(Statement.LayoutOf.class).get(0).lines().get(0).items();
    }

    static Map<String, Object> inputs(Dice dice) {
        return Map.of(
                "x", number(dice),
                "y", number(dice),
                "a", Stream.generate(() -> number(dice)).limit(dice.below(6)).toList(),
                "s", text(dice),
                "g",
                        Stream.generate(() -> new Tuple(List.of(big(dice.below(5)), big(dice.below(5)))))
                                .limit(dice.below(5))
                                .toList(),
                "w", Stream.generate(() -> text(dice)).limit(dice.below(4)).toList());
    }

    private static String text(Dice dice) {
        return Stream.generate(() -> dice.roll("{a; a; b; 0; 1; 9; \uD835\uDD38}"))
                .limit(dice.below(6))
                .collect(Collectors.joining());
    }

    private static BigInteger number(Dice dice) {
        return big(dice.oneIn(8) ? dice.oneOf(EDGES) : dice.below(14) - 4);
    }

    private static Optional<String> expected(NaiveGame naive, Node node, Map<String, Object> inputs) {
        try {
            return Optional.of(
                    NaiveValues.toValue(naive.evaluator.value(node, inputs)).toString());
        } catch (NoValue none) {
            return Optional.of(ERROR).filter(error -> none.reason == NoValue.Reason.ERROR);
        }
    }

    private static String actual(Arena arena, Expr expr, Map<String, Object> inputs) {
        try {
            return arena.evaluate(expr, Compiled.bindings(arena.rules(), inputs))
                    .toString();
        } catch (EvaluationError error) {
            assertThat(error.diagnostic("").line()).isPositive();
            return ERROR;
        }
    }
}
