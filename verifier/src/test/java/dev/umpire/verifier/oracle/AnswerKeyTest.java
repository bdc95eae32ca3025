package dev.umpire.verifier.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClauseWalk;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.verifier.check.GameFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** Whatever answer is taken from a claim is the one that search gives. */
class AnswerKeyTest {
    private static final List<String> STARTS = List.of(
            "input n in 0..7\nstate x = n",
            "input n in 0..7\nstate x = split([n])",
            "input n in 0..7\nstate x = split([n] + [n // 2] * (n % 2))");
    private static final List<String> EXTRAS = List.of(
            "",
            "",
            "misere",
            "draw if x == 3",
            "win if x == 2",
            "move x -> x if x == 5",
            "move x -> 0 if x == 4 and turn == Second",
            "move x -> split(1, x - 2) if x > 2",
            "move x -> x - 1 gain x if x > 0");
    private static final List<String> ANSWERS =
            List.of("winner", "winner", "wins", "winner == draw", "wins(x=1)", "winner(turn=Second)");

    /** Each is about a subject S, whose true value at N is F. */
    private static final List<String> FORMS =
            List.of("S == F", "(F == S) and N >= 0", "S == F if N % 2 == 0", "(S == F) or N == 3", "S == f let f = F");

    @Property(seed = "13", tries = 60)
    void onRandomGamesAClaimAnswersAsSearchDoes(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        String extra = any(random, EXTRAS);
        String number = extra.contains("gain") ? "score" : "grundy";
        boolean hasNumbers = extra.isEmpty() || extra.contains("gain") || extra.contains("split");
        String rules = String.join(
                "\n",
                any(random, hasNumbers || extra.contains("x -> x if") ? STARTS : STARTS.subList(0, 1)),
                "move x -> x - t for t in [1, " + (2 + random.nextInt(2)) + "] if t <= x",
                extra,
                "answer "
                        + (hasNumbers && random.nextInt(3) == 0
                                ? number + any(random, List.of("", " > 0"))
                                : any(random, ANSWERS)),
                "");
        String term = hasNumbers && random.nextBoolean() ? number : any(random, List.of("wins", "wins", "winner"));
        boolean ofPart = random.nextBoolean();
        String at = ofPart ? "y" : "n";
        String subject = term + (ofPart ? "(x=y" + any(random, List.of(")", ", turn=Second)")) : "");
        try {
            // The table is search's own, so the claim is true.
            String table = table(rules + "claim t: " + subject + " == " + subject + (ofPart ? " let y = n" : ""), at);
            String form = any(random, FORMS)
                    .replace("N", at)
                    .replaceAll("\\bF\\b", table)
                    .replaceAll("\\bS\\b", subject);
            String claim = form.replaceFirst("( if " + at + " %| let |$)", ofPart ? " for y in 0..7$1" : "$1");
            Statistics.label("answers")
                    .collect(!agreeing(GameFile.parse("a.game", rules + "claim c: " + claim), List.of("c"))
                            .isEmpty());
        } catch (InvalidGame | EvaluationError meaningless) {
            Statistics.label("answers").collect(false);
        }
        Statistics.label("answers").coverage(some -> some.check(true).count(count -> count >= 15));
    }

    @Test
    void aSumOfOnePartIsNotAssumedFreeOfDraws() {
        GameFile file = GameFile.parse("a.game", """
                input n in 0..10**9
                state x = split([n])
                move x -> x - 1 if x > 0
                move x -> x if x == 10**8
                upto y = 20, n = 20
                claim c: wins(x=y) == (y % 2 == 1 and y < 10**8) for y in 0..
                """);
        Optional<Answer> far = withKey(file, List.of(), (key, arena) -> key.byClaim(input(arena, 100_000_001)));
        assertThat(far).isEmpty();
    }

    @Test
    @NeedsZ3
    void beyondSearchAProvedClaimAnswersHoweverHighItsCapIs() {
        GameFile file = GameFile.parse("a.game", """
                input n in 0..10**18
                move n -> n - t for t in 1..2 if t <= n
                upto n = 10**17
                claim c: wins == (n % 3 != 0)
                """);
        List<Answer> answers = withKey(
                file,
                List.of(),
                (key, arena) -> List.of(key.answer(input(arena, 4)), key.answer(input(arena, 3_000_000_000_000L))));
        assertThat(answers)
                .containsExactly(
                        new Answer(List.of("First"), "search"), new Answer(List.of("Second"), "claim c (proved)"));
    }

    @Test
    void underAcceptOnlyTheListOfWinningMovesGivesEveryOutput() {
        GameFile file = GameFile.parse("a.game", """
                input n in 0..7
                move take: n -> n - t for t in [1, 3] if t <= n
                accept -1 if not wins
                accept t for t in winning(take)
                claim first: answer == ("1" if n % 2 == 1 else "-1")
                claim all: winning(take) == [t for t in [1, 3] if t <= n and n % 2 == 1]
                claim who: wins == (n % 2 == 1)
                """);
        assertThat(agreeing(file, List.of("first"))).isEmpty();
        assertThat(agreeing(file, List.of("all"))).hasSize(8);
        assertThat(agreeing(file, List.of("who"))).containsExactly(0, 2, 4, 6);
    }

    @Test
    void aClaimAboutTheResultGivesTheWinnerToo() {
        GameFile file = GameFile.parse("a.game", """
                input n in 0..7
                answer winner
                state left = 1
                move n, left -> n - t, 0 for t in 0..3 if left == 1
                minimise n
                claim c: result == n - 3
                """);
        assertThat(agreeing(file, List.of("c"))).hasSize(8);
    }

    private static String any(SplittableRandom random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** An expression that gives the values of the left side of the file's claim, for n from 0 to 7. */
    private static String table(String game, String at) {
        return withKey(GameFile.parse("a.game", game), List.of(), (key, arena) -> {
            FileClaim claim = arena.rules().claims().get(0);
            var table = new StringBuilder("(");
            for (int n = 0; n <= 7; n++) {
                Bindings input = input(arena, n);
                new ClauseWalk(arena, claim.clauses(), new Clipping(Caps.NONE)).until(input, () -> true);
                table.append(
                        arena.evaluate(((Expr.Apply) claim.condition()).args().get(0), input));
                table.append(n < 7 ? " if " + at + " == " + n + " else " : ")");
            }
            return table.toString();
        });
    }

    /** The inputs that a claim answers, each of which it must answer as search does. */
    private static List<Integer> agreeing(GameFile file, List<String> against) {
        return withKey(
                file,
                against,
                (key, arena) -> IntStream.rangeClosed(0, 7)
                        .filter(n -> {
                            Optional<Answer> claimed = key.byClaim(input(arena, n));
                            claimed.ifPresent(answer -> assertThat(answer.outputs())
                                    .as("%s at n = %d", arena.rules().source().text(), n)
                                    .isEqualTo(key.bySearch(input(arena, n)).outputs()));
                            return claimed.isPresent();
                        })
                        .boxed()
                        .toList());
    }

    private static Bindings input(Arena arena, long n) {
        return Bindings.of(Map.of(arena.rules().inputVariables().get(0), Value.of(n)));
    }

    private static <T> T withKey(GameFile file, List<String> against, BiFunction<AnswerKey, Arena, T> work) {
        return DeepStack.call(() -> {
            var arena = new Arena(file.typed().stated(), new Budget(), true);
            try (AnswerKey key = AnswerKey.of(file, arena, against)) {
                return work.apply(key, arena);
            }
        });
    }
}
