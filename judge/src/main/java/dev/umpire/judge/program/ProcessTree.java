package dev.umpire.judge.program;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** A running program and all that it starts. */
final class ProcessTree {
    /**
     * Runs the program in a process group of its own, and kills the group when the program ends or when the script's
     * standard input does. Only this JVM holds the other end of that pipe, so not even a {@code kill -9} of the JVM
     * leaves the program running. The program reads a file, as on a judge: some ask for its size. Everything of the
     * user's arrives as an argument, never as a part of the script.
     */
    private static final String SUPERVISOR = """
            input=$1 memory=$2; shift 2
            exec 3<&0 4>&2 2>/dev/null
            ulimit -c 0
            ulimit -f 524288
            ulimit -S -s 262144 || ulimit -S -s "$(ulimit -H -s)"
            [ -z "$memory" ] || ulimit -d "$memory"
            case $1 in */setsid) ;; *) [ -z "$BASH_VERSION" ] || set -m ;; esac
            "$@" <"$input" 2>&4 3<&- 4>&- &
            program=$!
            trap '' HUP INT QUIT TERM
            exec >/dev/null 4>&-
            { read -r line <&3; kill -s KILL -- "-$program" || kill -s KILL "$program"; } &
            watcher=$!
            wait "$program"
            status=$?
            kill -s KILL -- "-$program"
            kill -s KILL "$watcher"
            wait "$watcher"
            exit "$status"
            """;

    private static final String MEMORY_KIB = Integer.toString(2 << 20);
    private static final Path PROC = Path.of("/proc");
    private static final Optional<Path> SETSID = Tools.executable("/usr/bin", "setsid")
            .or(() -> Tools.executable("/bin", "setsid"))
            .or(() -> Tools.find("setsid"));

    private final Process supervisor;

    private ProcessTree(Process supervisor) {
        this.supervisor = supervisor;
    }

    /** Starts a program on an input file, with a folder for its temporary files. */
    static ProcessTree start(Launch launch, Path input, Path temporary) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                "/bin/sh", "-c", SUPERVISOR, "umpire", input.toString(), launch.capsMemory() ? MEMORY_KIB : ""));
        SETSID.ifPresent(setsid -> words.add(setsid.toString()));
        words.addAll(launch.words());
        var builder = new ProcessBuilder(words);
        launch.folder().ifPresent(folder -> builder.directory(folder.toFile()));
        builder.environment().put("ONLINE_JUDGE", "true");
        builder.environment().putAll(launch.environment());
        builder.environment().put("TMPDIR", temporary.toString());
        return new ProcessTree(builder.start());
    }

    /** Its streams and its exit status are the program's. */
    Process process() {
        return supervisor;
    }

    /** Kills the group, and the descendants that have left it, and waits until the program is gone. */
    void kill() {
        if (!supervisor.isAlive()) {
            return;
        }
        // Children first: the supervisor ends when the program does, and they could then no longer be found.
        List<ProcessHandle> descendants =
                new ArrayList<>(supervisor.descendants().toList());
        Collections.reverse(descendants);
        descendants.forEach(ProcessHandle::destroyForcibly);
        try {
            supervisor.getOutputStream().close();
            supervisor.onExit().orTimeout(5, TimeUnit.SECONDS).join();
        } catch (IOException | CompletionException stuck) {
            supervisor.destroyForcibly();
        }
    }

    /** The longest that one of its threads has stood waiting for a processor; zero where the system does not say. */
    Duration timeQueued() {
        return Duration.ofNanos(supervisor
                .descendants()
                .mapToLong(ProcessTree::nanosQueued)
                .max()
                .orElse(0));
    }

    /**
     * Kills what has left both the group and the tree, as a daemon does. On Linux it is known by having started since
     * the folder was made, and by reading from it or running in it.
     */
    static void killStrays(Path folder, Instant made) {
        // Start times are rounded by up to a second.
        Instant earliest = made.minusSeconds(2);
        ProcessHandle.allProcesses()
                .filter(each -> leadsInto(each, "fd/0", folder) || leadsInto(each, "cwd", folder))
                .filter(each ->
                        each.info().startInstant().filter(earliest::isBefore).isPresent())
                .forEach(ProcessHandle::destroyForcibly);
    }

    private static boolean leadsInto(ProcessHandle process, String link, Path folder) {
        try {
            return Files.readSymbolicLink(PROC.resolve(process.pid() + "/" + link))
                    .startsWith(folder);
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }

    private static long nanosQueued(ProcessHandle process) {
        long longest = 0;
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(PROC.resolve(process.pid() + "/task"))) {
            for (Path thread : threads) {
                String[] fields = Files.readString(thread.resolve("schedstat"), StandardCharsets.US_ASCII)
                        .split(" ", -1);
                longest = Math.max(longest, Long.parseLong(fields[1]));
            }
            return longest;
        } catch (IOException | DirectoryIteratorException goneOrNotLinux) {
            return longest;
        }
    }
}
