package dev.umpire.prover.induction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** A random game is changed somewhere beyond its caps. Whatever is then proved or refuted, a wider search must agree. */
@NeedsZ3
class PlantedChangeTest {
    private static final int CAP = 24;

    /** The prover searches small positions for itself, so half of the changes lie beyond those too. */
    private static final int[] DISTANCES = {40, 2600};

    @Property(tries = 20, seed = "959", shrinking = ShrinkingMode.OFF)
    void aWiderSearchAgrees(@ForAll long seed) {
        var random = new Random(seed);
        int at = DISTANCES[random.nextInt(2)] + random.nextInt(40);
        Game game = game(random);
        String text = game.rules() + change(random, at, game) + "upto n = " + CAP + "\nclaim c: " + game.claim() + "\n";
        GameFile file = GameFile.parse("planted.game", text);
        Verdict verdict = file.check().claims().get(0).verdict();
        CheckOptions wider = CheckOptions.DEFAULT.proofs(false).shortcuts(false).upto("n=" + (at + 150));
        Verdict searched = file.check(wider).get(0).claims().get(0).verdict();
        if (verdict instanceof Verdict.Proved) {
            assertThat(searched).as(text).isInstanceOf(Verdict.Holds.class);
        }
        if (verdict instanceof Verdict.Refuted refuted
                && refuted.counterexample().smallest()) {
            assertThat(searched)
                    .as(text)
                    .isInstanceOfSatisfying(
                            Verdict.Refuted.class,
                            first -> assertThat(first.counterexample().values())
                                    .isEqualTo(refuted.counterexample().values()));
        }
        boolean isFar = verdict instanceof Verdict.Refuted && verdict.method().contains("proof");
        Statistics.collect(isFar ? "refuted beyond the caps" : verdict.word());
        Statistics.coverage(coverage -> {
            coverage.check("proved").percentage(share -> share >= 15);
            coverage.check("refuted beyond the caps").percentage(share -> share >= 15);
        });
    }

    /** Rules with a pile {@code n}, and a claim that is true of them. */
    private record Game(String rules, String claim, boolean hasGrundy) {}

    private static Game game(Random random) {
        int k = 1 + random.nextInt(4);
        String upToK = "move n -> n - t for t in 1.." + k + " if t <= n\n";
        String period = String.valueOf(k + 1);
        return switch (random.nextInt(8)) {
            case 0 -> new Game("input n in 0..\n" + upToK, "grundy == n % " + period, true);
            case 1 -> new Game("input n in 1..\nmisere\n" + upToK, "wins == (n % " + period + " != 1)", false);
            case 2 ->
                new Game(
                        "input n in 0.., k in 1..3\nmove n -> n - t for t in 1..min(n, k)\n",
                        "wins == (n % (k + 1) != 0)",
                        false);
            case 3 ->
                new Game(
                        "input n in 0.., m in 0..3\n" + upToK + "move m -> m - 1 if m > 0\n",
                        "wins == (n % " + period + " != m % 2)",
                        false);
            case 4 ->
                new Game(
                        "input n in 0..\nmove n -> n - t for t in 1..(" + (k + 1) + " if turn == First else " + k
                                + ") if t <= n\n",
                        "winner == First if n > 0",
                        false);
            case 5 ->
                new Game(
                        "input n in 0..\nwin if n <= 0\nmove n -> n - t for t in 1.." + k + "\n",
                        "wins == (n % " + period + " != 1)",
                        false);
            default -> subtraction(random);
        };
    }

    /** Two takes a and b give the period a + b. */
    private static Game subtraction(Random random) {
        List<Integer> takes = random.ints(1, 7).distinct().limit(2).boxed().toList();
        String listed = takes.stream().map(String::valueOf).collect(Collectors.joining(", ", "[", "]"));
        return new Game(
                "input n in 0..\nmove n -> n - t for t in " + listed + " if t <= n\n",
                "winner == winner(n + " + (takes.get(0) + takes.get(1)) + ")",
                false);
    }

    /** Many of these change no outcome, and the claim is then still there to be proved. */
    private static String change(Random random, int at, Game game) {
        String where = List.of("n == ", "n == ", "n >= ", "n % 5000 == ").get(random.nextInt(4)) + at;
        if (!game.hasGrundy() && random.nextInt(5) == 0) {
            where += " and turn == " + (random.nextBoolean() ? "First" : "Second");
        }
        return switch (random.nextInt(game.hasGrundy() ? 4 : 8)) {
            case 0, 1 -> "move n -> n - " + (1 + random.nextInt(9)) + " if " + where + "\n";
            case 2 -> "lose if " + where + "\n";
            case 3 -> "move n -> n - 1 if " + where + " and 1 // (n - " + (at + random.nextInt(2)) + ") > 5\n";
            case 4 -> "win if " + where + "\n";
            case 5 -> "draw if " + where + "\n";
            default -> "move n -> n + " + random.nextInt(3) + " if n == " + at + "\n";
        };
    }
}
