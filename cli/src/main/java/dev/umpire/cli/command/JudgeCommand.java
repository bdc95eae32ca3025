package dev.umpire.cli.command;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.files.GameFiles;
import dev.umpire.cli.files.SavedFailures;
import dev.umpire.cli.json.JudgeJson;
import dev.umpire.cli.text.JudgeText;
import dev.umpire.cli.text.JudgedProgram;
import dev.umpire.judge.Comparison;
import dev.umpire.judge.Judge;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.program.Submission;
import dev.umpire.rules.play.Words;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.report.ExplainLine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code umpire judge}. */
@Command(
        name = "judge",
        description = "Run solutions, or an editorial's code, against the rules.",
        customSynopsis = {
            "umpire judge [OPTIONS] FILE PROGRAM...",
            "   or: umpire judge [OPTIONS] FILE -- COMMAND [ARGUMENT...]"
        },
        footer = ProgramOptions.NO_SANDBOX)
public final class JudgeCommand implements Subcommand {
    /** The cases stay in memory. */
    private static final long MOST_CASES = 1_000_000;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "FILE", description = "A .game file with a layout.")
    private String file = "";

    @Parameters(
            index = "1..*",
            paramLabel = "PROGRAM",
            description = "A .cpp, .c, .py or .java source, a Markdown editorial, or an executable.")
    private List<String> words = new ArrayList<>();

    @Mixin
    private ProgramOptions options = new ProgramOptions();

    @Option(
            names = "--block",
            paramLabel = "N",
            converter = Count.class,
            description = "Run an editorial's Nth fenced block, counted from 1.")
    private @Nullable Long block;

    @Option(names = "--exact", description = "Compare output byte for byte.")
    private boolean exact;

    @Option(names = "--save", paramLabel = "DIR", description = "Write each failure there as NAME.in and NAME.ans.")
    private @Nullable String save;

    @Option(
            names = "--cases",
            paramLabel = "N",
            converter = Count.class,
            description = "Try at least N cases, where there are so many.")
    private long cases;

    @Override
    public boolean reportsWhenStopped() {
        return true;
    }

    @Override
    public Status run(Console console) throws IOException {
        List<Function<String, Submission>> programs = programs();
        if (cases > MOST_CASES) {
            throw new BadInputException("--cases takes at most " + Words.grouped(MOST_CASES)
                    + "; for more, judge again with another --seed");
        }
        Judge.Options judging = options.forJudge(exact ? Comparison.EXACT : Comparison.TOKENS, (int) cases);
        Optional<SavedFailures> saving = Optional.ofNullable(save).map(SavedFailures::new);
        GameFile game = GameFiles.load(file);
        game.typed().warnings().forEach(console.err()::println);
        String title = game.typed().stated().title();
        var text = new JudgeText(file, title, console);
        List<JudgedProgram> rows = new ArrayList<>();
        Status status = Status.AS_EXPECTED;
        Judge judge = Judge.of(game, judging);
        try (judge) {
            for (Function<String, Submission> program : programs) {
                Optional<Judgement> judgement = ProgramOptions.judge(judge, () -> program.apply(title), console);
                status = status.and(judgement.map(Judgement::status).orElse(Status.BAD_INPUT));
                if (judgement.isPresent()) {
                    List<String> saved = List.of();
                    try {
                        saved = saving.map(folder -> folder.save(judgement.get()))
                                .orElse(saved);
                    } catch (BadInputException e) {
                        console.err().println("umpire: " + e.getMessage());
                        status = status.and(Status.BAD_INPUT);
                    }
                    rows.add(new JudgedProgram(judgement.get(), saved));
                    if (!options.wantsJson()) {
                        text.print(rows.get(rows.size() - 1));
                    }
                }
            }
        } finally {
            if (options.wantsJson()) {
                JudgeJson.write(file, rows, console);
            }
        }
        return status;
    }

    /** The files, and then the command. Each is read when its turn comes, given the game's title. */
    private List<Function<String, Submission>> programs() {
        // The parser drops the -- and lists the words on both sides of it together.
        List<String> typed = spec.commandLine().getParseResult().originalArgs();
        int commandLength = typed.contains("--") ? typed.size() - typed.indexOf("--") - 1 : 0;
        if (words.isEmpty() || commandLength > words.size()) {
            throw new BadInputException("name the .game file and then a program, or -- and a command");
        }
        List<String> files = words.subList(0, words.size() - commandLength);
        List<String> command = words.subList(files.size(), words.size());
        if (block != null && files.stream().map(GameFiles::path).noneMatch(Submission::isEditorial)) {
            throw new BadInputException("--block picks a block of a Markdown editorial, and none was given");
        }
        OptionalInt number =
                block == null ? OptionalInt.empty() : OptionalInt.of((int) Math.min(block, Integer.MAX_VALUE));
        List<Function<String, Submission>> programs = new ArrayList<>();
        files.forEach(name -> programs.add(title -> Submission.read(GameFiles.path(name), number, title)));
        if (!command.isEmpty()) {
            String name = command.stream().map(ExplainLine::quoted).collect(Collectors.joining(" "));
            programs.add(title -> Submission.command(name, command));
        }
        return programs;
    }
}
