package dev.umpire.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Takes one program through the rounds, until it fails. */
final class Examination {
    /** A program that takes longer to start gets large batches, or it would be tried on next to nothing. */
    private static final Duration SLOW_START = Duration.ofMillis(250);

    private static final int LARGE_BATCH = 1_000;

    private final Contestant contestant;
    private final Map<Stage, Map<String, Integer>> passed = new EnumMap<>(Stage.class);
    private final Set<String> notes = new LinkedHashSet<>();
    private int largestBatch;
    private boolean finishedRound;

    Examination(Contestant contestant, boolean allowsBatches) {
        this.contestant = contestant;
        this.largestBatch = allowsBatches ? LARGE_BATCH : 1;
    }

    /** Runs a round's cases in order for as long as they are wanted, apart from those that have passed before. */
    Optional<Isolation.Finding> sit(Round round, Predicate<Case> isWanted) {
        Duration spent = Duration.ZERO;
        int next = 0;
        finishedRound = false;
        for (int runs = 0; round.allowsMore(runs, spent, !startsSlowly()); runs++) {
            while (round.cases().get(next).filter(contestant::hasPassed).isPresent()) {
                next++;
            }
            List<Case> batch = batch(round.cases(), next, isWanted);
            if (batch.isEmpty()) {
                finishedRound = true;
                break;
            }
            Trial trial = contestant.run(batch);
            spent = spent.plus(trial.execution().elapsed());
            if (trial.passed()) {
                credit(batch);
                continue;
            }
            var isolation = new Isolation(contestant, trial);
            Optional<Isolation.Finding> finding = isolation.find();
            credit(isolation.passed());
            if (finding.isPresent()) {
                return finding;
            }
            excuse(trial);
        }
        return Optional.empty();
    }

    /** Whether the program passed all the cases of the last round. */
    boolean finishedRound() {
        return finishedRound;
    }

    List<Judgement.Tally> passed() {
        List<Judgement.Tally> tallies = new ArrayList<>();
        passed.forEach((stage, byOracle) ->
                byOracle.forEach((oracle, count) -> tallies.add(new Judgement.Tally(stage, oracle, count))));
        return tallies;
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    private List<Case> batch(Supply cases, int from, Predicate<Case> isWanted) {
        int most = Math.min(largestBatch, startsSlowly() ? LARGE_BATCH : Isolation.MODEST_BATCH);
        List<Case> batch = new ArrayList<>();
        Load load = Load.NONE;
        for (int i = from; batch.size() < most && load.likely() < 1; i++) {
            Optional<Case> next = cases.get(i).filter(isWanted);
            if (next.isPresent() && contestant.hasPassed(next.get())) {
                continue;
            }
            if (next.isEmpty()
                    || (!batch.isEmpty() && load.plus(next.get().load()).likely() > 1)) {
                break;
            }
            batch.add(next.get());
            load = load.plus(next.get().load());
        }
        return batch;
    }

    private boolean startsSlowly() {
        return !passed.isEmpty() && contestant.fastest().compareTo(SLOW_START) > 0;
    }

    private void credit(List<Case> cases) {
        for (Case each : cases) {
            if (contestant.credit(each)) {
                passed.computeIfAbsent(each.stage(), stage -> new LinkedHashMap<>())
                        .merge(each.answer().oracle(), 1, Integer::sum);
            }
        }
    }

    /** Goes on with smaller batches after a failure that may have been the batch's fault, or the machine's. */
    private void excuse(Trial trial) {
        int size = trial.cases().size();
        if (size > Isolation.MODEST_BATCH) {
            largestBatch = Isolation.MODEST_BATCH;
        } else {
            largestBatch = Math.min(largestBatch, Math.max(1, size / 8));
            notes.add("A run timed out, but not again, or only on more input than one file may be allowed to hold;"
                    + " that is not counted.");
        }
    }
}
