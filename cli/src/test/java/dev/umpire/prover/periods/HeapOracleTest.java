package dev.umpire.prover.periods;

import static dev.umpire.prover.periods.HeapFiles.INPUT;
import static dev.umpire.prover.periods.HeapFiles.KAYLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.cli.Run;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.rules.Activity;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.Line;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Term;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsZ3
class HeapOracleTest {
    private static final CheckOptions NO_PROOF = CheckOptions.DEFAULT.proofs(false);
    private static final String GRUNDYS_GAME = "move n -> split(a, n - a) for a in 1..(n - 1) // 2\n";

    /** Half of the games have a change planted just past where the fast solver takes over. */
    @Property(tries = 10, seed = "519", shrinking = ShrinkingMode.OFF)
    void aCappedClaimGetsTheSameVerdictAsByPlainSearch(@ForAll Random random) {
        int far = 3001 + random.nextInt(50);
        List<String> changes = List.of(
                "move n -> a for a in 0..n - 1 if n == " + far + " and a > 9\n",
                "move n -> 0 if 1 // (n - " + far + ") == 2\n",
                "move n -> 0 if n == -3\n");
        int change = random.nextInt(2 * changes.size());
        String text = INPUT
                + HeapFiles.moves("0." + random.nextInt(4) + (4 + random.nextInt(4)) + random.nextInt(4))
                + (change < changes.size() ? changes.get(change) : "")
                + "upto n = 3100\n"
                + "claim sum: sum(x * grundy(x) for x in 0..3100) < 0\n"
                + "claim rare: grundy != grundy(" + far + ") if n > 3000\n"
                + "claim late: wins or n <= 3000\n"
                + "claim negative: not wins(-n)\n";

        List<Verdict> fast = HeapFiles.verdicts(text, NO_PROOF);
        List<Verdict> plain = HeapFiles.verdicts(text, NO_PROOF.shortcuts(false));

        assertThat(fast.stream().map(HeapOracleTest::gist))
                .as(text)
                .containsExactlyElementsOf(
                        plain.stream().map(HeapOracleTest::gist).toList());
        assertThat(plain).allMatch(verdict -> verdict.method().equals("search"));
        if (change >= 2) {
            assertThat(fast.get(0).method()).as(text).isEqualTo("heap solver");
        }
    }

    private static String gist(Verdict verdict) {
        return verdict.word() + " " + verdict.cases()
                + (verdict instanceof Verdict.Refuted refuted
                        ? refuted.counterexample().values()
                                + refuted.counterexample().reason()
                        : "");
    }

    @Test
    void smallHeapsAreLeftToSearch() {
        List<Verdict> verdicts = HeapFiles.verdicts(
                INPUT + KAYLES + "\nclaim small: wins(2000)\nclaim large: grundy(10**18) == 1", NO_PROOF);

        assertThat(verdicts).extracting(Verdict::word).containsExactly("proved", "proved");
        assertThat(verdicts).extracting(Verdict::method).containsExactly("search", "heap solver");
    }

    @Test
    void rulesThatAreSlowToListAreRecognisedSooner() {
        String cubic = "move n -> split(a, b) for a in 0..n for b in 0..a if n - a - b in 1..2\n";

        assertThat(HeapFiles.verdicts(INPUT + cubic + "claim first: wins(2000)", NO_PROOF))
                .extracting(Verdict::method)
                .containsExactly("heap solver");
    }

    @Test
    void tableAndExplainReachALargeHeap(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("pins.game");
        Files.writeString(file, "input n in 10**12..10**12 + 1\n" + KAYLES, StandardCharsets.UTF_8);

        assertThat(Run.umpire("table", file.toString(), "--grundy", "--csv")
                        .out()
                        .lines())
                .containsExactly("n,answer,grundy", "1000000000000,First,1", "1000000000001,First,4");
        assertThat(Run.umpire("explain", file.toString(), "n=10**12", "--json")
                        .json()
                        .get("grundy")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void anOverflowInTheRulesIsStillAnError() {
        String text = INPUT + KAYLES + " if n**5 >= 0\nclaim near: wins(6000)\nclaim far: wins(7000)";

        assertThat(HeapFiles.verdicts(text, CheckOptions.DEFAULT))
                .extracting(Verdict::word)
                .containsExactly("proved", "undecided");
    }

    @Test
    void aHeapPastTheTablesLimitIsUndecided() {
        Verdict verdict = HeapFiles.verdicts(INPUT + GRUNDYS_GAME + "claim far: wins(10**9)", NO_PROOF)
                .get(0);

        assertThat(((Verdict.Undecided) verdict).reason())
                .isEqualTo("heap 1000000000 is past the limit of 67108864, and no period is proved for Grundy's game");
    }

    @Test
    void aLongRunSaysHowFarItHasGot() {
        String note = HeapFiles.withOracle(
                INPUT + GRUNDYS_GAME,
                arena -> Activity.during(() -> "", () -> {
                    arena.oracle().ask(Term.WINS, sum(List.of(30_000L)));
                    return Activity.current().describe();
                }));

        assertThat(note).matches("Grundy's game: [0-9,]+ heaps");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                KAYLES,
                GRUNDYS_GAME,
                "move n -> split(i - 2, n - i - 1) for i in 1..n",
                "move n -> n - t for t in [2, 7]\nlose if n <= 0"
            })
    void aLineFromTheTableIsLegalAndTheWinnerKeepsTheWin(String rules) {
        HeapFiles.withOracle(INPUT + rules, arena -> {
            var oracle = (HeapOracle) arena.oracle();
            oracle.recognise(List.of(Value.of(0)));
            List<Long> heaps = new ArrayList<>(List.of(3001L, 40L));
            Line line = oracle.bestPlay(sum(heaps));
            assertThat(oracle.fastAnswers()).isPositive();
            for (Choice turn : line.turns()) {
                boolean winning = arena.game().ask(Term.WINS, sum(heaps)) == 1;
                long from = turn.from().get(0).number();
                if (from < 200 || from == 3001) {
                    assertThat(arena.game().choices(Position.of(0, turn.from()), Integer.MAX_VALUE))
                            .anyMatch(legal -> left(legal).equals(left(turn)));
                }
                assertThat(heaps.remove(from)).isTrue();
                heaps.addAll(left(turn));
                assertThat(arena.game().ask(Term.WINS, sum(heaps)) == 1).isEqualTo(!winning);
            }
            assertThat(line.end()).isEqualTo(BestPlay.End.STUCK);
            return assertThat(heaps)
                    .allMatch(
                            heap -> arena.game().choices(sum(List.of(heap)), 1).isEmpty());
        });
    }

    private static Position sum(List<Long> heaps) {
        return new Position(
                0, heaps.stream().map(heap -> List.of(Value.of(heap))).toList());
    }

    private static List<Long> left(Choice choice) {
        return choice.leaves().parts().stream()
                .map(part -> part.get(0).number())
                .filter(heap -> heap > 0)
                .sorted()
                .toList();
    }
}
