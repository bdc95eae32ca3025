package dev.umpire.verifier.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.Verdict;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClaimSearchTest {
    private static final String TAKE = "input n in 0..\nmove n -> n - t for t in 1..2 if t <= n\n";
    private static final String BIG = """
                input n in 1..40
                state x = 0
                move x -> x | 1 << i for i in 0..n - 1 if x >> i & 1 == 0
                upto n = 40
                claim first: wins(n=1, x=0)
                claim big: grundy == n % 2
                claim small: wins(n=3, x=0)
                """;
    private static final CheckOptions SEARCH =
            CheckOptions.DEFAULT.proofs(false).effort(200_000);

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            grundy == 0;                          `grundy` is 1, not 0
            grundy != n;                          `grundy` is 0 and so is `n`
            winner != Second;                     `winner` is Second
            grundy < n;                           `grundy` is 0, not less than `n`, which is 0
            0 <= grundy <= 1;                     `grundy` is 2, not at most 1
            n >= 0 and wins;                      `wins` is false
            wins or n > 3;                        `wins` is false, and `n` is 0, not greater than 3
            not wins if n > 0 else true;          `wins` is true
            n not in [4];                         `n not in [4]` is false
            all(wins(k) for k in 1..n);           for k = 3, `wins(k)` is false
            answer == Second;                     `answer` is First, not Second
            """)
    void aRefutationNamesThePartThatIsFalse(String condition, String reason) {
        assertThat(refuted(TAKE + "claim c: " + condition).reason()).isEqualTo(reason);
    }

    @Test
    void aRefutationReplaysThePositionThatWasAskedAbout() {
        assertThat(refuted(TAKE + "claim c: wins(n + 6, turn=Second)").replay()).containsExactly("n=6", "turn=Second");
        assertThat(refuted(TAKE + "claim c: k < 2 for k in 0..").replay()).isEmpty();
        String nim = "input a in bags(1.., 1..)\nstate x = split(a)\nmove x -> y for y in 0..x - 1\n";
        assertThat(refuted(nim + "claim c: wins(a=[k, 2]) for k in 1..").replay())
                .containsExactly("a=[2,2]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            n in 0..9;                ;                       proved; 10; every case within the limits
            n in 0..9;                upto n = 9;             proved; 10; every case within the limits
            n in 0..9;                upto n = 8;             holds;  9;  every n <= 8
            n in -9..9;               upto n = 2;             holds;  5;  every abs(n) <= 2
            n in 0.., k in 0..n;      upto n = 3;             holds;  10; every n <= 3
            n in [0], a in bags(1..9, 1..9); upto a = 2, len(a) = 2; holds; 5; every len(a) <= 2, a[i] <= 2
            n in [0], s in texts("abc", 2);  upto s = 1;      holds;  4;  every s in the first 2 letters
            """)
    void aClaimIsProvedOnlyIfNoCapLeftACaseOut(String inputs, String caps, String word, long cases, String range) {
        Verdict verdict = verdict(
                "input " + inputs + "\nmove n -> 0 if n > 0\nclaim c: wins == (n > 0)\n" + Objects.toString(caps, ""));
        assertThat(verdict)
                .isEqualTo(
                        word.equals("proved")
                                ? new Verdict.Proved(cases, "search", range, "every case was tried")
                                : new Verdict.Holds(cases, "search", range, Optional.empty()));
    }

    @Test
    void effortEndsAnUncappedClaimAtTheSameCaseEachTimeButNeverACappedOne() {
        String rules = TAKE + "claim c: wins == (n % 3 != 0)\n";
        var holds = (Verdict.Holds) verdict(rules);
        assertThat(holds.range()).isEqualTo("every case in order up to n = " + (holds.cases() - 1));
        assertThat(verdict(rules)).isEqualTo(holds);
        assertThat(verdict(rules + "upto n = " + 10 * holds.cases()).cases()).isEqualTo(10 * holds.cases() + 1);
    }

    @Test
    void aDefThatNeverReturnsIsUndecided() {
        assertThat(verdict(TAKE + "def f(x) = f(x + 1)\nupto n = 9\nclaim c: n < 2 or f(n) > 0"))
                .isEqualTo(new Verdict.Undecided(
                        2,
                        "search",
                        "calls of the def on line 3 nested deeper than the limit of 500000 at n = 2, after 2 cases that held",
                        Optional.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "n + k < 460", "1 // (n - 390) < 9"})
    void aLongClaimGetsTheVerdictOfPlainSearch(String more) {
        GameFile file = GameFile.parse("long.game", """
                input n in 0.., k in 2..
                move n -> n - t for t in [1, k] if t <= n
                upto n = 400, k = 150
                claim c: (wins == (grundy != 0)) and (%s)
                """.formatted(more));
        assertThat(file.check(SEARCH).get(0).claim("c").verdict())
                .isEqualTo(file.check(SEARCH.shortcuts(false)).get(0).claim("c").verdict());
    }

    @Test
    void aRuleThatRunsAwayIsUndecidedEvenWithoutCaps() {
        var verdict = (Verdict.Undecided) verdict("input n in 0..\nlose if n == 0\nmove n -> n - 2\nclaim c: not wins");
        assertThat(verdict.reason()).isEqualTo("the effort was spent at n = 1, after 1 case that held");
        assertThat(verdict.play().orElseThrow().steps())
                .startsWith(new Play.Step(1, "First", "n: 1 -> -1"), new Play.Step(2, "Second", "n: -1 -> -3"));
    }

    @Test
    void aGameTooBigForMemoryKeepsTheResultsAroundIt() {
        GameFile file = GameFile.parse("big.game", BIG);
        ReadingCheck check = Checks.of(file, SEARCH).get(0);
        GameReport report = DeepStack.call(() -> check.run(new Budget(1 << 20)));
        var big = (Verdict.Undecided) report.claim("big").verdict();
        assertThat(big.reason())
                .matches("search reached the memory limit of 1 MiB at n = \\d\\d, after \\d\\d cases that held");
        assertThat(report.claim("small").verdict()).isInstanceOf(Verdict.Proved.class);
        assertThat(report.status()).isEqualTo(Status.UNDECIDED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            n in 0.. step 10**18;  n >= 0;                                 every value that fits in 64 bits
            n in [0];              k >= 0 for k in 0.. step 10**18;        every value that fits in 64 bits
            n in 0..9, k in 0.. step 2 * 10**18;  k >= 0;    every n <= 5, within 64 bits
            """)
    void aRangeThatRunsOutOf64BitsIsNotProved(String input, String claim, String range) {
        String cap = range.contains("<=") ? "\nupto n = 5" : "";

        assertThat(verdict("input " + input + "\nmove n -> 0 if n > 0\nclaim c: " + claim + cap))
                .isInstanceOfSatisfying(
                        Verdict.Holds.class, holds -> assertThat(holds.range()).isEqualTo(range));
    }

    @ParameterizedTest
    @CsvSource({"100, n == 3, proved", "100, n % 97 == 3, holds", "100, n == 3 or 1 // (n - 50) > 1, holds"})
    void aCapThatLeavesOutNoCaseDoesNotStandInTheWayOfAProof(String limit, String filter, String word) {
        assertThat(verdict(unprovable(limit, filter)).word()).isEqualTo(word);
    }

    @NeedsZ3
    @ParameterizedTest
    @CsvSource({"n == 3, proved", "n == 3 or n == 10**17 + 1, holds"})
    void algebraShowsThatNoCaseLiesBeyondTheCapsWhereThereAreTooManyInputsToTry(String filter, String word) {
        GameReport report =
                GameFile.parse("far.game", unprovable("10**18", filter)).check();

        assertThat(report.claim("c").verdict().word()).isEqualTo(word);
    }

    /** Rules that the prover cannot read, since they move a text. */
    private static String unprovable(String limit, String filter) {
        return "input n in 1.." + limit
                + "\nstate s = \"x\" * n\nmove s -> s[1:] if len(s) > 0\nupto n = 10\nclaim c: wins if " + filter;
    }

    @Test
    void aProofThatIsExpectedIsUndecidedWhereZ3CannotLoad() {
        Rules rules = GameFile.parse("test.game", TAKE + "claim c expect proved: n >= 0")
                .typed()
                .stated();
        Function<String, Status> afterFailing = why -> Expectations.judge(
                        new Arena(rules, new Budget(), true),
                        rules.claims().get(0),
                        new Verdict.Holds(5, "search", "every n <= 4", Optional.of(why)))
                .status();

        assertThat(afterFailing.apply(ProofResult.Nothing.NO_Z3 + ": no such library"))
                .isEqualTo(Status.UNDECIDED);
        assertThat(afterFailing.apply("it does not follow")).isEqualTo(Status.UNEXPECTED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x + y < 50 for x, y in (1..99, 1..9) if x > 1;    holds;  every x <= 3
            x < 50 for x, y in [(1, 2), (400, 1)] if y > 0;   holds;  every x <= 3
            len(s) < 4 for s in sets(1..3, 1..);    proved; every case within the limits
            """)
    void aRangeNamesTheCapsOnUnpackedVariablesAndIgnoresLengthsThatCannotOccur(
            String claim, String word, String range) {
        String rules = "input n in 0..9\nmove n -> 0 if n > 0\nclaim other: x > 0 for x in 1..9\nupto x = 3\nclaim c: "
                + claim;

        assertThat(GameFile.parse("test.game", rules).check().claim("c").verdict())
                .extracting(
                        Verdict::word,
                        verdict -> verdict instanceof Verdict.Holds holds
                                ? holds.range()
                                : ((Verdict.Proved) verdict).range())
                .containsExactly(word, range);
    }

    @Test
    void theEffortCanBindACappedClaimToo() {
        GameFile file = GameFile.parse("high.game", TAKE + "upto n = 10**17\nclaim c: n >= 0");

        assertThat(file.check(SEARCH.effortBindsCaps(true)).get(0).claim("c").verdict())
                .isInstanceOf(Verdict.Holds.class);
    }

    @Test
    void aCheckThatNeedsMoreRoomKeepsItsVerdictsAndCarriesOn() {
        ReadingCheck check = Checks.of(GameFile.parse("big.game", BIG.replace("40", "17")), SEARCH)
                .get(0);
        var share = new Budget(1 << 18);

        assertThat(DeepStack.call(() -> check.carryOn(share, share::hasRunOut, known -> {})))
                .isFalse();
        assertThat(check.report().claims()).extracting(ClaimResult::name).containsExactly("first");
        assertThat(DeepStack.call(() -> check.run(new Budget())).claims())
                .extracting(claim -> claim.verdict().word())
                .containsExactly("proved", "proved", "proved");
    }

    private static Counterexample refuted(String rules) {
        return ((Verdict.Refuted) verdict(rules)).counterexample();
    }

    private static Verdict verdict(String rules) {
        return GameFile.parse("test.game", rules)
                .check(SEARCH)
                .get(0)
                .claim("c")
                .verdict();
    }
}
