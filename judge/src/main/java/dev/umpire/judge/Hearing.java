package dev.umpire.judge;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.judge.cases.CasePlan;
import dev.umpire.judge.cases.ContestProblem;
import dev.umpire.judge.cases.Round;
import dev.umpire.judge.cases.Stage;
import dev.umpire.judge.cases.TestCase;
import dev.umpire.judge.program.CannotJudge;
import dev.umpire.judge.program.Submission;
import dev.umpire.rules.play.Words;
import dev.umpire.verifier.oracle.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The judging of one program: the order of the rounds, and what is made of a failure. */
final class Hearing {
    private static final long STEPS_TO_CONFIRM = 50_000_000;

    private static final int RUNS_FOR_PUT_OFF = 40;

    private final ContestProblem problem;
    private final CasePlan plan;
    private final Contestant contestant;
    private final Examination exam;
    private final int leastCases;
    private Optional<Isolation.Blame> found = Optional.empty();
    private boolean isExhaustive;

    Hearing(ContestProblem problem, CasePlan plan, Contestant contestant, int leastCases) {
        this.problem = problem;
        this.plan = plan;
        this.contestant = contestant;
        this.leastCases = leastCases;
        exam = new Examination(contestant, problem, leastCases);
    }

    /** If the whole run is stopped, the judgement holds what is known by then. */
    Judgement judge(Submission submission, Consumer<Stage> onStage) {
        Ruling unfailing = Ruling.AC;
        try {
            examine(onStage);
            found = found.map(blame -> cutDown(blame, submission));
        } catch (LimitReached stop) {
            if (!stop.isStop()) {
                throw stop;
            }
            unfailing = Ruling.UNDECIDED;
            exam.note("Judging was cut short: " + stop.getMessage() + ".");
        }
        if (found.isEmpty() && unfailing == Ruling.AC && exam.cases() == 0) {
            throw new CannotJudge("no case could be run: "
                    + problem.rules().source().name() + " has no sample, and no input that search can solve");
        }
        Optional<Failure> failure =
                found.map(blame -> contestant.failure(blame.trial(), blame.scope(), isSmallest(blame)));
        List<String> notes = new ArrayList<>(failure.isEmpty() && !isExhaustive ? plan.notes() : List.of());
        notes.addAll(exam.notes());
        return new Judgement(
                submission,
                failure.map(Failure::ruling).orElse(unfailing),
                exam.evidence(isExhaustive),
                failure,
                "",
                List.copyOf(notes));
    }

    private void examine(Consumer<Stage> onStage) {
        onStage.accept(Stage.SAMPLES);
        then(() -> exam.sit(plan.samples()));
        onStage.accept(Stage.ORDERED);
        then(() -> exam.sit(plan.ordered()));
        then(() -> exam.sitTogether(plan.fullFile()));
        // Every query alone is not every case: a case may hold a great many.
        isExhaustive = found.isEmpty()
                && plan.inOrder().isComplete()
                && problem.rules().queries().isEmpty()
                && plan.inOrder().made().stream().allMatch(contestant::hasPassed);
        if (found.isEmpty() && !isExhaustive) {
            onStage.accept(Stage.RANDOM);
            // Most wrong programs have failed by now, so the proofs are likely to be needed.
            problem.key().startProofs();
            then(() -> exam.sit(plan.random()));
            then(() -> exam.sit(plan.swept()));
            onStage.accept(Stage.LIMITS);
            then(() -> exam.sit(plan.claimed()));
            then(() -> exam.sit(plan.largest()));
            then(this::runUnanswered);
            then(this::makeUpTheNumber);
        }
    }

    private void then(Supplier<Optional<Isolation.Blame>> round) {
        found = found.or(round);
    }

    /**
     * With no claim, nothing says that the problem can be solved at its limits, and the program may be a brute force that is
     * being checked on small inputs. A failure there is then only a warning.
     */
    private Optional<Isolation.Blame> runUnanswered() {
        for (TestCase large : plan.unanswered()) {
            if (plan.hasClaim()) {
                Optional<Isolation.Blame> blame = exam.sitTogether(List.of(large));
                if (blame.isPresent()) {
                    return blame;
                }
                continue;
            }
            Trial trial = contestant.run(List.of(large));
            if (!trial.passed()) {
                exam.note("Warning: at the true limits, where no answer is known, it failed: "
                        + contestant.reason(trial) + ".");
                break;
            }
            exam.credit(large);
        }
        return Optional.empty();
    }

    private Optional<Isolation.Blame> makeUpTheNumber() {
        for (int pass = 1, before = -1; exam.cases() < leastCases; pass++) {
            if (pass > 2 && exam.cases() == before) {
                exam.note("Only " + Words.count(exam.cases(), "case") + " could be found and answered, of the "
                        + Words.grouped(leastCases) + " asked for.");
                break;
            }
            before = exam.cases();
            for (Round round : plan.further(leastCases, leastCases - before, pass)) {
                Optional<Isolation.Blame> blame = exam.cases() < leastCases
                        ? exam.sit(round, any -> exam.cases() < leastCases)
                        : Optional.empty();
                if (blame.isPresent()) {
                    return blame;
                }
            }
        }
        return Optional.empty();
    }

    /** What only just times out would pass on another machine, and every try costs a time limit, so a slow case is left as it is. */
    private Isolation.Blame cutDown(Isolation.Blame blame, Submission submission) {
        if (submission instanceof Submission.Code code
                && code.isOnlyDefinitions()
                && exam.cases() == 0
                && blame.trial().execution().output().isEmpty()) {
            throw code.noProgram("it only defines things, and prints nothing");
        }
        if (blame.trial().ruling() == Ruling.TLE) {
            return blame;
        }
        Isolation.Blame best = blame;
        if (blame.trial().lastCase().stage() == Stage.SAMPLES) {
            best = smallerThanSample(blame);
        }
        TestCase culprit = best.trial().lastCase();
        if (best.isAlone()
                && culprit.stage() == Stage.ORDERED
                && problem.rules().queries().isEmpty()) {
            List<TestCase> putOff = before(culprit).stream()
                    .filter(each -> !contestant.hasPassed(each))
                    .limit((long) RUNS_FOR_PUT_OFF * problem.batching().usual())
                    .toList();
            return exam.sit(Round.of("inputs that were put off", putOff))
                    .filter(Isolation.Blame::isAlone)
                    .orElse(best);
        }
        if (best.isAlone()) {
            best = new Isolation.Blame(new Shrinker(problem, contestant, best.trial()).shrink(), best.scope());
        }
        if (culprit.stage() == Stage.LIMITS && best.trial().ruling() == Ruling.WA) {
            confirm(best.trial());
        }
        return best;
    }

    /** A sample is seldom the smallest input that a program gets wrong. */
    private Isolation.Blame smallerThanSample(Isolation.Blame sample) {
        TestCase failing = sample.trial().lastCase();
        long size = sample.isAlone() ? size(failing) : Long.MAX_VALUE;
        if (sample.isAlone()) {
            exam.note("It fails the sample " + problem.describe(failing, 0) + ".");
        }
        return exam.sit(plan.ordered(), each -> size(each) <= size)
                .filter(other -> other.isAlone() || !sample.isAlone())
                .orElse(sample);
    }

    private long size(TestCase each) {
        return problem.limits().size(problem.draft(each, 0));
    }

    private List<TestCase> before(TestCase ordered) {
        return plan.inOrder().made().stream()
                .takeWhile(each -> !each.text().equals(ordered.text()))
                .toList();
    }

    private boolean isSmallest(Isolation.Blame blame) {
        TestCase culprit = blame.trial().lastCase();
        List<TestCase> before = before(culprit);
        return blame.isAlone()
                && problem.rules().queries().isEmpty()
                && before.size() < plan.inOrder().made().size()
                && before.stream().allMatch(contestant::hasPassed);
    }

    /** Where a program and a claim disagree on an input that search can solve, search decides. */
    private void confirm(Trial disputed) {
        int query = disputed.firstWrong() == disputed.cases().size() - 1 ? disputed.wrongQuery() : 0;
        Answer claimed = disputed.lastCase().answers().get(query);
        Optional<Answer> searched = problem.attempt(
                STEPS_TO_CONFIRM,
                () -> Optional.of(problem.key()
                        .bySearch(problem.draft(disputed.lastCase(), query).bindings())));
        if (searched.isPresent() && !Set.copyOf(searched.get().outputs()).equals(Set.copyOf(claimed.outputs()))) {
            throw new CannotJudge("cannot judge against the " + claimed.oracle() + ": at "
                    + problem.describe(disputed.lastCase(), query) + " it gives "
                    + String.join(" or ", claimed.outputs()) + ", but search gives "
                    + String.join(" or ", searched.get().outputs()));
        }
    }
}
