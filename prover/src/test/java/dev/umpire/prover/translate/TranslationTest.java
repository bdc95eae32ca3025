package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import dev.umpire.rules.types.TypedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Random expressions, translated and put to Z3, against the compiled language. */
@NeedsZ3
class TranslationTest {
    private static final int EXPRESSIONS = 40;

    /** I and B stand for an int and a bool, and J for an int that may use x. */
    private static final List<String> INTS = List.of(
            "I + I",
            "I - I",
            "I * I",
            "I // I",
            "I % I",
            "I // -3",
            "I % -4",
            "I % 5",
            "-I",
            "I ** 2",
            "2 ** I",
            "I ** I",
            "I & I",
            "I | I",
            "xor(I, I)",
            "xor(I % 4, I % 7)",
            "I << 2",
            "I >> I",
            "min(I, I)",
            "max(I, I, I)",
            "gcd(I, I)",
            "abs(I)",
            "isqrt(I)",
            "popcount(I)",
            "bit_length(I)",
            "binom(I, I)",
            "least_prime_factor(I)",
            "prime_count(I)",
            "I if B else I",
            "[I, 4, I][I]",
            "len([I] * I)",
            "count([I, 2, I], I)",
            "sorted([I, I, I])[1]",
            "([I, 1] + [I])[-1]",
            "sum(J for x in 1..3 if x != a)",
            "min(J for x in [I, 2] if x < b)",
            "mex(I, I, 1)",
            "xor(J for x in -1..min(I, 2))",
            "gcd(J for x in 2..6 step 2)",
            "count(x > a for x in [I, I])",
            "half(I)",
            "depth(I)");

    private static final List<String> BOOLS = List.of(
            "I == I",
            "I != I",
            "I < I",
            "I >= I",
            "I <= I < I",
            "not B",
            "B and B",
            "B or B",
            "B == B",
            "is_prime(I)",
            "I in [I, 1]",
            "I in I..I step I",
            "I not in I..",
            "I in divisors(I)",
            "[I, I] == [I, 0]",
            "any(J == 2 for x in 0..a % 9)",
            "all(J > 0 for x in 1..b % 7 step 2)",
            "can_move(a=I -> I)",
            "can_move(a=I -> I, turn=Second)",
            "(\"p\" if B else \"q\") == \"p\"");

    private static final String GAME = """
            input a in -9..9, b in -9..9
            lose if a == 7
            move a -> a - t for t in 1..b step 2 if turn == First
            move a -> 6 // a if turn == Second
            move a, b -> b, a if a > b
            def half(n) = n // 2
            def depth(n) = 0 if n % 8 == 0 else 1 + depth(n % 8 - 1)
            """;

    @Property(tries = 8, seed = "1194", shrinking = ShrinkingMode.OFF)
    void whereTheChecksHoldTheValueIsTheLanguages(@ForAll long seed) {
        var random = new Random(seed);
        var text = new StringBuilder(GAME);
        for (int i = 0; i < EXPRESSIONS; i++) {
            String value = i % 2 == 0 ? grow(random, "I", 2) : "(1 if " + grow(random, "B", 2) + " else 0)";
            text.append("claim c" + i + ": r == " + value + " if a + b < 99 for r in 0..0\n");
        }
        Rules rules = new TypedFile(new Source("random.game", text.toString())).stated();
        List<String> seen = new ArrayList<>();
        DeepStack.call(() -> {
            var arena = new Arena(rules, new Budget(), false);
            arena.evaluator()
                    .prepare(rules.claims().stream().map(TranslationTest::value).toList());
            try (var session = new Session(Long.MAX_VALUE)) {
                rules.claims().forEach(claim -> compare(arena, claim, session, random, seen));
            }
            return true;
        });
        seen.forEach(Statistics::collect);
        Statistics.coverage(coverage -> {
            coverage.check("has a value").percentage(share -> share > 50);
            coverage.check("is not interpreted").percentage(share -> share < 3);
            coverage.check("has an error").percentage(share -> share > 5);
        });
    }

    private static Expr value(FileClaim claim) {
        return ((Expr.Apply) claim.condition()).args().get(1);
    }

    private static void compare(Arena arena, FileClaim claim, Session session, Random random, List<String> seen) {
        var names = new Names();
        ClaimFormulas statement;
        try {
            statement = new ClaimFormulas(
                    arena.rules(),
                    claim,
                    names,
                    new Valuation(
                            new Coordinates(arena.rules().mechanics(), names), Measure.OUTCOME, position -> number(0)));
        } catch (OutOfReach e) {
            seen.add("refused");
            return;
        }
        List<Variable> inputs = arena.rules().inputVariables();
        List<Formula> symbols = List.copyOf(statement.variables().values());
        Formula checks = Check.all(statement.checks());
        for (int tried = 0; tried < 4; tried++) {
            long[] point = {random.nextInt(15) - 5, random.nextInt(15) - 5, 0};
            String what = claim.condition().span().text() + " at a = " + point[0] + ", b = " + point[1];
            Formula there = Logic.equal(symbols, List.of(number(point[0]), number(point[1]), number(0)));
            try {
                var bindings =
                        Bindings.of(Map.of(inputs.get(0), Value.of(point[0]), inputs.get(1), Value.of(point[1])));
                point[2] = arena.evaluate(value(claim), bindings).number();
            } catch (EvaluationError | LimitReached e) {
                if (!String.valueOf(e.getMessage()).startsWith("overflow")) {
                    seen.add("has an error");
                    assertThat(session.probe(new Obligation("", List.of(there), checks)))
                            .as(what)
                            .isNotInstanceOf(Decision.Valid.class);
                }
                continue;
            }
            seen.add("has a value");
            OptionalLong translated = Interpreter.value(statement.condition(), symbols, point);
            if (translated.isPresent()) {
                assertThat(translated).as(what).hasValue(1);
            } else {
                // The interpreter stops at 64 bits and at nested quantifiers, so Z3 must vouch for these few.
                seen.add("is not interpreted");
            }
            if (tried == 0 || translated.isEmpty()) {
                // Z3 must not be able to rule the real value out.
                List<Formula> real = new ArrayList<>();
                for (long each : point) {
                    real.add(number(each));
                }
                var denial = new Obligation("", List.of(Logic.equal(symbols, real)), Logic.not(statement.condition()));
                assertThat(session.probe(denial)).as(what).isNotInstanceOf(Decision.Valid.class);
            }
        }
    }

    private static String grow(Random random, String kind, int depth) {
        if (kind.equals("J")) {
            return "(x " + List.of("+", "*", "//", "%").get(random.nextInt(4)) + " " + grow(random, "I", 0) + ")";
        }
        if (kind.equals("I") && (depth <= 0 || random.nextInt(5) == 0)) {
            return List.of("a", "a", "b", "b", "0", "1", "3", "(-2)").get(random.nextInt(8));
        }
        List<String> forms = kind.equals("I") ? INTS : depth <= 0 ? List.of("I < I") : BOOLS;
        var text = new StringBuilder("(");
        forms.get(random.nextInt(forms.size()))
                .chars()
                .forEach(c -> text.append(
                        "IBJ".indexOf(c) >= 0
                                ? grow(random, Character.toString(c), depth - 1)
                                : Character.toString(c)));
        return text.append(")").toString();
    }
}
