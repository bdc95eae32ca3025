package dev.umpire.prover.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.formula.Binding;
import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Member;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Point;
import dev.umpire.prover.formula.Truth;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.types.TypedFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A formula's text, read and compiled as the language, must have the value that the formula says it has. */
class SpellingTest {
    private static final Expression.Variable N = new Expression.Variable("n", Point.BOUND);
    private static final Expression.Sequence A = new Expression.Sequence("a", 0, false);
    private static final Expression.Sequence S = new Expression.Sequence("s", 1, true);

    private final Random random = new Random(1);

    @Test
    void theLanguageAgreesWithEveryKindOfFormula() {
        List<Point> points = Stream.generate(() -> new Point(
                        new int[] {random.nextInt(40) - 5},
                        random.ints(random.nextInt(6), -1, 12).toArray(),
                        random.ints(random.nextInt(6), '0', '2').toArray()))
                .limit(40)
                .toList();
        var words = new Vocabulary(List.of(N), List.of(A, S), List.of(), Set.of("n", "a", "s"), Set.of());
        Grammar grammar = Grammar.of(words, points);
        List<Expression> formulas = new ArrayList<>(grammar.tests());
        grammar.numbers().stream()
                .filter(number -> !number.text().contains("for x") || random.nextInt(8) == 0)
                .forEach(formulas::add);
        for (Operator operator : Operator.values()) {
            for (int i = 0; i < 4; i++) {
                formulas.add(operator.isUnary() ? operator.of(number(2)) : operator.of(number(2), number(2)));
            }
        }
        for (int i = 0; i < 40; i++) {
            formulas.add(i % 2 == 0 ? bool(3) : bool(3).negated());
        }
        assertThat(DeepStack.call(() -> compare(formulas, points))).isGreaterThan(formulas.size() * points.size() / 2);
    }

    private Expression number(int depth) {
        Operator operator = Operator.values()[random.nextInt(Operator.values().length)];
        if (depth == 0 || operator.isTest()) {
            return random.nextInt(3) == 0 ? Expression.of(random.nextInt(7) - 1) : N;
        }
        return operator.isUnary() ? operator.of(number(depth - 1)) : operator.of(number(depth - 1), number(depth - 1));
    }

    private Expression bool(int depth) {
        return switch (depth == 0 ? random.nextInt(2) : 2 + random.nextInt(3)) {
            case 0 -> Operator.GREATER.of(number(1), number(1));
            case 1 -> Member.of(number(1), List.of(0, 1, 5));
            case 2 -> Conditional.of(bool(depth - 1), bool(depth - 1), Truth.FALSE);
            case 3 -> Conditional.of(bool(depth - 1), bool(depth - 1), Truth.TRUE);
            default -> Conditional.of(bool(0), bool(depth - 1), bool(depth - 1));
        };
    }

    /** Returns how many values were defined, and so compared. */
    private static int compare(List<Expression> formulas, List<Point> points) {
        var text = new StringBuilder("""
                input n in -9..99, a in lists(-9..99, 0..9), s in texts("01", 0..9)
                move n -> n - 1 if n > 0
                """);
        for (int i = 0; i < formulas.size(); i++) {
            String side = formulas.get(i).within(Binding.SUM);
            text.append("claim c" + i + ": " + side + " == " + side + "\n");
        }
        Rules rules = new TypedFile(new Source("spelling.game", text.toString())).stated();
        List<Expr> sides = rules.claims().stream()
                .map(claim -> ((Expr.Apply) claim.condition()).args().get(1))
                .toList();
        var arena = new Arena(rules, new Budget(), true);
        arena.evaluator().prepare(sides);
        int compared = 0;
        for (Point point : points) {
            var bindings = new Bindings();
            int[] letters = point.elements(S);
            bindings.set(rules.inputVariables().get(0), Value.of(N.at(point)));
            bindings.set(
                    rules.inputVariables().get(1),
                    Value.list(Arrays.stream(point.elements(A)).asLongStream().toArray()));
            bindings.set(rules.inputVariables().get(2), Value.of(new String(letters, 0, letters.length)));
            for (int i = 0; i < formulas.size(); i++) {
                int value = formulas.get(i).at(point);
                if (value != Expression.UNDEFINED) {
                    assertThat(arena.evaluate(sides.get(i), bindings).number())
                            .as("%s at %s", sides.get(i).span().text(), bindings.named(rules.inputVariables()))
                            .isEqualTo(value);
                    compared++;
                }
            }
        }
        return compared;
    }
}
