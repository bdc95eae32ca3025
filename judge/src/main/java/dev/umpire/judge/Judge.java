package dev.umpire.judge;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.judge.cases.CasePlan;
import dev.umpire.judge.cases.ContestProblem;
import dev.umpire.judge.cases.Stage;
import dev.umpire.judge.cases.TestCase;
import dev.umpire.judge.program.Build;
import dev.umpire.judge.program.CannotJudge;
import dev.umpire.judge.program.Submission;
import dev.umpire.judge.program.Workspace;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.verifier.check.GameFile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Judges programs against one file's stated rules. The cases are made as they are needed, and shared by the programs.
 * Programs run with the user's rights.
 */
public final class Judge implements AutoCloseable {
    /**
     * How to judge.
     *
     * @param timeLimit for one run
     * @param against the claims to trust at the true limits; none for those that are proved
     * @param leastCases how many cases to try at the least, if there are so many
     */
    public record Options(Duration timeLimit, Comparison comparison, List<String> against, int leastCases, long seed) {}

    private final Options options;
    private final ContestProblem problem;
    private final CasePlan plan;

    private Judge(GameFile file, Options options) {
        this.options = options;
        problem = new ContestProblem(file, options.against());
        plan = new CasePlan(problem, !options.against().isEmpty(), options.seed());
    }

    /**
     * A judge for a file.
     *
     * @throws InvalidGame if it has no layout, its rules contradict its samples, or a claim that the options name is no oracle
     */
    public static Judge of(GameFile file, Options options) {
        return reportingErrors(() -> new Judge(file, options));
    }

    /**
     * Compiles a program and runs it until it fails or the cases are spent. If the whole run is stopped first, it is undecided.
     *
     * @param onStage told of each stage as it starts
     * @throws CannotJudge if it cannot be compiled or run for no fault of its own, or there is no case to run
     * @throws InvalidGame if the rules fail on an input
     */
    public Judgement judge(Submission submission, Consumer<Stage> onStage) {
        try (Workspace workspace = Workspace.open()) {
            Build build = Build.of(submission, workspace);
            if (build instanceof Build.Refused refused) {
                return new Judgement(
                        submission,
                        Ruling.CE,
                        Judgement.Evidence.NONE,
                        Optional.empty(),
                        refused.messages(),
                        List.of());
            }
            var contestant = new Contestant(workspace, (Build.Ready) build, problem, options);
            return reportingErrors(
                    () -> new Hearing(problem, plan, contestant, options.leastCases()).judge(submission, onStage));
        } catch (LimitReached stop) {
            if (!stop.isStop()) {
                throw stop;
            }
            List<String> notes = List.of("It was not run: " + stop.getMessage() + ".");
            return new Judgement(submission, Ruling.UNDECIDED, Judgement.Evidence.NONE, Optional.empty(), "", notes);
        }
    }

    /** A set of tests for the problem, with one that fails each of these programs that has failed. */
    public TestSet tests(List<Judgement> judged) {
        return reportingErrors(() -> new TestSelection(problem, plan, this::run).select(judged));
    }

    /** Runs a program that compiles once on each file of cases. */
    private List<Trial> run(Submission submission, List<List<TestCase>> files) {
        try (Workspace workspace = Workspace.open()) {
            if (!(Build.of(submission, workspace) instanceof Build.Ready build)) {
                throw new CannotJudge(submission.name() + " no longer compiles");
            }
            var contestant = new Contestant(workspace, build, problem, options);
            return files.stream().map(contestant::run).toList();
        }
    }

    /** Ends any proof that is still under way. */
    @Override
    public void close() {
        problem.close();
    }

    private static <T> T reportingErrors(Supplier<T> work) {
        try {
            return DeepStack.call(work);
        } catch (EvaluationError error) {
            throw new InvalidGame(error.diagnostic(""));
        }
    }
}
