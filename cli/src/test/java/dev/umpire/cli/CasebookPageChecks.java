package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.cli.files.OutputFile;
import dev.umpire.cli.html.HtmlPage;
import dev.umpire.cli.json.CheckJson;
import dev.umpire.cli.json.Json;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Writes {@code target/casebook.html}, opens it in a browser, and runs every command that a refutation prints. */
abstract class CasebookPageChecks {
    private static final Path PAGE = Path.of("target", "casebook.html");

    private static JsonNode checked;
    private static String page;

    @BeforeAll
    static void writePage() throws IOException {
        Map<GameFile, CheckOptions> files = new LinkedHashMap<>();
        List<GameReport> stated = new ArrayList<>();
        for (Path file : Casebook.files()) {
            // These options bind only the other readings in a matrix, for which search is enough here.
            files.put(GameFile.load(file), CheckOptions.DEFAULT.proofs(false));
            stated.add(Casebook.reports(file).get(0));
        }
        checked = json(stated);
        page = HtmlPage.of(files, stated, List.of()).replace(Casebook.FOLDER.toString(), "games");
        OutputFile.write(PAGE.toString(), page);
    }

    private static JsonNode json(List<GameReport> reports) throws IOException {
        var json = new StringWriter();
        Json.document(json, out -> CheckJson.fields(out, reports, List.of()));
        return new ObjectMapper().readTree(json.toString());
    }

    @Test
    void thePageHasEveryGameAndClaim() {
        List<String> sections = List.of(page.split("<section ", -1));
        assertThat(sections).hasSize(1 + checked.get("games").size());
        for (int i = 1; i < sections.size(); i++) {
            JsonNode game = checked.get("games").get(i - 1);
            assertThat(sections.get(i))
                    .contains(Path.of(game.get("file").asText()).getFileName() + "<");
            for (JsonNode claim : game.get("claims")) {
                assertThat(sections.get(i))
                        .contains(claim.get("verdict").asText() + "</p>\n<div>\n<p><code class=\"name\">"
                                + claim.get("name").asText() + "<");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "kayles, Grundy value for n in 0..125.",
        "coprime-nim, Grundy value for x in 1..400.",
        "cf-1425a, Score for n in 1..400.",
        "bachet, for n in 0..60 and k in 1..12.",
        "misere-nim, 7 mismatches in these 24 cases",
        "cf-1728d, no mismatch in these 24 cases"
    })
    void eachKindOfGameHasItsPicture(String game, String caption) {
        int start = page.indexOf(game + ".game</code>");
        assertThat(page.substring(start, page.indexOf("</section>", start))).contains(caption);
    }

    @Test
    void thePageAsksForNothing() {
        assertThat(page).doesNotContain("<script", "<link", "<img", "url(", "@import", " src=");
        assertThat(page).doesNotContainPattern("href=\"[^#]");
    }

    @Test
    void everyExplainLineRunsThroughAShellAndShowsThatPosition(@TempDir Path scratch) throws Exception {
        List<JsonNode> refuted = new ArrayList<>();
        for (Path file : Casebook.files()) {
            refuted.addAll(json(Casebook.reports(file)).findParents("explain"));
        }
        Path awkward =
                Files.copy(Path.of(Transcript.FOLDER, "awkward.game"), scratch.resolve("it's $HOME & `more` *.game"));
        List<String> lines = new ArrayList<>();
        refuted.addAll(Run.umpire("check", awkward.toString(), "--no-proof", "--json")
                .json()
                .findParents("explain"));
        refuted.forEach(claim -> lines.add(claim.get("explain").asText()));
        assertThat(lines).hasSizeGreaterThan(50);

        Map<List<String>, JsonNode> shown = new HashMap<>();
        List<List<String>> commands = throughAShell(lines, scratch);
        for (int i = 0; i < lines.size(); i++) {
            JsonNode explained = shown.computeIfAbsent(commands.get(i), CasebookPageChecks::explained);
            assertShows(explained, commands.get(i), refuted.get(i).path("play"));
        }
    }

    /** Among equally good moves search takes one that it has solved, so only a sum's line is always the same. */
    private static void assertShows(JsonNode explained, List<String> command, JsonNode reported) {
        if (explained.get("parts").size() == 1) {
            JsonNode position = explained.at("/parts/0/position");
            List<String> given = command.stream()
                    .filter(word -> position.has(word.replaceFirst("=.*", "")))
                    .map(word ->
                            word.contains("\"") ? word : word.replace('(', '[').replace(')', ']'))
                    .toList();
            assertThat(position.properties().stream().map(each -> each.getKey() + "=" + each.getValue()))
                    .as("%s", command)
                    .containsAll(given);
        } else if (!reported.isMissingNode()) {
            assertThat(explained.get("play")).as("%s", command).isEqualTo(reported);
        }
        if (!reported.isMissingNode()) {
            assertThat(explained.get("turn")).as("%s", command).isEqualTo(reported.at("/steps/0/player"));
        }
    }

    @Test
    void aFailedSamplesLineShowsTheAnswerThatTheRulesGive(@TempDir Path scratch) throws Exception {
        List<String> lines = Run.umpire("check", Transcript.FOLDER + "awkward.game", "--no-proof")
                .out()
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith("umpire explain"))
                .toList();
        JsonNode explained = explained(throughAShell(lines, scratch).get(0));
        assertThat(explained.get("answer").asText()).isEqualTo("=SUM(1)");
        assertThat(explained.at("/parts/0/position").toString()).isEqualTo("{\"s\":\"' $\",\"a\":[-1,2]}");
    }

    @Test
    @Tag("live")
    void aBrowserShowsItInLightAndDarkAndAtPhoneWidth(@TempDir Path scratch) throws Exception {
        Files.copy(PAGE, scratch.resolve("page.html"));
        Path probe = Files.copy(Path.of(Transcript.FOLDER, "probe.html"), scratch.resolve("probe.html"));
        List<String> args = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--user-data-dir=" + scratch.resolve("profile"),
                "--dump-dom",
                probe.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            args.add(0, "--no-sandbox");
        }
        Matcher found = Pattern.compile("<output>(.+)</output>").matcher(Programs.run(scratch, "chromium", args));
        assertThat(found.find()).isTrue();
        JsonNode views = new ObjectMapper().readTree(found.group(1));
        assertThat(views.findValuesAsText("isDark")).containsExactly("false", "true");
        for (JsonNode view : views) {
            assertThat(view.get("overflow").asInt())
                    .as("pixels beyond the window")
                    .isZero();
            assertThat(view.get("leastContrast").asDouble()).isGreaterThanOrEqualTo(4.5);
            assertThat(view.get("verdicts").asInt())
                    .isEqualTo(checked.findValues("asExpected").size());
            assertThat(view.get("hiddenMismatches").asInt())
                    .as("strips whose first mismatch is out of sight")
                    .isZero();
            assertThat(texts(view.get("matrixRow")))
                    .containsExactly("threshold_from_two", "refuted n=4", "refuted n=4", "holds", "refuted n=2");
            assertThat(texts(view.get("thresholdMismatches"))).containsExactly("1", "4", "6", "8", "10");
            assertThat(texts(view.get("wythoff"))).containsExactlyInAnyOrderElementsOf(wythoffPairsUpTo(60));
        }
    }

    private static Set<String> wythoffPairsUpTo(int most) {
        Set<String> pairs = new HashSet<>();
        double golden = (1 + Math.sqrt(5)) / 2;
        for (int k = 0; (int) (k * golden) + k <= most; k++) {
            int low = (int) (k * golden);
            pairs.add(low + " " + (low + k));
            pairs.add((low + k) + " " + low);
        }
        return pairs;
    }

    private static List<String> texts(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false)
                .map(JsonNode::asText)
                .toList();
    }

    private static JsonNode explained(List<String> command) {
        Run run =
                Run.umpire(Stream.concat(command.stream(), Stream.of("--json")).toArray(String[]::new));
        assertThat(run.exit()).as("%s: %s", command, run.err()).isZero();
        return run.json();
    }

    /** The arguments that a shell gives {@code umpire} for each line. */
    private static List<List<String>> throughAShell(List<String> lines, Path scratch) throws Exception {
        Path script = Files.writeString(
                scratch.resolve("lines.sh"), "umpire() { printf '%s\\t' \"$@\"; echo; }\n" + String.join("\n", lines));
        List<List<String>> commands = Programs.run(scratch, "sh", List.of(script.toString()))
                .lines()
                .map(line -> Pattern.compile("\t").splitAsStream(line).toList())
                .toList();
        assertThat(commands).hasSameSizeAs(lines);
        return commands;
    }
}
