package dev.umpire.prover.automata;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.digits.Dfa;
import dev.umpire.prover.digits.Numeration;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** The translation into automata against the compiled language, on random expressions and on small and huge numbers. */
class DigitReaderTest {
    private static final List<String> COMMON = List.of(
            "(# + #)",
            "(# - #)",
            "(# * 3)",
            "(-#)",
            "(# // 3)",
            "(# % 4)",
            "(# % 3)",
            "min(#, #)",
            "max(#, #)",
            "abs(#)",
            "(# if ? else #)",
            "(# >> 1)",
            "[2, -1, 5][#]",
            "(# // (a % 3))",
            "(# * (b % 3))",
            "sum(x for x in [#, 2] if x > 1)");
    private static final List<String> BINARY = List.of(
            "xor(#, #)",
            "(# & #)",
            "(# | #)",
            "(popcount(#) % 3)",
            "(bit_length(#) % 2)",
            "(1 << bit_length(#))",
            "(2 ** (bit_length(#) - 1))",
            "(1 if popcount(#) > 2 else 0)");
    private static final List<String> FIBONACCI =
            List.of("isqrt(5 * a * a)", "isqrt((a - b) ** 2 * 5)", "(1 if is_fibonacci(#) else 0)");
    private static final List<String> TESTS = List.of(
            "# == #",
            "# < #",
            "not # >= #",
            "# in [1, #]",
            "# in -2..# step 2",
            "(# > 1 and # != 2)",
            "(# > 1 or # <= 2)",
            "any(t + t == # for t in -3..b % 7)",
            "all(t != # for t in 1..a % 9)");

    @Property(tries = 60, seed = "19", shrinking = ShrinkingMode.OFF)
    void aRelationHoldsJustWhereTheConditionIsTrue(@ForAll long seed) {
        var random = new Random(new SplittableRandom(seed).nextLong());
        Numeration numeration = List.of(Numeration.BINARY, Numeration.ZECKENDORF, Numeration.ofBase(3))
                .get(random.nextInt(3));
        List<String> own = numeration.isFibonacci() ? FIBONACCI : numeration.base() == 2 ? BINARY : COMMON;
        String condition = filled("?", 2, own, random);
        Arena arena = Arenas.of("input a in 0.., b in 0..\nmove a -> b\nclaim c: " + condition);
        Expr expr = arena.rules().claims().get(0).condition();
        var ints = new Quantities(new Relations(numeration, arena.budget()), 3);
        var reader = new DigitReader(arena, ints, (query, setting) -> null);
        List<Variable> inputs = arena.rules().inputVariables();
        Setting setting = new Setting(ints.relations)
                .with(inputs.get(0), new Meaning.Amount(ints.on(0)))
                .with(inputs.get(1), new Meaning.Amount(ints.on(1)));
        Optional<Relation> truth = new AutomatonSolver(arena)
                .attempt(2_000_000, () -> Optional.of(ints.relations.widened(reader.truth(expr, setting), 2)));
        Statistics.collect(truth.isPresent());
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share >= 80));
        if (truth.isEmpty()) {
            return;
        }
        Dfa errors = ints.relations
                .widened(ints.relations.exists(track -> track > 1, ints.relations.or(reader.errors)), 2)
                .dfa();
        for (int i = 0; i < 200; i++) {
            long[] point = i < 144
                    ? new long[] {i / 12, i % 12}
                    : random.longs(2, 0, 1L << random.nextInt(4, 30)).toArray();
            if (!errors.accepts(numeration.word(point))) {
                assertThat(truth.get().dfa().accepts(numeration.word(point)))
                        .as("%s at %s in %s", condition, Arrays.toString(point), numeration)
                        .isEqualTo(arena.isTrue(expr, AutomatonSolver.bindings(inputs, point)));
            }
        }
    }

    private static String filled(String form, int depth, List<String> own, Random random) {
        var text = new StringBuilder();
        for (char c : form.toCharArray()) {
            List<String> forms = c == '?'
                    ? TESTS
                    : depth <= 0 || random.nextInt(4) == 0
                            ? List.of("a", "b", "a", "b", "1", "7", "100")
                            : random.nextBoolean() ? COMMON : own;
            text.append(
                    c == '?' || c == '#'
                            ? filled(forms.get(random.nextInt(forms.size())), c == '?' ? depth : depth - 1, own, random)
                            : c);
        }
        return text.toString();
    }
}
