package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class CheckCommandTest {
    private static final String TAKE = """
            game "Take <one> or two"
            players Ann, Ben
            input n in 1..10**9
            move n -> n - t for t in 1..2 if t <= n
            reading last_loses "whoever takes the last stone loses":
              misere
            sample n = 3: Ben
            upto n = 20
            claim thirds "multiples of 3 lose": wins == (n % 3 != 0)
            claim odd expect refuted at n = 2: wins == (n % 2 == 1)
            """;

    @TempDir
    private Path folder;

    @Test
    void anEditorialInPlaceOfTheRulesGetsOneErrorThatNamesTheRightCommand(@TempDir Path pages) throws IOException {
        String page = Files.writeString(pages.resolve("a.md"), "The nearest leaf decides.\nSo print it.\n")
                .toString();

        for (Run run : List.of(Run.umpire("check", page), Run.umpire("judge", page, "rules.game"))) {
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).containsOnlyOnce("error:").contains("umpire judge RULES.game ");
        }
    }

    @Test
    void theReportGivesRangesCounterexamplesAndLinesOfPlay() throws IOException {
        Run run = check(file("take", TAKE));
        assertThat(run).isEqualTo(new Run(0, """
                Take <one> or two                                                  samples 1/1
                  HOLDS     thirds  multiples of 3 lose
                            20 cases by search: every n <= 20
                  REFUTED   odd     wins == (n % 2 == 1)  (as expected)
                            at n = 2: `wins` is true but `n % 2 == 1` is false
                            1. Ann  n: 2 -> 0
                            2. Ben  has no move and loses
                            umpire explain take.game n=2
                """, ""));
    }

    @Test
    void aFailedSampleComesFirstAndCountsOnlyAgainstTheStatedRules() throws IOException {
        Run other = check(file("take", TAKE), "--reading", "last_loses");
        assertThat(other.exit()).isZero();
        assertThat(other.out()).startsWith("""
                Take <one> or two, reading last_loses                              samples 0/1
                  (whoever takes the last stone loses)
                  FAILED    sample n = 3: the rules give Ann, but the sample says Ben
                            1. Ann  n: 3 -> 1
                            2. Ben  n: 1 -> 0
                            3. Ann  has no move and wins
                            umpire explain take.game n=3 --reading last_loses
                  A failed sample puts these rules in doubt, and with them every verdict on them.
                  REFUTED   thirds""");
        assertThat(check(file("wrong", TAKE.replace("3: Ben", "3: Ann"))).exit())
                .isEqualTo(1);
    }

    @Test
    void jsonHasAnEntryForEachFileAndReading() throws IOException {
        JsonNode json = check(file("take", TAKE), "--json", "--reading", "all", "--upto", "n=7")
                .json();
        assertThat(json.get("games")).hasSize(2);
        assertThat(json.get("games").get(0)).isEqualTo(new ObjectMapper().readTree("""
                {"file":"take.game", "title":"Take <one> or two", "reading":"stated",
                 "samples":[{"input":{"n":3}, "passed":true, "expected":"Ben", "answer":"Ben"}],
                 "claims":[
                   {"name":"thirds", "words":"multiples of 3 lose", "asExpected":true, "verdict":"holds", "cases":7,
                    "method":"search", "range":"every n <= 7"},
                   {"name":"odd", "words":"wins == (n % 2 == 1)", "asExpected":true, "verdict":"refuted", "cases":2,
                    "method":"search", "counterexample":{"n":2}, "smallest":true,
                    "reason":"`wins` is true but `n % 2 == 1` is false",
                    "play":{"steps":[{"number":1, "player":"Ann", "action":"n: 2 -> 0"},
                                     {"number":2, "player":"Ben", "action":"has no move and loses"}]},
                    "explain":"umpire explain take.game n=2"}]}
                """));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            claim c: wins == (n % 3 != 0);                          0
            claim c: wins;                                          1
            claim c expect refuted: wins;                           0
            claim c expect refuted at n = 6: wins;                  1
            claim c expect refuted: n > 0;                          1
            claim c expect proved: n > 0;                           1
            claim c expect proved: wins(k) for k in 1..2;           0
            claim c: wins if n > 20;                                3
            claim c: 1 // (n - 5) < 2;                              2
            sample n = 0: Second;                                   2
            ;                                                       2
            """)
    void theExitCodeSaysHowItWent(String statement, int exit) throws IOException {
        String rules = "input n in 1..10**9\nmove n -> n - t for t in 1..2 if t <= n\nupto n = 20\n";
        assertThat(check(file("game", rules + Objects.toString(statement, ""))).exit())
                .isEqualTo(exit);
    }

    @Test
    void oneBadFileDoesNotStopTheOthers() throws IOException {
        file("a", "input n in 1..9\nmove n -> m\n");
        file("b", TAKE);
        file(".#b", "an editor's leftovers");
        Run run = check(folder.toString(), "--json");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).startsWith("a.game:2:11: error: ");
        assertThat(run.json().findValuesAsText("file")).containsExactly("b.game", "a.game");
        assertThat(run.json().at("/diagnostics/0/line").asInt()).isEqualTo(2);
    }

    @Test
    void aCapBindsTheFilesThatHaveItsNameAndIsAnErrorIfNoneDoes() throws IOException {
        file("a", TAKE);
        file("b", TAKE.replaceAll("\\bn\\b", "m"));
        assertThat(check(folder.toString(), "--upto", "n=5").out())
                .contains("every n <= 5", "every m <= 20")
                .endsWith("2 files, 4 claims: 2 hold, 2 refuted. All is as expected.\n");
        Run run = check(folder.toString(), "--upto", "n=5,k=3");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("--upto:1:1: error: `k` is not an input");
    }

    @Test
    void anEmptyFolderOrAMissingFileIsAnError() {
        assertThat(check(folder.toString()).err()).endsWith(": error: this folder holds no .game file\n");
        assertThat(check(folder.resolve("none.game").toString()))
                .isEqualTo(new Run(2, "", "none.game: error: there is no such file\n"));
    }

    @Test
    void junitXmlKeepsTextAsTextAndCountsEachKindOfResult() throws Exception {
        file("a", TAKE + "claim wrong \"</failure> & more\": wins\nclaim empty: wins if n > 99\n");
        file("b", "input\n");
        Path xml = folder.resolve("reports/out.xml");
        check(folder.toString(), "--junit", xml.toString());
        Document document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml.toFile());
        Element all = document.getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors", "skipped").map(all::getAttribute))
                .containsExactly("6", "1", "1", "1");
        assertThat(all.getElementsByTagName("failure").item(0).getTextContent())
                .startsWith("refuted: </failure> & more\nat n = 3");
        assertThat(((Element) all.getElementsByTagName("testsuite").item(1)).getAttribute("name"))
                .isEqualTo("Take <one> or two");
    }

    @Test
    void aMoveThatNeverAppliesIsAWarning() throws IOException {
        Run run = check(file("idle", TAKE + "move n -> 0 if n < 0\n"));
        assertThat(run.exit()).isZero();
        assertThat(run.err()).startsWith("idle.game:11:1: warning: this move never applied anywhere in the search");
    }

    @Test
    void aMoveThatSearchNeverNeededIsNot() throws IOException {
        String rules = "input n in 0..9\nmove n -> 0 if n > 0\nmove n -> n - 2 if n > 4\nclaim c: wins == (n > 0)";
        assertThat(check(file("busy", rules)).err()).isEmpty();
    }

    @Test
    void linkedFoldersAreFollowedAndEachIsCheckedOnce() throws IOException {
        Path games = Files.createDirectories(folder.resolve("games/real")).getParent();
        Files.createDirectory(folder.resolve("elsewhere"));
        file("games/real/a", TAKE);
        file("elsewhere/b", TAKE);
        Files.createSymbolicLink(games.resolve("alias"), games.resolve("real"));
        Files.createSymbolicLink(games.resolve("linked"), folder.resolve("elsewhere"));
        Files.createSymbolicLink(folder.resolve("elsewhere/back"), games);

        assertThat(check(games.toString(), "--json").json().findValuesAsText("file"))
                .containsExactly("games/linked/b.game", "games/real/a.game");
    }

    @Test
    void aBadPlaceForAReportIsFoundBeforeTheSearchAndCostsNoOtherReport() throws IOException {
        String game = file("take", TAKE);
        Path page = folder.resolve("r.html");

        var both = new ByteArrayOutputStream();
        Main.run(
                new String[] {"check", "--no-proof", game, "--junit", game + "/r.xml"},
                InputStream.nullInputStream(),
                both,
                both);
        assertThat(both.toString(StandardCharsets.UTF_8))
                .startsWith("umpire: cannot write " + game + "/r.xml: a file has the name of the folder\nTake");
        Run run = check(game, "--certificates", game, "--junit", folder.toString(), "--html", page.toString());
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err().lines()).hasSize(2);
        assertThat(page).content().contains("multiples of 3 lose");
    }

    @Test
    void longSamplesThatStartAlikeGetJunitNamesOfTheirOwn() throws IOException {
        String rules =
                "input a in lists(1..9, 100)\nstate x = 0\nmove x -> 1 if x < 1\nsample a = [1] * 100: First\nsample a = [1] * 99 + [2]: First\n";
        Path xml = folder.resolve("r.xml");
        check(file("twins", rules), "--junit", xml.toString());

        assertThat(Files.readAllLines(xml))
                .filteredOn(line -> line.startsWith("<testcase"))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"'WIN 3', 0", "' WIN   3', 0", "'WIN3', 1", "'WIN', 1"})
    void aSampleIsComparedByTokens(String answer, int exit) throws IOException {
        String rules = "input n in 1..9\nmove n -> 0 if n > 0\nanswer \"WIN 3 \"\nsample n = 1: \"" + answer + "\"\n";

        assertThat(check(file("spaces", rules)).exit()).isEqualTo(exit);
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name + ".game"), text).toString();
    }

    /** Runs without proofs, and takes the folder's name out of what is printed. */
    private Run check(String... args) {
        Run run = Run.umpire(
                Stream.concat(Stream.of("check", "--no-proof"), Stream.of(args)).toArray(String[]::new));
        return new Run(
                run.exit(), run.out().replace(folder + "/", ""), run.err().replace(folder + "/", ""));
    }
}
