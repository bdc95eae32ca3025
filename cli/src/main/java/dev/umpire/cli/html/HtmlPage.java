package dev.umpire.cli.html;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.cli.text.VerdictCount;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.play.Words;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.SampleResult;
import dev.umpire.verifier.picture.Pictures;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** A check's reports as one page that needs nothing else: no script, font or picture from anywhere. */
public final class HtmlPage {

    private HtmlPage() {}

    /** Also checks the other readings of files that have some, and solves what the pictures need. */
    public static String of(Map<GameFile, CheckOptions> checked, List<GameReport> reports, List<Diagnostic> errors) {
        List<GameFile> files = List.copyOf(checked.keySet());
        Function<GameFile, CheckOptions> options = file -> Objects.requireNonNull(checked.get(file));
        // The threads of a parallel stream do not inherit the signal.
        StopSignal signal = StopSignal.current();
        List<Pictures> pictures = files.parallelStream()
                .map(file -> signal.govern(() -> Pictures.of(
                        file, options.apply(file), reportsOn(file, reports).get(0))))
                .toList();
        List<Map<String, Object>> games = new ArrayList<>();
        for (GameFile file : files) {
            games.add(HtmlGame.of(
                    "game-" + (games.size() + 1),
                    file,
                    options.apply(file),
                    reportsOn(file, reports),
                    pictures.get(games.size())));
        }

        Map<String, Object> page = new HashMap<>();
        page.put("heading", games.size() == 1 ? reports.get(0).title() : Words.count(games.size(), "game"));
        page.put("status", status(VerdictCount.status(reports, errors)));
        page.put("totals", counts(reports));
        page.put("samples", samples(reports));
        page.put("errors", errors.stream().map(Diagnostic::toString).toList());
        page.put("several", games.size() > 1);
        page.put("games", games);
        var html = new StringWriter();
        new Templates().compile("page.html").execute(html, page);
        return html.toString();
    }

    private static List<GameReport> reportsOn(GameFile file, List<GameReport> reports) {
        String name = file.typed().stated().source().name();
        return reports.stream().filter(report -> report.file().equals(name)).toList();
    }

    /** How many claims have each verdict. */
    static List<Map<String, Object>> counts(List<GameReport> reports) {
        return VerdictCount.of(reports).stream()
                .map(tally -> Map.<String, Object>of(
                        "verdict",
                        tally.verdict(),
                        "word",
                        tally.word(),
                        "count",
                        tally.count(),
                        "any",
                        tally.count() > 0))
                .toList();
    }

    /** Such as "2 of 3 samples pass"; empty if there are none. */
    static String samples(List<GameReport> reports) {
        List<SampleResult> all =
                reports.stream().flatMap(report -> report.samples().stream()).toList();
        long passed = all.stream().filter(SampleResult::passed).count();
        return all.isEmpty()
                ? ""
                : passed + " of " + Words.count(all.size(), "sample") + (passed == 1 ? " passes" : " pass");
    }

    static Map<String, Object> status(Status status) {
        return switch (status) {
            case AS_EXPECTED -> Map.of("tone", "good", "words", "as expected");
            case UNDECIDED -> Map.of("tone", "open", "words", "undecided");
            case UNEXPECTED -> Map.of("tone", "bad", "words", "not as expected");
            case BAD_INPUT, FAULT -> Map.of("tone", "bad", "words", "errors");
        };
    }

    /** The templates, which escape every value. Their attributes are all quoted, so five characters are enough. */
    private static final class Templates extends DefaultMustacheFactory {
        Templates() {
            super("dev/umpire/cli/page");
        }

        @Override
        public void encode(String value, Writer writer) {
            try {
                writer.write(value.replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                        .replace("\"", "&quot;")
                        .replace("'", "&#39;")
                        .replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
