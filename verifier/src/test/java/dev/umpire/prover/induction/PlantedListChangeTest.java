package dev.umpire.prover.induction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** A game on a list, bag or text is changed at a great length, in a certain order or at a large value, beyond its caps. */
@NeedsZ3
class PlantedListChangeTest {
    /**
     * Rules about {@code a}, and a claim that is true of them.
     *
     * @param elements what the changes and the checked inputs are made of
     */
    private record Game(String rules, String claim, List<String> elements) {
        boolean isText() {
            return rules.contains("texts");
        }

        String written(List<String> some) {
            return isText() ? '"' + String.join("", some).replace("\"", "") + '"' : some.toString();
        }
    }

    private static final List<String> SMALL = List.of("1", "1", "2");

    private static final List<Game> GAMES = List.of(
            new Game(
                    "input a in lists(1..10**9, 1..999)\nmisere\nmove a[i] -> a[i] - 1 for i in indices(a) if a[i] > 0",
                    "wins == (sum(a) % 2 == 0)",
                    SMALL),
            new Game(
                    "input a in lists(1..10**9, 2..999)\nmove a[0], a[i] -> a[i], a[0] - 1 if a[0] > 0 for i in 1..len(a) - 1",
                    "wins == (a[0] > min(a))",
                    SMALL),
            new Game(
                    "input a in bags(0..10**9, 1..999)\nwin if xor(a) == 0\nmove a -> without(a, i) for i in indices(a)",
                    "wins == (xor(a) == 0 or len(a) % 2 == 0)",
                    List.of("1", "2", "4")),
            new Game(
                    "input a in texts(\"01\", 1..999)\nmove a -> a[:i] + a[i + 2:] for i in 0..len(a) - 2 if a[i] != a[i + 1]",
                    "wins == (min(count(a, \"0\"), count(a, \"1\")) % 2 == 1)",
                    List.of("\"0\"", "\"1\"")));

    /** The change applies at an input that is known, so whether it makes the claim false there can be searched. */
    @Property(tries = 10, seed = "1373", shrinking = ShrinkingMode.OFF)
    void aClaimThatTheChangeMakesFalseIsNotProved(@ForAll long seed) {
        var random = new Random(seed);
        Game game = GAMES.get(random.nextInt(GAMES.size()));
        int kind = random.nextInt(game.isText() ? 2 : 3);
        List<String> far = new ArrayList<>(random.ints(
                        kind == 2 ? 2 : game.isText() || game.rules().contains("bags") ? 14 : 7,
                        0,
                        game.elements().size())
                .mapToObj(game.elements()::get)
                .toList());
        if (game.rules().contains("bags")) {
            Collections.sort(far);
        }
        if (kind == 2) {
            far.set(1, String.valueOf(2000 + random.nextInt(9)));
        }
        int last = far.size() - 1;
        String where = switch (kind) {
            case 0 -> "len(a) == " + far.size();
            case 1 ->
                "len(a) > " + last + " and a[" + last + "] == " + far.get(last) + " and a[" + (last - 2) + "] == "
                        + far.get(last - 2);
            default -> far.get(1) + " in a";
        };
        String change = List.of("win if ", "lose if ", "lose if false and ").get(random.nextInt(3)) + where;
        String text = game.rules() + "\n" + change + "\nupto a = 2, len(a) = 3\nclaim c: " + game.claim() + "\n";
        String there = "claim there: " + game.claim().replace("wins", "wins(b)").replaceAll("\\ba\\b", "b")
                + " let b = " + game.written(far);

        Verdict verdict = Games.verdict(text);
        Verdict searched = GameFile.parse("far.game", text + there)
                .check(CheckOptions.DEFAULT.proofs(false).shortcuts(false))
                .get(0)
                .claim("there")
                .verdict();

        if (searched instanceof Verdict.Refuted) {
            assertThat(verdict).as(text).isNotInstanceOf(Verdict.Proved.class);
        }
        Statistics.collect(searched instanceof Verdict.Refuted ? "made false" : verdict.word());
        Statistics.coverage(coverage -> {
            coverage.check("proved").percentage(share -> share >= 10);
            coverage.check("made false").percentage(share -> share >= 20);
        });
    }
}
