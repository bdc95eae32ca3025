package dev.umpire.judge;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.judge.cases.Batching;
import dev.umpire.judge.cases.ContestProblem;
import dev.umpire.judge.cases.Load;
import dev.umpire.judge.cases.Stage;
import dev.umpire.judge.cases.TestCase;
import dev.umpire.judge.input.Draft;
import dev.umpire.judge.input.Smaller;
import dev.umpire.rules.Value;
import dev.umpire.verifier.oracle.Answer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a case that fails alone smaller, for as long as it still fails in the same way and its allowance lasts. */
final class Shrinker {
    private static final int RUNS = 60;
    private static final Duration SPARE_TIME = Duration.ofMillis(150);
    private static final long STEPS_A_CASE = 50_000_000;
    private static final long STEPS = 150_000_000;

    private final ContestProblem problem;
    private final Contestant contestant;
    private final RunAllowance allowance;
    private final long lastStep;
    private final Set<String> tried = new HashSet<>();
    private Trial best;

    /** The trial is of one case, and is not a time-out. */
    Shrinker(ContestProblem problem, Contestant contestant, Trial failed) {
        this.problem = problem;
        this.contestant = contestant;
        allowance = new RunAllowance(RUNS, contestant.timeLimit());
        lastStep = problem.stepsSpent() + STEPS;
        best = failed;
    }

    /** A trial of one case that is no larger. If the whole run is stopped, it is the smallest so far. */
    Trial shrink() {
        try {
            for (Optional<Trial> next = step(); next.isPresent(); next = step()) {
                best = next.get();
            }
        } catch (LimitReached stop) {
            // The failure stands as it is.
        }
        return best;
    }

    private Optional<Trial> step() {
        Iterator<Optional<TestCase>> smaller =
                best.lastCase().sent().queries().size() > 1 ? fewerQueries() : smallerInputs();
        // Only a wrong answer shows at a glance which case of a batch it belongs to.
        int most = best.ruling() == Ruling.WA ? problem.batching().usual() : 1;
        // An overflow that gives a wrong answer at one input often gives an endless loop at the next.
        Duration patience = Collections.min(
                List.of(SPARE_TIME.plus(best.execution().elapsed().multipliedBy(3)), contestant.timeLimit()));
        List<TestCase> waiting = new ArrayList<>();
        while (allowance.hasMore()) {
            while (waiting.size() < most
                    && Load.of(waiting).likely() < 1
                    && problem.stepsSpent() < lastStep
                    && smaller.hasNext()) {
                smaller.next()
                        .filter(each -> !contestant.hasPassed(each) && tried.add(each.text()))
                        .ifPresent(waiting::add);
            }
            if (waiting.isEmpty()) {
                break;
            }
            List<TestCase> batch = Batching.take(waiting, most, true);
            Trial trial = allowance.charge(contestant.run(batch, patience));
            if (!trial.passed() && batch.size() > 1) {
                TestCase suspect = batch.remove(trial.firstWrong());
                trial = allowance.charge(contestant.run(List.of(suspect), patience));
                // If that case is of no use, it has hidden how the others fare, so they go one by one.
                most = 1;
                waiting.addAll(0, batch);
            }
            if (trial.ruling() == best.ruling()) {
                waiting.forEach(each -> tried.remove(each.text()));
                return Optional.of(trial);
            }
        }
        return Optional.empty();
    }

    /** The query that went wrong by itself, and then all but some of the queries. */
    private Iterator<Optional<TestCase>> fewerQueries() {
        TestCase failing = best.lastCase();
        int count = failing.sent().queries().size();
        Draft first = problem.draft(failing, 0);
        List<int[]> kept = new ArrayList<>(List.of(new int[] {best.wrongQuery()}));
        Smaller.pieces(count)
                .forEach(cut -> kept.add(IntStream.range(0, count)
                        .filter(i -> i < cut[0] || i >= cut[1])
                        .toArray()));
        return kept.stream()
                .map(queries -> problem.attempt(
                        STEPS,
                        () -> problem.toCase(
                                IntStream.of(queries)
                                        .mapToObj(i -> problem.limits()
                                                .fit(first, withQuery(first, failing, i))
                                                .orElseThrow())
                                        .toList(),
                                failing.isAnswered()
                                        ? IntStream.of(queries)
                                                .mapToObj(failing.answers()::get)
                                                .toList()
                                        : List.of(),
                                failing.stage())))
                .iterator();
    }

    private List<Value> withQuery(Draft input, TestCase failing, int query) {
        return Stream.concat(
                        input.written().stream().limit(problem.limits().beforeQuery()),
                        failing.sent().queries().get(query).stream())
                .toList();
    }

    private Iterator<Optional<TestCase>> smallerInputs() {
        TestCase failing = best.lastCase();
        Draft input = problem.draft(failing, 0);
        long size = problem.limits().size(input);
        return Smaller.than(input)
                .map(values -> problem.attempt(
                        STEPS_A_CASE,
                        () -> problem.limits()
                                .legal(input, values)
                                .filter(each -> problem.limits().size(each) < size || size == Long.MAX_VALUE)
                                .flatMap(each -> answersLike(failing, each)
                                        .flatMap(answers -> problem.toCase(List.of(each), answers, failing.stage())))))
                .iterator();
    }

    /** The answers to an input, from the kind of oracle that a case has. */
    private Optional<List<Answer>> answersLike(TestCase model, Draft input) {
        if (!model.isAnswered()) {
            return Optional.of(List.of());
        }
        boolean isSearched = model.stage() != Stage.LIMITS || model.oracle().equals(Answer.SEARCH);
        return (isSearched
                        ? Optional.of(problem.key().bySearch(input.bindings()))
                        : problem.key().byClaim(input.bindings()))
                .map(List::of);
    }
}
