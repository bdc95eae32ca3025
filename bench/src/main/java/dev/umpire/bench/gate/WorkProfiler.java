package dev.umpire.bench.gate;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Reports an operation's time less what it spent waiting for a processor or for the JIT compiler. Unlike processor time,
 * what is left still counts sleeping. Where the kernel does not keep the figures, this reports nothing.
 */
public final class WorkProfiler implements InternalProfiler {
    static final String METRIC = "time.unqueued";
    private static final Path THREADS = Path.of("/proc/self/task");

    /** The kernel keeps only the start of a thread's name, and JMH names its worker after the benchmark. */
    private static final int NAME_PREFIX = 7;

    private final Optional<CpuClocks> clocks = isSupported() ? Optional.of(new CpuClocks()) : Optional.empty();
    private Optional<Usage> atStart = Optional.empty();

    static boolean isSupported() {
        return CpuClocks.areAvailable() && Files.exists(Path.of("/proc/self/schedstat"));
    }

    @Override
    public String getDescription() {
        return "Time less the waits for a processor and for the JIT compiler";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        atStart = usage(benchmark.getBenchmark());
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        if (result.getRawPrimaryResults().isEmpty()) {
            // The benchmark threw, and failing here would hide why.
            return List.of();
        }
        Optional<Usage> used = usage(benchmark.getBenchmark()).flatMap(atEnd -> atStart.map(atEnd::since));
        if (used.isEmpty()) {
            return List.of();
        }
        long operations = result.getMetadata().getMeasuredOps();
        double elapsed = result.getPrimaryResult().getScore() * operations / benchmark.getThreads();
        double time = Math.max(1, used.get().undisturbed(elapsed));
        return List.of(new ScalarResult(METRIC, time / operations, "ns/op", AggregationPolicy.AVG));
    }

    /** So far, in this JVM, while it runs the benchmark of this name. */
    Optional<Usage> usage(String benchmark) {
        if (clocks.isEmpty()) {
            return Optional.empty();
        }
        String prefix = (benchmark + "-jmh-worker").substring(0, NAME_PREFIX);
        Usage.Threads worker = Usage.Threads.NONE;
        Usage.Threads compilers = Usage.Threads.NONE;
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(THREADS)) {
            for (Path thread : threads) {
                String name = nameOf(thread);
                if (name.startsWith(prefix) || name.equals("VM Thread")) {
                    worker = worker.plus(schedule(thread));
                } else if (name.contains(" Compiler") || name.startsWith("Sweeper")) {
                    compilers = compilers.plus(schedule(thread));
                }
            }
            return Optional.of(new Usage(clocks.get().ofAllOthers(), worker, compilers, Processors.stolen()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Usage.Threads schedule(Path thread) throws IOException {
        String[] fields = Files.readString(thread.resolve("schedstat")).split(" ", -1);
        return new Usage.Threads(Long.parseLong(fields[0]), Long.parseLong(fields[1]));
    }

    /** Empty for a thread that has just ended. */
    private static String nameOf(Path thread) {
        try {
            return Files.readString(thread.resolve("comm"), StandardCharsets.ISO_8859_1)
                    .strip();
        } catch (IOException e) {
            return "";
        }
    }
}
