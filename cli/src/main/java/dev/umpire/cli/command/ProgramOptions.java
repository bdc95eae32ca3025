package dev.umpire.cli.command;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Progress;
import dev.umpire.judge.Comparison;
import dev.umpire.judge.Judge;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.cases.Stage;
import dev.umpire.judge.program.CannotJudge;
import dev.umpire.judge.program.Submission;
import dev.umpire.rules.InvalidGame;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The options that {@code judge} and {@code tests} share, and their way of taking programs through a judge. */
final class ProgramOptions {
    static final String NO_SANDBOX =
            "%nPrograms run with your rights and are not sandboxed: they can read, change and%n"
                    + "send whatever you can. Judge only code that you would run yourself.%n`umpire check` never runs any program.";

    private static final BigDecimal SHORTEST_LIMIT = new BigDecimal("0.01");
    private static final BigDecimal LONGEST_LIMIT = new BigDecimal("3600");

    @Option(
            names = "--against",
            paramLabel = "CLAIM",
            split = ",",
            description = "Take the answers at the true limits from this claim, even if it only holds.")
    private List<String> against = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "Draw other random inputs (default: 0).")
    private long seed;

    @Option(names = "--time-limit", paramLabel = "S", description = "Seconds for one run (default: 5).")
    private String timeLimit = "5";

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    boolean wantsJson() {
        return json;
    }

    Judge.Options forJudge(Comparison comparison, int leastCases) {
        BigDecimal seconds = timeLimit.matches("\\d*\\.?\\d+") ? new BigDecimal(timeLimit) : BigDecimal.ZERO;
        if (seconds.compareTo(SHORTEST_LIMIT) < 0 || seconds.compareTo(LONGEST_LIMIT) > 0) {
            throw new BadInputException("--time-limit takes seconds from " + SHORTEST_LIMIT + " to " + LONGEST_LIMIT
                    + ", such as 2 or 0.5, not '" + timeLimit + "'");
        }
        return new Judge.Options(
                Duration.ofMillis(seconds.movePointRight(3).longValue()), comparison, against, leastCases, seed);
    }

    /** Empty for a program that cannot be judged, after saying why. That does not stop the others. */
    static Optional<Judgement> judge(Judge judge, Supplier<Submission> program, Console console) {
        try {
            Submission submission;
            try {
                submission = program.get();
            } catch (InvalidGame unreadable) {
                unreadable.diagnostics().forEach(console.err()::println);
                return Optional.empty();
            }
            try (Progress progress = console.progress("judge", Stage.values().length + 1L)) {
                progress.note("compiling");
                return Optional.of(judge.judge(submission, stage -> {
                    progress.advance(1);
                    progress.note(stage.name().toLowerCase(Locale.ROOT));
                }));
            }
        } catch (CannotJudge e) {
            console.err().println("umpire: " + e.getMessage());
            return Optional.empty();
        }
    }
}
