package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.prover.logic.NeedsZ3;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user sees of proofs: reports, certificates, their recheck, and a missing Z3. */
class ProofReportTest {
    private static final String TAKE = """
            game "Take one or two"
            input n in 0..
            move n -> n - t for t in 1..2 if t <= n
            upto n = 20
            claim thirds: wins == (n % 3 != 0)
            """;

    private static final String MORE = """
            claim can_take: can_move(n -> n - 1) if n > 0
            claim few_bits: popcount(gcd(n, n)) < 9
            claim below_99 expect refuted: n < 99
            claim coprime expect refuted: gcd(n, 101) == 1 if n > 0
            """;

    @TempDir
    private Path folder;

    @Test
    @NeedsZ3
    void theReportSaysHowAClaimWasProvedOrWhyNot() throws IOException {
        Run run = Run.umpire("check", file("take.game", TAKE + MORE));
        assertThat(new Run(run.exit(), run.out().replace(folder + File.separator, ""), run.err()))
                .isEqualTo(new Run(0, """
                Take one or two
                  PROVED    thirds    wins == (n % 3 != 0)
                            by induction on n: wins == (n % 3 != 0) wherever n >= 0
                            21 cases also by search: every n <= 20
                  PROVED    can_take  can_move(n -> n - 1) if n > 0
                            by algebra, with no need to solve the game
                            20 cases also by search: every n <= 20
                  HOLDS     few_bits  popcount(gcd(n, n)) < 9
                            21 cases by search: every n <= 20
                            not proved: Z3 is told too little of `gcd`, `popcount` to show that the claim is true in every case
                  REFUTED   below_99  n < 99  (as expected)
                            at n = 99: `n` is 99, not less than 99
                            umpire explain take.game n=99
                  REFUTED   coprime   gcd(n, 101) == 1 if n > 0  (as expected)
                            at n = 101: `gcd(n, 101)` is 101, not 1
                            found by search, where a proof failed; not known to be the smallest
                            umpire explain take.game n=101
                """, ""));
    }

    @Test
    @NeedsZ3
    void jsonHasTheProofOrTheReason() throws IOException {
        JsonNode claims = Run.umpire("check", "--json", file("take.game", TAKE + MORE))
                .json()
                .at("/games/0/claims");
        assertThat(claims.at("/0/method").asText()).isEqualTo("induction");
        assertThat(claims.at("/0/proof").asText()).isEqualTo("induction on n: wins == (n % 3 != 0) wherever n >= 0");
        assertThat(claims.at("/1/method").asText()).isEqualTo("algebra");
        assertThat(claims.at("/2/whyNotProved").asText()).startsWith("Z3 is told too little");
        assertThat(claims.findValues("smallest")).map(JsonNode::asBoolean).containsExactly(true, false);
    }

    @Test
    @NeedsZ3
    void eachProofGetsACertificateOfItsOwn() throws IOException {
        Path out = folder.resolve("new/proofs");
        String first = file("a/take.game", TAKE + "reading again:\n  normal\n");
        Run run = Run.umpire(
                "check", first, file("b/take.game", TAKE), "--reading", "all", "--certificates", out.toString());
        assertThat(run.exit()).isZero();
        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder("take.thirds.smt2", "take.again.thirds.smt2", "take.thirds.2.smt2");
        assertThat(out.resolve("take.thirds.smt2"))
                .hasSameTextualContentAs(root("cli/src/test/resources/take.thirds.smt2"), StandardCharsets.UTF_8);
    }

    @Test
    void aFileInTheWayOfTheFolderIsAnError() throws IOException {
        String game = file("take.game", TAKE);
        Run run = Run.umpire("check", game, "--no-proof", "--certificates", game);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("cannot make the folder " + game + ": a file has that name");
    }

    @Test
    void cvc5ConfirmsACertificateAndRejectsAForgery() throws IOException, InterruptedException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(each -> Files.isExecutable(Path.of(each, "cvc5"))),
                "cvc5 is not installed");
        String real = Files.readString(root("cli/src/test/resources/take.thirds.smt2"), StandardCharsets.UTF_8);
        String recheck = root("tools/recheck").toString();
        assertThat(process(List.of(recheck, file("real.smt2", real))))
                .isEqualTo(new Run(0, "certificates: 1; obligations: 6 unsat, 0 nonlinear and open, 0 failed\n", ""));
        Run forged = process(List.of(recheck, file("forged.smt2", real.replace("(mod n.1 3) 0", "(mod n.1 3) 1"))));
        assertThat(forged.exit()).isEqualTo(1);
        assertThat(forged.out()).contains("forged.smt2: the claim is true in every case: sat\n");
        assertThat(process(List.of(recheck, file("empty.smt2", ""))).exit()).isEqualTo(1);
    }

    @Test
    void withoutZ3ClaimsAreSearchedOrLeftToAutomata() throws IOException, InterruptedException {
        String others = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.contains("z3-turnkey"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        assertThat(process(List.of(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        others,
                        Main.class.getName(),
                        "check",
                        file("take.game", TAKE + "claim coprime: gcd(n, n + 1) == 1\n"))))
                .isEqualTo(new Run(0, """
                        Take one or two
                          PROVED    thirds   wins == (n % 3 != 0)
                                    by an automaton of 3 states, which reads n in base 2 and accepts the losing positions
                                    21 cases also by search: every n <= 20
                          HOLDS     coprime  gcd(n, n + 1) == 1
                                    21 cases by search: every n <= 20
                                    not proved: Z3 could not be loaded here, so claims are only searched (java.lang.ClassNotFoundException: com.microsoft.z3.Z3Exception)
                        """, ""));
    }

    private static Run process(List<String> command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, "");
    }

    private static Path root(String name) {
        return Path.of(System.getProperty("umpire.root"), name);
    }

    private String file(String name, String text) throws IOException {
        Path path = folder.resolve(name);
        Files.createDirectories(folder.resolve(name).resolve("..").normalize());
        return Files.writeString(path, text, StandardCharsets.UTF_8).toString();
    }
}
