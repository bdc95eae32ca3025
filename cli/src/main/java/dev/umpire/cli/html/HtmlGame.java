package dev.umpire.cli.html;

import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.Diagnostic;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.SampleResult;
import dev.umpire.verifier.compare.Readings;
import dev.umpire.verifier.narration.GridRows;
import dev.umpire.verifier.picture.Drawing;
import dev.umpire.verifier.picture.Pictures;
import dev.umpire.verifier.report.ExplainLine;
import dev.umpire.verifier.report.ResultText;
import dev.umpire.verifier.report.VerdictText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the page's templates show of one file. An empty text or list hides its part. */
final class HtmlGame {
    /** A comment, a text, or the word that starts a statement. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>#.*)|(?<text>\"[^\"\\n]*\"|'[^'\\n]*')|(?<keyword>^[a-z]+\\b)", Pattern.MULTILINE);

    private HtmlGame() {}

    static Map<String, Object> of(
            String id, GameFile file, CheckOptions options, List<GameReport> reports, Pictures pictures) {
        GameReport first = reports.get(0);
        Map<String, Object> game = new HashMap<>();
        game.put("id", id);
        game.put("title", first.title());
        game.put("file", first.file());
        game.put(
                "status",
                HtmlPage.status(reports.stream().map(GameReport::status).reduce(Status.AS_EXPECTED, Status::and)));
        game.put("counts", HtmlPage.counts(reports));
        game.put("source", source(file.typed().stated().source().text()));
        game.put("chart", pictures.chart().map(HtmlPictures::chart).stream().toList());
        game.put(
                "reports",
                IntStream.range(0, reports.size())
                        .mapToObj(i -> report(
                                reports.get(i),
                                i == 0 ? pictures : Pictures.NONE,
                                file.typed().reading(first.reading()).players()))
                        .toList());
        boolean comparable = StopSignal.current().reason().isEmpty()
                && file.typed().readings().size() > 1
                && reports.stream().noneMatch(report -> report.status() == Status.BAD_INPUT);
        game.put(
                "matrix",
                comparable
                        ? List.of(HtmlMatrix.of(Readings.compare(file, options.showsPlay(false), reports)))
                        : List.of());
        return game;
    }

    private static List<Map<String, Object>> source(String text) {
        List<Map<String, Object>> pieces = new ArrayList<>();
        Matcher token = TOKEN.matcher(text);
        int after = 0;
        while (token.find()) {
            String kind = token.group("comment") != null ? "comment" : token.group("text") != null ? "text" : "keyword";
            pieces.add(Map.of("before", text.substring(after, token.start()), "kind", kind, "token", token.group()));
            after = token.end();
        }
        pieces.add(Map.of("before", text.substring(after).stripTrailing(), "kind", "", "token", ""));
        return pieces;
    }

    private static Map<String, Object> report(GameReport report, Pictures pictures, List<String> players) {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (SampleResult sample : report.samples()) {
            if (!sample.passed()) {
                entries.add(sample(report, sample));
            }
        }
        report.claims().forEach(claim -> entries.add(claim(report, claim, pictures, players)));
        return Map.of(
                "reading", report.isStated() ? "" : report.reading(),
                "about", report.words(),
                "samples", HtmlPage.samples(List.of(report)),
                "inDoubt", report.samples().stream().anyMatch(SampleResult::failed),
                "diagnostics",
                        report.diagnostics().stream().map(Diagnostic::toString).toList(),
                "entries", entries);
    }

    private static Map<String, Object> sample(GameReport report, SampleResult sample) {
        return Map.of(
                "verdict",
                sample.failed() ? "failed" : "undecided",
                "name",
                sample.name(),
                "claim",
                "",
                "expectation",
                "",
                "surprise",
                report.statusOf(sample) == Status.UNEXPECTED,
                "lines",
                List.of(prose(ResultText.trouble(sample))),
                "play",
                String.join("\n", sample.play().map(VerdictText::play).orElse(List.of())),
                "explain",
                ExplainLine.of(report, sample).orElse(""),
                "strip",
                List.of());
    }

    private static Map<String, Object> claim(
            GameReport report, ClaimResult claim, Pictures pictures, List<String> players) {
        Verdict verdict = claim.verdict();
        List<Drawing> drawings = pictures.drawings().getOrDefault(claim.name(), List.of());
        // A grid's rows need a fixed font, and the drawing shows them anyway.
        List<String> rows = verdict instanceof Verdict.Refuted refuted
                ? GridRows.of(refuted.counterexample().values())
                : List.of();
        Optional<Play> line = verdict instanceof Verdict.Refuted refuted
                ? refuted.counterexample().play()
                : verdict instanceof Verdict.Undecided undecided ? undecided.play() : Optional.empty();
        List<String> play = line.map(VerdictText::play).orElse(List.of());
        boolean surprise = claim.status() == Status.UNEXPECTED;
        Map<String, Object> entry = new HashMap<>(Map.of(
                "verdict", verdict.word(),
                "name", claim.name(),
                "claim", claim.words(),
                "expectation",
                        claim.expected()
                                .map(expected -> claim.asExpected() ? "as expected" : "expected " + expected)
                                .orElse(surprise ? "not as expected" : ""),
                "surprise", surprise,
                "lines",
                        VerdictText.details(verdict).stream()
                                .filter(each -> !play.contains(each) && !rows.contains(each))
                                .map(HtmlGame::prose)
                                .toList(),
                "play", String.join("\n", play),
                "explain", ExplainLine.of(report, claim).orElse(""),
                "strip",
                        Optional.ofNullable(pictures.strips().get(claim.name())).flatMap(HtmlPictures::strip).stream()
                                .toList()));
        entry.put("hasDrawings", !drawings.isEmpty());
        entry.put(
                "drawings",
                drawings.stream()
                        .map(drawing -> HtmlDrawings.of(drawing, players))
                        .toList());
        return entry;
    }

    /** A line of a report, in which what stands between backquotes is code. */
    private static Map<String, Object> prose(String line) {
        String[] cut = line.split("`", -1);
        List<String> pieces = cut.length % 2 == 1 ? List.of(cut) : List.of(line);
        return Map.of(
                "pieces",
                IntStream.range(0, pieces.size())
                        .mapToObj(i -> Map.of("isCode", i % 2 == 1, "piece", pieces.get(i)))
                        .toList());
    }
}
