package dev.umpire.judge;

import dev.umpire.judge.cases.Batching;
import dev.umpire.judge.cases.CasePlan;
import dev.umpire.judge.cases.ContestProblem;
import dev.umpire.judge.cases.Round;
import dev.umpire.judge.cases.TestCase;
import dev.umpire.judge.input.InputSizes;
import dev.umpire.judge.program.CannotJudge;
import dev.umpire.judge.program.Submission;
import dev.umpire.verifier.oracle.Answer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Chooses a small set of tests from the cases that a judge would try. The choice depends on the file and the seed alone. */
final class TestSelection {
    /** How many files a kind of case gets, where cases can be batched and where they cannot. */
    private static final int BATCHED_FILES = 3;

    private static final int SMALLEST_FILES = 20;
    private static final int OTHER_FILES = 8;

    private final ContestProblem problem;
    private final CasePlan plan;
    private final BiFunction<Submission, List<List<TestCase>>, List<Trial>> runner;
    private final Map<String, List<TestCase>> files = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final List<String> notes = new ArrayList<>();
    private int secrets;

    /** The runner runs a program on each of some files. */
    TestSelection(
            ContestProblem problem, CasePlan plan, BiFunction<Submission, List<List<TestCase>>, List<Trial>> runner) {
        this.problem = problem;
        this.plan = plan;
        this.runner = runner;
    }

    TestSet select(List<Judgement> judged) {
        pack(plan.samples().all(), Integer.MAX_VALUE, true)
                .forEach(file -> files.put("sample/" + (files.size() + 1), file));
        boolean isBatched = problem.batching().most() > 1;
        problem.key().startProofs();
        List<TestCase> ordered = plan.ordered().all();
        pack(ordered, isBatched ? BATCHED_FILES : SMALLEST_FILES, true).forEach(file -> add("small", file));
        if (!plan.inOrder().isComplete()
                || !plan.inOrder().made().stream().allMatch(each -> taken.contains(each.text()))) {
            pack(mixed(plan.random()), isBatched ? BATCHED_FILES : OTHER_FILES, false)
                    .forEach(file -> add("random", file));
            pack(mixed(plan.claimed()), isBatched ? BATCHED_FILES : OTHER_FILES, false)
                    .forEach(file -> add("spread", file));
            pack(plan.largest().all(), Integer.MAX_VALUE, false).forEach(file -> add("large", file));
            notes.addAll(plan.notes());
        }
        add("many", plan.fullFile());
        judged.forEach(judgement ->
                judgement.failure().ifPresent(failure -> addKiller(judgement.submission(), failure, judged)));
        if (files.isEmpty()) {
            throw new CannotJudge("no test could be made: "
                    + problem.rules().source().name() + " has no sample, and no input that search can solve");
        }
        List<TestCase> all = files.values().stream().flatMap(List::stream).toList();
        return new TestSet(
                tests(judged),
                all.stream().map(TestCase::sizes).reduce(problem.ceiling(), InputSizes::max),
                all.stream()
                        .flatMap(each -> each.answers().stream())
                        .anyMatch(answer -> Set.copyOf(answer.outputs()).size() > 1),
                List.copyOf(notes));
    }

    /** A round has its short cases first, and only its first few will be taken. */
    private static List<TestCase> mixed(Round round) {
        List<TestCase> cases = new ArrayList<>(round.all());
        Collections.shuffle(cases, new Random(0));
        return cases;
    }

    /** At most so many files, of cases that no earlier file holds. */
    private List<List<TestCase>> pack(List<TestCase> cases, int most, boolean inOrder) {
        List<TestCase> waiting = cases.stream()
                .filter(each -> !taken.contains(each.text()))
                .collect(Collectors.toCollection(ArrayList::new));
        List<List<TestCase>> packed = new ArrayList<>();
        while (!waiting.isEmpty() && packed.size() < most) {
            List<TestCase> file = Batching.take(waiting, problem.batching().usual(), inOrder);
            file.forEach(each -> taken.add(each.text()));
            packed.add(file);
        }
        return packed;
    }

    private void add(String kind, List<TestCase> file) {
        if (!file.isEmpty()) {
            files.put(String.format(Locale.ROOT, "secret/%02d-%s", ++secrets, kind), file);
        }
    }

    private void addKiller(Submission program, Failure failure, List<Judgement> judged) {
        TestCase last = failure.cases().get(failure.cases().size() - 1);
        Optional<List<TestCase>> killer = last.isAnswered()
                ? Optional.of(failure.cases())
                : answeredByPrograms(last, judged).map(List::of);
        if (killer.isEmpty()) {
            notes.add(
                    program.name()
                            + " fails on an input whose answer is not known, so that is no test. Name a right program too, and its output is used.");
        } else if (files.values().stream()
                .noneMatch(file -> problem.inputFile(file).equals(failure.input()))) {
            // Package tools take only these characters in a test's name.
            String stem = program instanceof Submission.Code code
                    ? String.valueOf(code.file().getFileName()).replaceFirst("\\.[^.]*$", "")
                    : "program";
            add(
                    "kills-"
                            + stem.replaceAll("[^A-Za-z0-9]+", "-")
                                    .replaceAll("^-|-$", "")
                                    .replaceFirst("^$", "program"),
                    killer.get());
        }
    }

    /** The case with the output on which the accepted programs agree, if there are any and they do. */
    private Optional<TestCase> answeredByPrograms(TestCase unanswered, List<Judgement> judged) {
        List<Submission> accepted = judged.stream()
                .filter(each -> each.ruling() == Ruling.AC)
                .map(Judgement::submission)
                .toList();
        if (accepted.isEmpty()
                || problem.rules().accepted().isPresent()
                || problem.batching().least() > 1) {
            return Optional.empty();
        }
        Trial first =
                runner.apply(accepted.get(0), List.of(List.of(unanswered))).get(0);
        String oracle = "the output of " + accepted.get(0).name();
        TestCase answered = unanswered.answeredBy(
                new Answer(List.of(first.execution().outputText().stripTrailing()), oracle));
        return Optional.of(answered)
                .filter(each -> first.passed()
                        && accepted.stream()
                                .allMatch(other -> runner.apply(other, List.of(List.of(each)))
                                        .get(0)
                                        .passed()));
    }

    private List<TestSet.TestFile> tests(List<Judgement> judged) {
        List<List<TestCase>> inputs = List.copyOf(files.values());
        Map<String, List<Trial>> trials = new LinkedHashMap<>();
        judged.stream()
                .filter(each -> each.ruling() != Ruling.CE)
                .forEach(each -> trials.put(each.submission().name(), runner.apply(each.submission(), inputs)));
        List<TestSet.TestFile> tests = new ArrayList<>();
        files.forEach((name, cases) -> {
            Map<String, Ruling> kills = new LinkedHashMap<>();
            trials.forEach(
                    (program, runs) -> kills.put(program, runs.get(tests.size()).ruling()));
            kills.values().removeIf(ruling -> ruling == Ruling.AC);
            String oracle = cases.stream().map(TestCase::oracle).distinct().collect(Collectors.joining(" and "));
            tests.add(new TestSet.TestFile(
                    name,
                    problem.inputFile(cases),
                    problem.answerFile(cases),
                    problem.padded(cases).size(),
                    oracle,
                    kills));
        });
        return tests;
    }
}
