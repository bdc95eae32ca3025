package dev.umpire.judge;

import dev.umpire.judge.cases.Batching;
import dev.umpire.judge.cases.ContestProblem;
import dev.umpire.judge.cases.Round;
import dev.umpire.judge.cases.Stage;
import dev.umpire.judge.cases.TestCase;
import dev.umpire.judge.input.InputSizes;
import dev.umpire.rules.play.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Takes one program through the rounds, until it fails, and keeps the record of what it has passed. */
final class Examination {
    /** A program that takes longer to start gets large batches, as a quick one does after its first runs. That changes the number of runs, and not the cases. */
    private static final Duration SLOW_START = Duration.ofMillis(250);

    /** A round may take the time limit, or this long if that is more. */
    private static final Duration LEAST_ALLOWANCE = Duration.ofSeconds(5);

    private final Contestant contestant;
    private final Batching batching;
    private final int leastCases;
    private final Map<Stage, Map<String, Integer>> passed = new EnumMap<>(Stage.class);
    private final List<TestCase> unchecked = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private InputSizes largest;
    private int cases;
    private int largestBatch;

    /** No round is cut short before the program has passed {@code leastCases}. */
    Examination(Contestant contestant, ContestProblem problem, int leastCases) {
        this.contestant = contestant;
        this.batching = problem.batching();
        this.leastCases = leastCases;
        largest = problem.ceiling();
        largestBatch = Math.min(batching.most(), Math.max(batching.least(), Batching.LARGE));
    }

    Optional<Isolation.Blame> sit(Round round) {
        return sit(round, any -> true);
    }

    /** Runs a round's cases for as long as they are wanted, apart from those that have passed before. */
    Optional<Isolation.Blame> sit(Round round, Predicate<TestCase> isWanted) {
        List<TestCase> waiting = new ArrayList<>();
        Duration spent = Duration.ZERO;
        int taken = 0;
        boolean wasQuick = false;
        for (int runs = 0; ; runs++) {
            int size = Math.min(largestBatch, wasQuick || startsSlowly() ? largestBatch : batching.usual());
            while (waiting.size() < size) {
                List<TestCase> more = round.from(taken, size - waiting.size());
                if (more.isEmpty()) {
                    break;
                }
                taken += more.size();
                more.stream().filter(each -> !contestant.hasPassed(each)).forEach(waiting::add);
            }
            if (waiting.isEmpty() || !isWanted.test(waiting.get(0))) {
                return Optional.empty();
            }
            if (isOverdue(runs, spent, waiting.get(0).stage())) {
                notes.add("The " + round.name() + " were cut short after " + Words.count(runs, "run")
                        + ", since the program is slow. A higher --time-limit, or --cases, tries more.");
                return Optional.empty();
            }
            List<TestCase> batch = Batching.take(waiting, size, waiting.get(0).stage() == Stage.ORDERED);
            Trial trial = contestant.run(batch);
            spent = spent.plus(trial.execution().chargedTime());
            wasQuick = runs > 0 && trial.execution().chargedTime().isZero();
            Optional<Isolation.Blame> blame = settle(trial);
            if (blame.isPresent()) {
                return blame;
            }
            waiting.addAll(
                    0,
                    batch.stream()
                            .filter(each -> batch.size() > 1 && !contestant.hasPassed(each))
                            .toList());
        }
    }

    /** Runs these cases as one file, whether or not they have passed before. */
    Optional<Isolation.Blame> sitTogether(List<TestCase> file) {
        return file.isEmpty() ? Optional.empty() : settle(contestant.run(file));
    }

    /**
     * The time is looked at when the number of runs has doubled, and must then leave room for as many again. So the cut falls
     * in the same place from one judging to the next, unless the program's speed is near one of a few thresholds.
     */
    private boolean isOverdue(int runs, Duration spent, Stage stage) {
        Duration allowance = Collections.max(List.of(LEAST_ALLOWANCE, contestant.timeLimit()))
                .multipliedBy(stage == Stage.LIMITS ? 2 : 1);
        Duration most = Integer.bitCount(runs) == 1 ? allowance.dividedBy(2) : allowance.multipliedBy(2);
        return stage != Stage.SAMPLES && cases >= leastCases && spent.compareTo(most) > 0;
    }

    /** Credits what a trial has shown to pass, and finds the failure in it, if one can be held against the program. */
    private Optional<Isolation.Blame> settle(Trial trial) {
        if (trial.passed()) {
            trial.cases().forEach(this::credit);
            return Optional.empty();
        }
        int size = trial.cases().size();
        String pending = "A run of " + Words.count(size, "case") + " had failed (" + contestant.reason(trial)
                + "), and was being looked into.";
        notes.add(pending);
        Optional<Isolation.Blame> blame = new Isolation(contestant, batching, this::credit).find(trial);
        notes.remove(pending);
        if (blame.isPresent()) {
            blame.get().trial().cases().stream()
                    .filter(TestCase::isAnswered)
                    .forEach(each -> largest = largest.max(each.sizes()));
        } else if (size > batching.fair()) {
            largestBatch = batching.usual();
        } else {
            largestBatch = Math.min(largestBatch, Math.max(1, size / 8));
            notes.add(
                    "A run timed out, but not again, or only on more input than one file may be allowed to hold; that is not counted.");
        }
        return blame;
    }

    private boolean startsSlowly() {
        return cases > 0 && contestant.fastest().compareTo(SLOW_START) > 0;
    }

    void credit(TestCase right) {
        if (!contestant.credit(right)) {
            return;
        }
        if (right.isAnswered()) {
            cases++;
            largest = largest.max(right.sizes());
            passed.computeIfAbsent(right.stage(), stage -> new LinkedHashMap<>())
                    .merge(right.oracle(), 1, Integer::sum);
        } else {
            unchecked.add(right);
        }
    }

    int cases() {
        return cases;
    }

    void note(String note) {
        notes.add(note);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    Judgement.Evidence evidence(boolean isExhaustive) {
        List<Judgement.PassCount> tallies = new ArrayList<>();
        passed.forEach((stage, byOracle) ->
                byOracle.forEach((oracle, count) -> tallies.add(new Judgement.PassCount(stage, oracle, count))));
        return new Judgement.Evidence(tallies, isExhaustive, largest, List.copyOf(unchecked));
    }
}
