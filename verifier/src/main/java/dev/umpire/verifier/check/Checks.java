package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.Activity;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.types.TypedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs checks side by side, each with a share of the memory. One that finds its share too small carries on alone. */
public final class Checks {
    private Checks() {}

    /** Reads a file that is to be checked. One with no sample and no claim is an error. */
    public static GameFile load(Path path) {
        GameFile file = GameFile.load(path);
        Rules rules = file.typed().stated();
        if (rules.samples().isEmpty() && rules.claims().isEmpty()) {
            throw rules.error(
                    "there is nothing to check", "add a `claim` or a `sample`, or see the answers with `umpire table`");
        }
        return file;
    }

    /** The checks that these options ask for, not yet run. */
    public static List<ReadingCheck> of(GameFile file, CheckOptions options) {
        TypedFile typed = file.typed();
        List<Cap> caps = file.caps(options.upto());
        List<Rules> readings = options.reading().equals(CheckOptions.ALL_READINGS)
                ? typed.readings()
                : List.of(typed.reading(options.reading()));
        List<ReadingCheck> checks = new ArrayList<>();
        // The file's own warnings go with its first report alone.
        readings.forEach(rules ->
                checks.add(new ReadingCheck(rules, caps, options, checks.isEmpty() ? typed.warnings() : List.of())));
        return checks;
    }

    /** Checks a claim as if it were pasted at the end of the file, and nothing else: no sample, no other claim. */
    public static GameReport pasted(GameFile file, String name, String claim, CheckOptions options) {
        Source source = file.typed().stated().source();
        GameFile pasted = GameFile.parse(source.name(), source.text() + "\nclaim " + name + ": " + claim + "\n");
        Rules rules = pasted.typed().reading(options.reading()).withOnlyClaim(name);
        var check = new ReadingCheck(rules, pasted.caps(options.upto()), options, List.of());
        List<GameReport> reports = new ArrayList<>();
        run(List.of(check), reports::add);
        return reports.get(0);
    }

    /** Hands each report to the consumer on this thread, in order, as soon as it and those before it are ready. */
    public static void run(List<ReadingCheck> checks, Consumer<GameReport> finished) {
        run(checks, known -> {}, finished);
    }

    /** The same, and before each report is finished, hands over its growing beginnings: the samples, then each claim. */
    public static void run(List<ReadingCheck> checks, Consumer<GameReport> known, Consumer<GameReport> finished) {
        int threads = Math.max(1, Math.min(checks.size(), Runtime.getRuntime().availableProcessors()));
        ExecutorService pool = Executors.newFixedThreadPool(threads, DeepStack::thread);
        ReadWriteLock memory = new ReentrantReadWriteLock(true);
        try {
            List<CompletableFuture<News>> firstNews = new ArrayList<>();
            for (ReadingCheck check : checks) {
                var feed = new Feed();
                String name =
                        checks.size() == 1 ? "" : (firstNews.size() + 1) + "/" + checks.size() + " " + check.name();
                firstNews.add(feed.next);
                pool.execute(() ->
                        feed.endWith(() -> Activity.during(() -> name, () -> run(check, threads, memory, feed::add))));
            }
            // After an interrupt, checks that had not started end at once, with undecided verdicts.
            Runnable onInterrupt = () -> pool.shutdownNow().forEach(Checks::runInterrupted);
            for (CompletableFuture<News> first : firstNews) {
                News news = DeepStack.await(first, onInterrupt);
                while (news.next().isPresent()) {
                    known.accept(news.report());
                    news = DeepStack.await(news.next().get(), onInterrupt);
                }
                finished.accept(news.report());
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static void runInterrupted(Runnable task) {
        DeepStack.thread(() -> {
                    Thread.currentThread().interrupt();
                    task.run();
                })
                .start();
    }

    private static GameReport run(ReadingCheck check, int threads, ReadWriteLock memory, Consumer<GameReport> known) {
        var share = new Budget(Budget.defaultBytes() / threads);
        BooleanSupplier isCramped = () -> threads > 1
                && share.hasRunOut()
                && StopSignal.current().reason().isEmpty();
        boolean isDone;
        try {
            isDone = holding(memory.readLock(), () -> check.carryOn(share, isCramped, known));
        } catch (OutOfMemoryError e) {
            if (threads == 1) {
                throw e;
            }
            // It may be another check that filled the heap.
            isDone = false;
        }
        if (!isDone) {
            holding(memory.writeLock(), () -> check.carryOn(new Budget(), () -> false, known));
        }
        return check.report();
    }

    private static boolean holding(Lock lock, BooleanSupplier work) {
        lock.lock();
        try {
            return work.getAsBoolean();
        } finally {
            lock.unlock();
        }
    }

    /** A report so far, and the news that will follow it; there is none after a finished report. */
    private record News(GameReport report, Optional<CompletableFuture<News>> next) {}

    /** The end of one check's chain of news at which its thread writes. */
    private static final class Feed {
        private CompletableFuture<News> next = new CompletableFuture<>();

        void add(GameReport known) {
            var later = new CompletableFuture<News>();
            next.complete(new News(known, Optional.of(later)));
            next = later;
        }

        void endWith(Supplier<GameReport> work) {
            try {
                GameReport report = work.get();
                next.complete(new News(report, Optional.empty()));
            } catch (RuntimeException | Error e) {
                next.completeExceptionally(e);
            }
        }
    }
}
