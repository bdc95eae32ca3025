package dev.umpire.cli.command;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Progress;
import dev.umpire.cli.files.DataFolder;
import dev.umpire.cli.files.GameFiles;
import dev.umpire.cli.json.TestsJson;
import dev.umpire.cli.text.TestsText;
import dev.umpire.judge.Comparison;
import dev.umpire.judge.Judge;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.Ruling;
import dev.umpire.judge.TestSet;
import dev.umpire.judge.program.CannotJudge;
import dev.umpire.judge.program.Submission;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.GameFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code umpire tests}. */
@Command(
        name = "tests",
        description = "Write a set of tests, with a killer for each wrong program.",
        customSynopsis = "umpire tests [OPTIONS] FILE DIR [PROGRAM...]",
        footer = ProgramOptions.NO_SANDBOX)
public final class TestsCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A .game file with a layout.")
    private String file = "";

    @Parameters(index = "1", paramLabel = "DIR", description = "The data folder, which gets sample/ and secret/.")
    private String folder = "";

    @Parameters(
            index = "2..*",
            paramLabel = "PROGRAM",
            description = "Solutions, right or wrong, as for `umpire judge`.")
    private List<String> programs = new ArrayList<>();

    @Mixin
    private ProgramOptions options = new ProgramOptions();

    @Override
    public Status run(Console console) throws IOException {
        Judge.Options judging = options.forJudge(Comparison.TOKENS, 0);
        GameFile game = GameFiles.load(file);
        game.typed().warnings().forEach(console.err()::println);
        String title = game.typed().stated().title();
        try (Judge judge = Judge.of(game, judging)) {
            var data = new DataFolder(folder);
            List<Judgement> judged = new ArrayList<>();
            Status status = Status.AS_EXPECTED;
            for (String name : programs.stream().distinct().toList()) {
                Optional<Judgement> judgement = ProgramOptions.judge(
                        judge, () -> Submission.read(GameFiles.path(name), OptionalInt.empty(), title), console);
                judgement.ifPresent(judged::add);
                status = status.and(judgement.isPresent() ? Status.AS_EXPECTED : Status.BAD_INPUT);
            }
            TestSet set;
            try (Progress progress = console.progress("tests", 1)) {
                progress.note("choosing the tests, and running each program on them");
                set = data.write(judge.tests(judged));
            }
            if (options.wantsJson()) {
                TestsJson.write(folder, set, judged, console);
            } else {
                TestsText.print(title, folder, set, judged, console);
            }
            boolean letsOneThrough = judged.stream()
                    .anyMatch(each -> each.ruling() != Ruling.AC
                            && set.killing(each.submission().name()).isEmpty());
            return status.and(letsOneThrough ? Status.UNEXPECTED : Status.AS_EXPECTED);
        } catch (CannotJudge e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }
}
