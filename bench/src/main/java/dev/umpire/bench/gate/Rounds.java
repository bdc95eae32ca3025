package dev.umpire.bench.gate;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Keeps every processor busy with the rounds that the agenda asks for, and records them. */
final class Rounds {
    /** Where rounds run, one at a time. */
    interface Lane {
        /**
         * Measures the cases in both builds, for as long as {@code goOn} accepts each result. False if the time ran out.
         */
        boolean round(List<Case> cases, Predicate<Pair> goOn) throws IOException, InterruptedException;
    }

    /** JMH's results for one case, from forks that ran together. */
    record Pair(Case of, JsonNode before, JsonNode after) {}

    /** One of the two builds. */
    record Side(Set<Case> cases, Recording recording) {}

    private final Gate gate;
    private final Agenda agenda;
    private final Side before;
    private final Side after;
    private final Consumer<List<Row>> progress;

    Rounds(Gate gate, Agenda agenda, Side before, Side after, Consumer<List<Row>> progress) {
        this.gate = gate;
        this.agenda = agenda;
        this.before = before;
        this.after = after;
        this.progress = progress;
    }

    /** Measures until every case is settled or the time is up. The first lane to fail stops the others. */
    List<Row> run(List<Lane> lanes) {
        ExecutorService threads = Executors.newFixedThreadPool(lanes.size());
        try {
            try {
                var done = new ExecutorCompletionService<Lane>(threads);
                lanes.forEach(lane -> done.submit(() -> keepBusy(lane)));
                for (int i = 0; i < lanes.size(); i++) {
                    done.take().get();
                }
            } finally {
                threads.shutdownNow();
                threads.awaitTermination(1, TimeUnit.MINUTES);
            }
        } catch (ExecutionException e) {
            throw GateException.from(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new GateException("interrupted", e);
        }
        return rows();
    }

    private Lane keepBusy(Lane lane) throws IOException, InterruptedException {
        List<Case> unmeasured = new ArrayList<>();
        do {
            refill(unmeasured);
        } while (!unmeasured.isEmpty() && lane.round(List.copyOf(unmeasured), pair -> add(pair, unmeasured)));
        return lane;
    }

    private synchronized void refill(List<Case> unmeasured) {
        agenda.takeBack(unmeasured);
        unmeasured.clear();
        unmeasured.addAll(agenda.next(rows()));
    }

    /** False if the rest of the round must give way. */
    private synchronized boolean add(Pair pair, List<Case> unmeasured) {
        unmeasured.remove(pair.of);
        before.recording.add(pair.of, pair.before);
        after.recording.add(pair.of, pair.after);
        List<Row> rows = rows();
        progress.accept(rows);
        return !agenda.hasUrgent(rows);
    }

    private synchronized List<Row> rows() {
        return gate.compare(before.cases, before.recording.series(), after.cases, after.recording.series());
    }
}
