package dev.umpire.judge;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Variable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Makes a case that fails alone smaller, for as long as it still fails in the same way and time allows. */
final class Shrinker {
    private static final Duration TIME = Duration.ofSeconds(2);

    /** A program that is slow to start still gets about this many runs. */
    private static final int LEAST_RUNS = 6;

    private static final Duration SPARE_TIME = Duration.ofMillis(150);
    private static final long STEPS_A_CASE = 50_000_000;

    private final Problem problem;
    private final Contestant contestant;
    private final Function<Map<Variable, Value>, Optional<Answer>> oracle;
    private final Set<String> tried = new HashSet<>();
    private final long deadline;

    Shrinker(Problem problem, Contestant contestant, Function<Map<Variable, Value>, Optional<Answer>> oracle) {
        this.problem = problem;
        this.contestant = contestant;
        this.oracle = oracle;
        deadline = System.nanoTime()
                + Math.max(
                        TIME.toNanos(),
                        contestant.fastest().multipliedBy(LEAST_RUNS).toNanos());
    }

    /** A trial of one case that is no larger than this one's, which must not be a time-out. */
    Trial shrink(Trial failed) {
        Trial best = failed;
        for (Optional<Trial> next = step(best); next.isPresent(); next = step(best)) {
            best = next.get();
        }
        return best;
    }

    private Optional<Trial> step(Trial failed) {
        Case current = failed.cases().get(0);
        long size = problem.limits().size(current.written());
        Iterator<Map<Variable, long[]>> smaller =
                Smaller.than(problem.limits().numbers(current.written())).iterator();
        // Only a wrong answer shows at a glance which case of a batch it belongs to.
        int most = problem.text().allowsBatches() && failed.ruling() == Ruling.WA ? Isolation.MODEST_BATCH : 1;
        // An overflow that gives a wrong answer at one input often gives an endless loop at the next.
        Duration ample = SPARE_TIME.plus(failed.execution().elapsed().multipliedBy(3));
        Duration patience = Collections.min(List.of(ample, contestant.timeLimit()));
        Deque<Case> waiting = new ArrayDeque<>();
        while (System.nanoTime() < deadline && (smaller.hasNext() || !waiting.isEmpty())) {
            if (smaller.hasNext()
                    && waiting.size() < most
                    && Load.of(List.copyOf(waiting)).likely() < 1) {
                toCase(smaller.next(), size, current.stage()).ifPresent(waiting::add);
                continue;
            }
            List<Case> batch = take(waiting, most);
            Trial trial = contestant.run(batch, patience);
            if (!trial.passed() && batch.size() > 1) {
                trial = contestant.run(List.of(batch.get(trial.firstWrong())), patience);
                // If that case is of no use, it has hidden how the others fare, so they go one by one.
                most = 1;
                for (int i = batch.size() - 1; i >= 0; i--) {
                    if (!trial.cases().contains(batch.get(i))) {
                        waiting.addFirst(batch.get(i));
                    }
                }
            }
            if (trial.ruling() == failed.ruling()) {
                return Optional.of(trial);
            }
            trial.cases().forEach(each -> tried.add(each.text()));
        }
        return Optional.empty();
    }

    /** Takes from the front as many cases as fit in one file. */
    private static List<Case> take(Deque<Case> waiting, int most) {
        List<Case> batch = new ArrayList<>(List.of(waiting.remove()));
        while (!waiting.isEmpty()
                && batch.size() < most
                && Load.of(batch).plus(waiting.element().load()).likely() <= 1) {
            batch.add(waiting.remove());
        }
        return batch;
    }

    private Optional<Case> toCase(Map<Variable, long[]> numbers, long sizeToBeat, Stage stage) {
        return problem.attempt(
                        STEPS_A_CASE,
                        () -> problem.limits()
                                .fit(numbers)
                                .filter(input ->
                                        problem.limits().size(input) < sizeToBeat || sizeToBeat == Long.MAX_VALUE)
                                .flatMap(input ->
                                        oracle.apply(input).flatMap(answer -> problem.toCase(input, answer, stage))))
                .filter(each -> !contestant.hasPassed(each) && !tried.contains(each.text()));
    }
}
