package dev.umpire.bench.gate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Runs a fork of each build at once, on one processor. The kernel alternates them every few milliseconds, so whatever
 * slows that processor slows both alike.
 */
final class Duet {
    /** The secondary metric that keeps the time by the clock. */
    static final String ELAPSED = "time.elapsed";

    private final Build oldBuild;
    private final Build newBuild;
    private final List<String> launcher;
    private final List<String> timing;
    private final Duration patience;
    private final Supplier<Duration> timeLeft;
    private boolean isOldFirst;

    Duet(
            Build oldBuild,
            Build newBuild,
            List<String> launcher,
            List<String> timing,
            Duration patience,
            Supplier<Duration> timeLeft) {
        this.oldBuild = oldBuild;
        this.newBuild = newBuild;
        this.launcher = launcher;
        this.timing = timing;
        this.patience = patience;
        this.timeLeft = timeLeft;
    }

    /** A {@link Rounds.Lane}, with two fresh forks for each round. */
    boolean round(List<Case> cases, Predicate<Rounds.Pair> goOn) throws IOException, InterruptedException {
        isOldFirst = !isOldFirst;
        List<String> options = new ArrayList<>(timing);
        String meetings = Files.createTempFile(newBuild.root(), "lockstep", "").toString();
        options.addAll(List.of("-prof", Lockstep.class.getName() + ":" + meetings));
        try (Fork first = new Fork(isOldFirst ? oldBuild : newBuild, launcher);
                Fork second = new Fork(isOldFirst ? newBuild : oldBuild, launcher)) {
            Fork oldFork = isOldFirst ? first : second;
            Fork newFork = isOldFirst ? second : first;
            for (Case of : cases) {
                var done = new ExecutorCompletionService<JsonNode>(work -> new Thread(work).start());
                Future<JsonNode> before = done.submit(() -> oldFork.run(of, options));
                Future<JsonNode> after = done.submit(() -> newFork.run(of, options));
                // In the order that they end, since the partner of a fork that has failed would wait for ever.
                for (int i = 0; i < 2; i++) {
                    Duration left = timeLeft.get();
                    Future<JsonNode> next =
                            done.poll(Math.min(left.toMillis(), patience.toMillis()), TimeUnit.MILLISECONDS);
                    if (next == null) {
                        if (left.compareTo(patience) > 0) {
                            throw hung(of, new Lockstep(meetings).waiting(), oldFork);
                        }
                        return false;
                    }
                    next.get();
                }
                if (!goOn.test(pair(of, before.get(), after.get()))) {
                    break;
                }
            }
            return true;
        } catch (ExecutionException e) {
            throw GateException.from(e);
        }
    }

    private GateException hung(Case of, OptionalLong waiting, Fork oldFork) {
        String where = waiting.stream()
                .mapToObj(pid -> " in the " + (pid == oldFork.pid() ? newBuild : oldBuild).name() + " build")
                .findAny()
                .orElse("");
        return new GateException(of.label() + " did not end within " + patience.toSeconds() + " s" + where);
    }

    /** The clock also counts the other fork's turns, so the time without them becomes the score that any reader sees. */
    private static Rounds.Pair pair(Case of, JsonNode before, JsonNode after) {
        List<ObjectNode> both = List.of(before.deepCopy(), after.deepCopy());
        if (both.stream().allMatch(result -> result.path("secondaryMetrics").has(WorkProfiler.METRIC))) {
            for (ObjectNode result : both) {
                ObjectNode secondary = result.withObjectProperty("secondaryMetrics");
                secondary.set(ELAPSED, result.path("primaryMetric"));
                result.set("primaryMetric", secondary.path(WorkProfiler.METRIC).deepCopy());
            }
        }
        return new Rounds.Pair(of, both.get(0), both.get(1));
    }
}
