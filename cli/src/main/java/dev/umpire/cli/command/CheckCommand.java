package dev.umpire.cli.command;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.files.Certificates;
import dev.umpire.cli.files.GameFiles;
import dev.umpire.cli.files.ReportFiles;
import dev.umpire.cli.html.HtmlPage;
import dev.umpire.cli.json.CheckJson;
import dev.umpire.cli.json.Json;
import dev.umpire.cli.text.CheckText;
import dev.umpire.cli.text.VerdictCount;
import dev.umpire.cli.xml.JunitXml;
import dev.umpire.rules.Activity;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.Checks;
import dev.umpire.verifier.check.GameReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code umpire check}. */
@Command(name = "check", description = "Check the samples and claims of .game files, and of folders of them.")
public final class CheckCommand extends SearchCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A .game file, or a folder to look through.")
    private List<String> paths = new ArrayList<>();

    @Option(names = "--reading", paramLabel = "NAME", description = "Check this reading of the rules, or all.")
    private String reading = Rules.STATED;

    @Option(names = "--upto", paramLabel = "CAPS", description = Help.UPTO)
    private List<String> upto = new ArrayList<>();

    @Option(
            names = "--effort",
            paramLabel = "N",
            converter = Count.class,
            description = "Steps for each claim without caps. The default, 5e8, takes about 2 s.")
    private long effort = CheckOptions.DEFAULT.effort();

    @Option(
            names = "--samples",
            paramLabel = "DIR",
            description = "Also take each NAME.in under this folder, with NAME.ans or NAME.out, as a sample.")
    private @Nullable String samples;

    @Option(names = "--no-proof", description = "Search only.")
    private boolean noProof;

    @Option(names = "--plain", description = "Search with every shortcut off.")
    private boolean plain;

    @Option(
            names = "--certificates",
            paramLabel = "DIR",
            description = "Also write each proof by Z3 or automata to this folder.")
    private @Nullable String certificates;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write the results as one page, with pictures.")
    private @Nullable String html;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    private @Nullable String junit;

    @Option(names = "--json", description = Help.JSON)
    private boolean json;

    @Override
    Status search(Console console) throws IOException {
        CheckOptions options = CheckOptions.DEFAULT
                .reading(reading)
                .upto(String.join(", ", upto))
                .effort(effort)
                .proofs(!noProof)
                .shortcuts(!plain);
        spareGames("--html", html);
        spareGames("--junit", junit);
        var plan = new CheckPlan(
                paths, options, samples == null ? List.of() : GameFiles.tests(samples, console.err()::println));
        plan.errors().forEach(console.err()::println);
        List<GameReport> reports = new ArrayList<>();
        var files = new ReportFiles(console.err());
        files.addFolder(certificates, folder -> Certificates.write(folder, reports));
        files.addFile(junit, () -> JunitXml.of(reports, plan.errors()));
        files.addFile(
                html,
                () -> Activity.during(
                        () -> "drawing the page", () -> HtmlPage.of(plan.files(), reports, plan.errors())));

        check(plan, reports, console);
        console.out().flush();
        return VerdictCount.status(reports, plan.errors()).and(files.write());
    }

    /** Prints each verdict as soon as it and those before it are known, and adds each finished report to the list. */
    private void check(CheckPlan plan, List<GameReport> reports, Console console) throws IOException {
        List<CheckText> texts = plan.checks().stream()
                .map(check -> new CheckText(check.claimNames(), console))
                .toList();
        Consumer<GameReport> print = known -> {
            if (!json) {
                texts.get(reports.size()).printNews(known, !reports.isEmpty());
            }
        };
        Checks.run(plan.checks(), print, print.andThen(report -> {
            report.diagnostics().forEach(console.err()::println);
            reports.add(report);
        }));
        if (json) {
            Json.document(console.out(), out -> CheckJson.fields(out, reports, plan.errors()));
        } else if (reports.size() > 1) {
            console.out().println();
            console.out().println(CheckText.summary(reports, plan.errors()));
        }
    }

    /** In {@code --html *.game}, the first game is taken for the name of the report. */
    private void spareGames(String option, @Nullable String report) {
        if (report != null && (GameFiles.isNamedLikeAGame(report) || paths.contains(report))) {
            throw new BadInputException(
                    option + " takes the file to write, and " + report + " is a game's name; give another, as in "
                            + option + (option.equals("--html") ? " report.html" : " report.xml"));
        }
    }
}
