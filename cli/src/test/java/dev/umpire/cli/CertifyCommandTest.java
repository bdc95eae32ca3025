package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.cli.command.CertifyReport;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Terminal;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.rules.Value;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.certify.Certification;
import dev.umpire.verifier.certify.CrossCheck;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CertifyCommandTest {
    private static final Certification FAILED = new Certification(
            List.of(
                    new CrossCheck(
                            "popcount",
                            "moves",
                            "it wins",
                            new Verdict.Holds(2046, "search", "n <= 10", Optional.empty())),
                    new CrossCheck(
                            "even-odd",
                            "outcomes",
                            "it agrees",
                            new Verdict.Refuted(
                                    3,
                                    "search",
                                    new Counterexample(
                                            Map.of("n", Value.of(2)),
                                            true,
                                            "they differ",
                                            Optional.of(new Play(
                                                    List.of(
                                                            new Play.Step(1, "Mahmoud", "n: 2 -> 0"),
                                                            new Play.Step(4, "Ehab", "has no move and loses")),
                                                    Optional.empty())),
                                            List.of())))),
            List.of());

    /** The whole certification. The build shows its table and keeps a copy. */
    @Test
    @NeedsZ3
    void theFlagshipGamesAreCertified() throws IOException {
        Run run = Run.umpire("certify");
        System.out.print(run.out());
        Path target = Files.createDirectories(Path.of(System.getProperty("umpire.root"), "target"));
        Files.writeString(target.resolve("certification.txt"), run.out());

        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .startsWith(documentedTable())
                .contains("at n = 1: `wins` is true but `n >= 3` is false")
                .contains("at n = 4: `wins(n - 2, turn=Ehab)` is true")
                .contains("at x = 1619: `grundy(x)` is 256, not at most 255")
                .endsWith("Certified: every verdict is as expected.\n");
    }

    private static String documentedTable() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("umpire.root"), "docs", "certify.md"));
        int start = page.indexOf("coprime-nim: the fast solver against search");
        return page.substring(start, page.indexOf("```", start));
    }

    @Test
    void aDisagreementIsReportedAsOurOwnFault() {
        var out = new ByteArrayOutputStream();
        Console console = console(out);
        CertifyReport.text(FAILED, console);
        console.out().flush();
        assertThat(FAILED.status().exitCode()).isEqualTo(4);
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo("""
                popcount: the fast solver against search
                  HOLDS     moves     it wins
                            2,046 cases by search: n <= 10

                even-odd: the fast solver against search
                  REFUTED   outcomes  it agrees
                            at n = 2: they differ
                            1. Mahmoud  n: 2 -> 0
                            ...
                            4. Ehab     has no move and loses

                Not certified: a verdict is not as expected.
                """);
    }

    @Test
    void jsonHoldsTheSameFacts() throws IOException {
        var out = new ByteArrayOutputStream();
        CertifyReport.json(FAILED, console(out));
        JsonNode json = new ObjectMapper().readTree(out.toByteArray());
        assertThat(json.get("certified").toString()).isEqualTo("false");
        assertThat(json.get("crossChecks")).isEqualTo(new ObjectMapper().readTree("""
                [{"game":"popcount", "name":"moves", "words":"it wins", "asExpected":true, "verdict":"holds",
                  "cases":2046, "method":"search", "range":"n <= 10"},
                 {"game":"even-odd", "name":"outcomes", "words":"it agrees", "asExpected":false, "verdict":"refuted",
                  "cases":3, "method":"search", "counterexample":{"n":2}, "smallest":true, "reason":"they differ",
                  "play":{"steps":[{"number":1, "player":"Mahmoud", "action":"n: 2 -> 0"},
                                   {"number":4, "player":"Ehab", "action":"has no move and loses"}]}}]
                """));
    }

    private static Console console(OutputStream out) {
        return new Console(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), Terminal.NONE);
    }
}
