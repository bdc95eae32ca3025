package dev.umpire.judge.program;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A temporary folder, and the one program that is running. Closing it, or the end of the JVM, kills the program and
 * removes the folder.
 */
public final class Workspace implements AutoCloseable {
    private static final int ERROR_BYTES = 1 << 14;
    private static final int KILLED_FOR_FILE_SIZE = 128 + 25;
    private static final long MILLIS_BETWEEN_LOOKS = 20;
    private static final long NANOS_BETWEEN_SAMPLES = 90_000_000;

    /** However busy the machine, a run is stopped after this many time limits. */
    private static final int MOST_LIMITS = 5;

    private final Instant made = Instant.now();
    private final Thread hook = new Thread(this::abandon, "umpire-cleanup");
    private @Nullable Path folder;
    private @Nullable ProcessTree running;
    private boolean abandoned;

    private Workspace() {}

    /** A new folder in {@code TMPDIR}, or where Java keeps temporary files. */
    public static Workspace open() {
        String named = System.getenv().getOrDefault("TMPDIR", "");
        return open(Path.of(named.isEmpty() ? System.getProperty("java.io.tmpdir") : named));
    }

    static Workspace open(Path parent) {
        if (Tools.executable("/bin", "sh").isEmpty()) {
            throw new CannotJudge("running programs needs /bin/sh; on Windows, use WSL");
        }
        var workspace = new Workspace();
        try {
            Runtime.getRuntime().addShutdownHook(workspace.hook);
        } catch (IllegalStateException exiting) {
            throw stop();
        }
        try {
            workspace.create(parent);
        } catch (IOException e) {
            workspace.close();
            throw new CannotJudge("cannot make a temporary folder in " + parent + "; set TMPDIR to another place");
        }
        return workspace;
    }

    /**
     * Runs a program to its end or to a limit. Time spent waiting for a processor is not held against it.
     *
     * @throws CannotJudge if it cannot be started
     * @throws LimitReached if the whole run is stopped
     */
    public Execution run(Launch launch, String input, Duration timeLimit, int outputLimit) {
        ProcessTree tree = start(launch, input);
        try {
            return watch(tree, timeLimit, outputLimit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw stop();
        } finally {
            tree.kill();
            stopIfAbandoned();
        }
    }

    /** Writes a file in the folder, and returns its path. */
    synchronized Path write(String name, byte[] bytes) {
        stopIfAbandoned();
        Path file = folder().resolve(name);
        try {
            // The last run may have left a link or a read-only file in its place.
            Files.deleteIfExists(file);
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new CannotJudge("cannot write a temporary file", e);
        }
    }

    /** A folder within the folder, which is made if it is missing. */
    synchronized Path subfolder(String name) {
        stopIfAbandoned();
        try {
            return Files.createDirectories(folder().resolve(name));
        } catch (IOException e) {
            throw new CannotJudge("cannot make a temporary folder", e);
        }
    }

    private synchronized Path folder() {
        return Objects.requireNonNull(folder, "the workspace is closed");
    }

    @Override
    public void close() {
        clear();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // The hook finds nothing left to do.
        }
    }

    private synchronized void create(Path parent) throws IOException {
        folder = Files.createTempDirectory(parent.toRealPath(), "umpire-judge-");
    }

    private synchronized ProcessTree start(Launch launch, String input) {
        Path file = write("input", input.getBytes(StandardCharsets.UTF_8));
        launch.folder().ifPresent(own -> subfolder(folder().relativize(own).toString()));
        try {
            running = ProcessTree.start(launch, file, subfolder("tmp"));
            return running;
        } catch (IOException e) {
            throw new CannotJudge("cannot start " + launch.words().get(0), e);
        }
    }

    private Execution watch(ProcessTree tree, Duration timeLimit, int outputLimit) throws InterruptedException {
        long start = System.nanoTime();
        Process process = tree.process();
        Drain out = Drain.start(process.getInputStream(), outputLimit);
        Drain err = Drain.end(process.getErrorStream(), ERROR_BYTES);
        long limit = timeLimit.toNanos();
        boolean late = false;
        long own = 0;
        long nextSample = Math.min(limit, NANOS_BETWEEN_SAMPLES);
        while (!late && !out.overflowed() && !process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
            StopSignal.check();
            long elapsed = System.nanoTime() - start;
            if (elapsed > nextSample) {

                long unqueued = elapsed - tree.timeQueued().toNanos();
                // A program that has just ended shows no time in the queue.
                if (process.isAlive()) {
                    own = unqueued;
                    late = own > limit || elapsed > MOST_LIMITS * limit;
                }
                // A sample reads the whole table of processes, so they come ever more rarely until the limit is near.
                nextSample = elapsed + Math.min(Math.max(NANOS_BETWEEN_SAMPLES, elapsed / 4), limit - own);
            }
        }
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        tree.kill();
        int status = process.waitFor();
        for (Drain drain : List.of(out, err)) {
            if (!drain.await(Duration.ofMillis(100))) {
                ProcessTree.killStrays(folder(), made);
                drain.await(Duration.ofSeconds(2));
            }
        }
        Execution.Exit ending = out.overflowed() || status == KILLED_FOR_FILE_SIZE
                ? Execution.Exit.TOO_MUCH_OUTPUT
                : late ? Execution.Exit.OUT_OF_TIME : Execution.Exit.EXITED;
        String errors = new String(err.bytes(), StandardCharsets.UTF_8);
        if ((status == 126 || status == 127) && errors.startsWith("setsid: ")) {
            throw new CannotJudge(errors.substring("setsid: ".length()).strip());
        }
        return new Execution(
                ending,
                status,
                new String(out.bytes(), StandardCharsets.ISO_8859_1),
                errors,
                elapsed,
                Duration.ofNanos(own));
    }

    /** A run that was killed because Umpire is stopping must not be taken for a crash. */
    private synchronized void stopIfAbandoned() {
        StopSignal.check();
        if (abandoned) {
            throw stop();
        }
    }

    private static LimitReached stop() {
        return new LimitReached(LimitReached.Limit.INTERRUPT, "the run was interrupted");
    }

    private synchronized void abandon() {
        abandoned = true;
        clear();
    }

    private synchronized void clear() {
        if (running != null) {
            running.kill();
        }
        if (folder != null) {
            ProcessTree.killStrays(folder, made);
            remove(folder);
            folder = null;
        }
    }

    /** Removes all that it can, follows no link, and opens folders that a program has locked. */
    private static void remove(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                    entries.forEach(Workspace::remove);
                }
            }
            Files.deleteIfExists(path);
        } catch (IOException | DirectoryIteratorException beyondOurRights) {
            // A file that cannot be removed is no reason to withhold the verdict.
        }
    }
}
