package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Type;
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
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Random expressions over a list and a text, translated, against the compiled language and against the facts about totals. */
@NeedsZ3
class ListTranslationTest {
    private static final int EXPRESSIONS = 30;

    /** L stands for a list, S for a text, I for an int and B for a bool. */
    private static final Map<Character, List<String>> FORMS = Map.of(
            'L',
                    List.of(
                            "L[I:]",
                            "L[:I]",
                            "L[I:I]",
                            "L + L",
                            "L + [I]",
                            "[I] + L",
                            "without(L, I)",
                            "reversed(L)",
                            "sorted(L)",
                            "[x + I for x in L]",
                            "[x for x in L if x > I]",
                            "L - [I, 2]",
                            "[I] * I",
                            "[v for x in L for v in [x, I]]",
                            "L if B else L",
                            "[a[j] - j for j in 1..len(a) - 1]",
                            "[a[j] for j in 0..len(a) - 1 step 2]"),
            'S',
                    List.of(
                            "S[I:]",
                            "S[:I] + S[I:]",
                            "without(S, I)",
                            "reversed(S)",
                            "S + 'q'",
                            "join(c for c in S if c != 'p')"),
            'I',
                    List.of(
                            "sum(L)",
                            "sum(L)",
                            "xor(L)",
                            "xor(L)",
                            "xor(x % 4 for x in L)",
                            "min(L)",
                            "max(L)",
                            "len(L)",
                            "L[I]",
                            "sorted(L)[-1]",
                            "count(L, I)",
                            "index(L, I)",
                            "count(x % 2 == 0 for x in L)",
                            "count(S, 'p')",
                            "len(S)",
                            "I + I",
                            "sum(j * a[j] for j in indices(a))",
                            "count(a[j] != a[j + 1] for j in 0..len(a) - 2)",
                            "(I, L)[0]"),
            'B',
                    List.of(
                            "I < I",
                            "I in L",
                            "'pq' in S",
                            "L == L",
                            "S == 'pq'",
                            "S == S",
                            "S[I] == 'q'",
                            "all(x > I for x in L)",
                            "any(x == I for x in L)"));

    private static final Map<Character, List<String>> PLAIN = Map.of(
            'L',
            List.of("a", "a", "b"),
            'S',
            List.of("s"),
            'I',
            List.of("k", "k", "0", "1", "2", "(-1)"),
            'B',
            List.of("(k < 2)"));

    private static final String GAME = """
        input k in -9..9, a in lists(-9..9, 0..9), b in bags(-9..9, 0..9), s in texts("pq", 0..9)
        move k -> k - 1 if k > 0
        """;

    @Property(tries = 2, seed = "1396", shrinking = ShrinkingMode.OFF)
    void theValueIsTheLanguagesAndNoFactDeniesIt(@ForAll long seed) {
        var random = new Random(seed);
        var text = new StringBuilder(GAME);
        for (int i = 0; i < EXPRESSIONS; i++) {
            String form = List.of("I - I", "I - I", "I + (1 if B else 0)").get(i % 3);
            text.append("claim c" + i + ": r == " + fill(random, form, 3) + " if k < 99 for r in 0..0\n");
        }
        Rules rules = new TypedFile(new Source("random.game", text.toString())).stated();
        List<String> seen = DeepStack.call(() -> {
            var arena = new Arena(rules, new Budget(), false);
            arena.evaluator()
                    .prepare(rules.claims().stream()
                            .map(ListTranslationTest::value)
                            .toList());
            try (var session = new Session(Long.MAX_VALUE)) {
                return rules.claims().stream()
                        .map(claim -> compare(arena, claim, session, random))
                        .toList();
            }
        });
        seen.forEach(Statistics::collect);
        Statistics.coverage(coverage -> {
            coverage.check("has a value").percentage(share -> share > 40);
            coverage.check("has an error").percentage(share -> share > 5);
        });
    }

    private static Expr value(FileClaim claim) {
        return ((Expr.Apply) claim.condition()).args().get(1);
    }

    private static String compare(Arena arena, FileClaim claim, Session session, Random random) {
        var names = new Names();
        ClaimFormulas translated;
        try {
            translated = new ClaimFormulas(
                    arena.rules(),
                    claim,
                    names,
                    new Valuation(
                            new Coordinates(arena.rules().mechanics(), names), Measure.OUTCOME, position -> ZERO));
        } catch (OutOfReach e) {
            return "refused";
        }
        List<Variable> inputs = arena.rules().inputVariables();
        List<Value> values = List.of(
                Value.of(random.nextInt(5) - 1),
                Value.list(random.longs(1 + random.nextInt(5), -1, 6).toArray()),
                Value.list(random.longs(random.nextInt(5), 0, 4).sorted().toArray()),
                Value.sharing(
                        Type.TEXT, random.longs(random.nextInt(5), 'p', 'q' + 1).toArray()));
        var bindings = new Bindings();
        Map<Definition, long[]> lists = new HashMap<>();
        List<Formula> known = new ArrayList<>();
        long[] point = new long[translated.symbols().size()];
        point[0] = values.get(0).number();
        bindings.set(inputs.get(0), values.get(0));
        for (int i = 1; i < inputs.size(); i++) {
            Definition list = translated.lists().get(inputs.get(i));
            long[] elements = values.get(i).items();
            bindings.set(inputs.get(i), values.get(i));
            lists.put(list, elements);
            point[i + 1] = elements.length;
            IntStream.range(0, elements.length)
                    .forEach(place -> known.add(equal(list.of(number(place)), number(elements[place]))));
        }
        String what = claim.condition().span().text() + " at " + values;
        Formula goal = Check.all(translated.checks());
        String seen = "has an error";
        try {
            point[1] = arena.evaluate(value(claim), bindings).number();
            assertThat(Interpreter.value(translated.condition(), translated.symbols(), point, lists))
                    .as(what)
                    .hasValue(1);
            goal = not(translated.condition());
            seen = "has a value";
        } catch (EvaluationError e) {
            // The case is made to be one of the claim's, so that the checks must fail for it.
            point[1] = 0;
        }
        known.add(equal(
                translated.symbols(),
                Arrays.stream(point).mapToObj(Arithmetic::number).toList()));
        try {
            assertThat(session.decide(new Obligation("", known, goal))).as(what).isNotInstanceOf(Decision.Valid.class);
        } catch (OutOfReach e) {
            return "refused";
        }
        return seen;
    }

    private static String fill(Random random, String form, int depth) {
        var text = new StringBuilder();
        for (char c : form.toCharArray()) {
            boolean isPlain = depth == 0 || (depth < 3 && random.nextInt(c == 'I' ? 10 : 40) < 7);
            List<String> forms = (isPlain ? PLAIN : FORMS).get(c);
            text.append(
                    forms == null
                            ? String.valueOf(c)
                            : "(" + fill(random, forms.get(random.nextInt(forms.size())), depth - 1) + ")");
        }
        return text.toString();
    }
}
