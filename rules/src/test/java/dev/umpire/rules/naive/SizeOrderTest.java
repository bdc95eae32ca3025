package dev.umpire.rules.naive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.tree.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Inputs come in exactly the order that making them all and sorting them gives. */
class SizeOrderTest {
    private static final String INTS = "{{-4~2}..{0~5}{; ;  step {2~3}}; {-4~0}..#; #..{2~5}; -#..# step {1~2};"
            + " [{-3~3}, {-3~3}, {-3~6}]; [#, 1, -#]; {-5~-3}..-{1~2}}";
    private static final String LENGTHS = "{{0~3}; {0~2}..{1~3}; {-1~1}..3 step 2; min(#, 2); 0..min(#, 2)}";
    private static final String ALPHABET = "{\"01\"; \"ba\"; \"x?a\"; \"z\"; \"aba\"; \"\"; \"cab\"[:#]}";

    private static final String FEW = "{{-1~1}..{1~2}; 0..min(#, 2); [3, -1]; 1..5 step 2}";
    private static final String GRAPHS = "{{trees; rooted_trees}({#; {0~5}});"
            + " {graphs; connected_graphs; digraphs; dags}({min(#, 4); {0~4}}, {{0~6}; {0~3}..{3~7}; 1..9 step 2})}";
    private static final String INNER =
            "{(" + FEW + ", " + FEW + "); (" + FEW + ", 0..1, " + FEW + "); texts(" + ALPHABET
                    + ", {0~1}..2); {lists; bags; sets}(" + FEW
                    + ", {0~1}..2); permutations({0~3}); trees({2~3}); dags(2, 0..1);"
                    + " (texts(\"ba\", 0..1), " + FEW + "); [\"b\", \"ca\", \"\", \"b\"]; [(1, -2), (0, 3), (#, 0)]}";
    private static final String NESTED =
            "{{lists; bags; sets}(" + INNER + ", " + LENGTHS + "); sets(" + INTS + ", " + LENGTHS
                    + "); {lists; bags; sets}(" + INNER + ", 0..2); grids({" + FEW
                    + "; \"x.\"; \"a\"..\"c\"}, {{0~2}; min(#, 2)}, {0~2});"
                    + " permutations({#; {0~4}}); " + GRAPHS + "; " + GRAPHS + "}";

    @Property(tries = 200, seed = "4", shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    void inputsComeInSizeOrder(@ForAll long seed) {
        int compared = DeepStack.call(() -> compare(seed, false));
        Statistics.label("many")
                .collect(compared > 10)
                .coverage(it -> it.check(true).percentage(share -> share > 15));
    }

    @Property(tries = 100, seed = "4", shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    void nestedInputsAndQueriesComeInSizeOrder(@ForAll long seed) {
        int compared = DeepStack.call(() -> compare(seed, true));
        Statistics.label("many")
                .collect(compared > 10)
                .coverage(it -> it.check(true).percentage(share -> share > 15));
    }

    /** Returns how many inputs were compared. */
    static int compare(long seed, boolean nested) {
        var dice = new Dice(seed);
        var limits = new StringBuilder("move v0 -> v0\n");
        var caps = new StringBuilder();
        String number = "{1~3}";
        for (int i = 0, count = 1 + dice.below(nested ? 2 : 3); i < count; i++) {
            String name = "v" + i;
            int kind = nested && (i == count - 1 || dice.oneIn(3)) ? 5 : dice.below(5);
            String domain = switch (kind) {
                case 0, 1 -> INTS;
                case 2, 3 -> "{lists; bags}(" + INTS + ", " + LENGTHS + ")";
                case 4 -> "texts(" + ALPHABET + ", " + LENGTHS + ")";
                default -> NESTED;
            };
            limits.append(dice.roll("input " + name + " in " + domain.replace("#", number) + "\n"));
            caps.append(dice.roll("{; ; upto " + name + " = {0~3}\n}"));
            caps.append(kind < 2 ? "" : dice.roll("{; ; upto len(" + name + ") = {0~2}\n}"));
            number = kind < 2 ? name : kind < 4 ? "{len; sum}(" + name + ")" : "len(" + name + ")";
            limits.append(dice.oneIn(5) ? dice.roll("require " + number + " % {2~3} != 1\n") : "");
        }
        if (nested && dice.oneIn(4)) {
            limits.insert(0, dice.roll("query q in {-1~0}..1 times 1..5\n"));
        }
        List<Map<String, Object>> all;
        try {
            all = NaiveInputs.inOrder(new NaiveGame(limits.toString()));
        } catch (NoValue tooLarge) {
            return 0;
        }
        return compare(limits + caps.toString(), all.size());
    }

    private static int compare(String text, int withoutCaps) {
        Rules rules = Compiled.rules(text);
        List<Map<String, Value>> expected = NaiveInputs.inOrder(new NaiveGame(text)).stream()
                .map(each -> Compiled.bindings(rules, each).named(rules.inputVariables()))
                .toList();
        var arena = new Arena(rules, new Budget(), true);
        arena.prepare(List.of());
        var clipping = new Clipping(arena.caps(List.of()));
        List<Map<String, Value>> actual = new ArrayList<>();
        try (Inputs inputs = arena.inputs(clipping)) {
            while (inputs.next()) {
                actual.add(inputs.values());
                assertThat(arena.brokenLimit(inputs.bindings())).as(text).isEmpty();
            }
        }
        assertThat(actual).as(text).isEqualTo(expected);
        // A claim is called proved when the caps left nothing out.
        assertThat(clipping.leftNothingOut() && actual.size() < withoutCaps)
                .as(text)
                .isFalse();
        return actual.size();
    }
}
