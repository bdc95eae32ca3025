package dev.umpire.prover.induction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.rules.Value;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsZ3
class ProverTest {
    private static final String TAKE_ONE = "input n in 0..\nmove n -> n - 1 if n > 0\nupto n = 20\n";

    static List<Arguments> provable() {
        return Games.checked("provable");
    }

    @ParameterizedTest
    @MethodSource("provable")
    void everyClaimIsProvedWithACertificate(Path file, GameReport report) {
        assertThat(report.claims())
                .as("%s", file)
                .isNotEmpty()
                .allSatisfy(claim -> assertThat(claim.verdict())
                        .as(claim.name())
                        .isInstanceOfSatisfying(
                                Verdict.Proved.class,
                                proved -> assertThat(proved.certificate().or(proved::automata))
                                        .isPresent()));
    }

    @Test
    void eachReadingIsProvedFromItsOwnRules() {
        List<GameReport> reports = GameFile.parse("readings.game", TAKE_ONE + """
                        reading last_loses:
                          misere
                        reading far_jump:
                          move n -> n - 2 if n == 2000
                        claim odd_wins: wins == (n % 2 == 1)
                        claim alternates: wins != wins(n + 1)
                        """)
                .check(CheckOptions.DEFAULT.reading(CheckOptions.ALL_READINGS));
        assertThat(reports)
                .map(report -> report.claims().stream()
                        .map(claim -> claim.verdict().word())
                        .toList())
                .containsExactly(
                        List.of("proved", "proved"), List.of("refuted", "proved"), List.of("refuted", "refuted"));
    }

    @Test
    void aClaimWithNoCaseInReachOfSearchIsProved() {
        assertThat(Games.verdict(TAKE_ONE + "claim huge: wins(2 * n + 1) if n > 10**15"))
                .isInstanceOfSatisfying(
                        Verdict.Proved.class,
                        proved -> assertThat(proved.cases()).isZero());
    }

    @Test
    void aClaimWithNoCaseAtAllIsNotProved() {
        assertThat(Games.verdict(TAKE_ONE + "claim empty: wins and not wins if n < 0"))
                .isInstanceOf(Verdict.Undecided.class);
    }

    @Test
    void anOverflowThatSearchMetIsNotProvedAway() {
        GameReport report = GameFile.parse("big.game", TAKE_ONE + "claim grows: n * 10**18 >= n")
                .check();
        assertThat(report.claims()).map(ClaimResult::verdict).singleElement().isInstanceOf(Verdict.Undecided.class);
    }

    @Test
    void anErrorThatAFailedProofLeadsToIsReportedAsSearchWould() {
        String claim = "claim zero: 0 * (1 // (n - 5000)) == 0";
        GameReport report = GameFile.parse("zero.game", TAKE_ONE + claim).check();
        assertThat(report.claims())
                .map(ClaimResult::verdict)
                .containsExactly(new Verdict.Undecided(
                        21,
                        "search",
                        "an error on line 4 stopped the search at n = 5000, where a proof failed",
                        Optional.empty()));
        GameReport searched = GameFile.parse("zero.game", TAKE_ONE.replace("20", "5000") + claim)
                .check();
        assertThat(report.diagnostics())
                .hasSize(1)
                .hasToString(searched.diagnostics().toString());
    }

    @Test
    void anErrorThatAPeriodLeadsToIsReportedToo() {
        assertThat(Games.verdict("""
                        input n in 1..
                        move n -> split(a, n - t - a) for t in 1..2 for a in 0..n - t
                        upto n = 20
                        claim small: grundy // (n - 77777) < 10
                        """))
                .isInstanceOfSatisfying(
                        Verdict.Undecided.class,
                        undecided -> assertThat(undecided.reason())
                                .isEqualTo("an error on line 4 stopped the search at n = 77777, where a proof failed"));
    }

    @Test
    void anOverflowThatAFailedProofLeadsToIsOnlyOutOfReach() {
        GameReport report = GameFile.parse("far.game", TAKE_ONE + "claim far: 0 * (n * 10**15) == 0 and n != 10**5")
                .check();
        assertThat(report.claims())
                .map(ClaimResult::verdict)
                .containsExactly(
                        new Verdict.Holds(
                                21,
                                "search",
                                "every n <= 20",
                                Optional.of(
                                        "Z3 could not rule out that it fails at n = 100000; search could not reach n = 100000")));
    }

    @Test
    void aFalseCaseBeyondSearchIsNamedAndNotCalledRefuted() {
        // The gcd keeps the claim from the automata, which could confirm the case.

        assertThat(GameFile.parse(
                                "far.game",
                                TAKE_ONE + "misere\nclaim far: wins == (n % 2 == 0 and n != 10**15 and gcd(n, 1) == 1)")
                        .check(CheckOptions.DEFAULT.effort(1_000_000))
                        .get(0)
                        .claim("far")
                        .verdict())
                .isEqualTo(new Verdict.Holds(
                        21,
                        "search",
                        "every n <= 20",
                        Optional.of("it does not follow from what the induction shows at n = 1000000000000000;"
                                + " search could not reach n = 1000000000000000")));
    }

    @Test
    void theProvedTruthGivesTheFirstFalseCaseInSizeOrder() {
        Verdict verdict = Games.verdict("""
                input a in 0.., b in 0..
                move a -> a - 1 if a > 0
                move b -> b - 1 if b > 0
                upto a = 5, b = 5
                claim near: (wins == ((a + b) % 2 == 1)) and (a < 30 or b < 20) and (b < 45 or a < 5)
                """);
        assertThat(verdict).isInstanceOfSatisfying(Verdict.Refuted.class, refuted -> {
            assertThat(refuted.counterexample().values()).isEqualTo(Map.of("a", Value.of(5), "b", Value.of(45)));
            assertThat(refuted.counterexample().smallest()).isTrue();
        });
    }

    @Test
    void twoThreadsAtOnceWriteTheSameProof() {
        Path file = Games.ROOT.resolve("games/contests/cf-1194d.game");
        CompletableFuture<GameReport> other =
                CompletableFuture.supplyAsync(() -> GameFile.load(file).check(), work -> new Thread(work).start());
        List<ClaimResult> claims = GameFile.load(file).check().claims();
        assertThat(claims).allMatch(claim -> claim.verdict() instanceof Verdict.Proved);
        assertThat(other.join().claims()).isEqualTo(claims);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "input n in 90..\nmove n -> n - 1 if n > 0\nupto n = 92\nclaim c: wins if is_prime(n) and n < 97",
                "input a in lists(5..1, 1..)\nmove a[i] -> a[i] - 1 for i in indices(a) if a[i] > 0\nupto len(a) = 2\nclaim c: sum(a) == 12345"
            })
    void aClaimWhoseCasesZ3OnlyImaginesIsNotProved(String text) {
        assertThat(Games.verdict(text)).isInstanceOf(Verdict.Undecided.class);
    }

    @Test
    void aLoopInASumOfOnePartIsNoDraw() {
        assertThat(Games.verdict("""
   input n in 0..
   state x = split([n])
   move x -> x if x > 50
   upto k = 9
   claim c: winner(x=k) == (draw if k > 50 else Second) for k in 0..
   """)).isNotInstanceOf(Verdict.Proved.class);
    }

    @Test
    void aCertificateStatesTheWholeClaimInItsOwnScript() {
        assertThat(Games.verdict(TAKE_ONE + "claim 偶数: not wins(石) for 石 in n..n + 1 if 石 % 2 == 0"))
                .isInstanceOfSatisfying(
                        Verdict.Proved.class,
                        proved -> assertThat(proved.certificate().orElseThrow())
                                .contains("; Claim 偶数 of", ";   not wins(石) for 石 in n..n + 1 if 石 % 2 == 0\n"));
    }

    @Test
    void aListOfAnyLengthIsProvedAsFarAsItsShortLengths() {
        assertThat(Games.verdict("""
   input a in lists(0..10**9, 1..99)
   win if len(a) > 50 and len(distinct(a)) > 99
   move a[i] -> a[i] - 1 for i in indices(a) if a[i] > 0
   upto a = 2, len(a) = 2
   claim parity: wins == (sum(a) % 2 == 1)
   """))
                .isInstanceOfSatisfying(
                        Verdict.Holds.class,
                        holds -> assertThat(holds.whyNotProved().orElseThrow())
                                .endsWith("it is proved for every list of up to 4 elements, whatever their values"));
    }

    @Test
    void aShortListWithLargeValuesIsRefuted() {
        assertThat(Games.verdict("""
   input a in lists(0..10**9, 2)
   move a[i] -> a[i] - 1 for i in indices(a) if a[i] > 0
   upto a = 2
   claim parity: wins == (sum(a) % 2 == 1 and a != [300, 41])
   """))
                .isInstanceOfSatisfying(
                        Verdict.Refuted.class,
                        refuted -> assertThat(refuted.counterexample().values())
                                .isEqualTo(Map.of("a", Value.list(300, 41))));
    }

    @Test
    void aLongFormulaIsPrintedWithItsDomain() {
        assertThat(Games.verdict("""
   input n in 0..
   move n -> n - t for t in [2, 5, 7] if t <= n
   upto n = 20
   claim repeats: grundy(n) == grundy(n + 22)
   """))
                .isInstanceOfSatisfying(
                        Verdict.Proved.class,
                        proved -> assertThat(proved.proof())
                                .hasSizeGreaterThan(160)
                                .contains("grundy == ")
                                .endsWith(" wherever n >= 0"));
    }
}
