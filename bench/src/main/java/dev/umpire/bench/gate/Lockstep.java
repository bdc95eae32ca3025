package dev.umpire.bench.gate;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.OptionalLong;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Makes two forks begin and end each iteration together. It is a profiler only because JMH calls those around every
 * iteration. The fork that is early spins: if it slept, the late one would have the processor to itself and catch up.
 */
public final class Lockstep implements InternalProfiler {
    private static final VarHandle INTS = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.nativeOrder());

    /** Where the file holds the process id of the fork that came last, after the count of arrivals. */
    private static final int LAST_COMER = 8;

    private static final int BYTES = LAST_COMER + Long.BYTES;

    private final ByteBuffer arrivals;

    /** The two forks name the same file, which no others may use. */
    public Lockstep(String file) {
        try (FileChannel channel = FileChannel.open(Path.of(file), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            arrivals = channel.map(FileChannel.MapMode.READ_WRITE, 0, BYTES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String getDescription() {
        return "Keeps the iterations of two forks in step";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        meet();
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        // No result means that the benchmark threw, which must be told at once.
        if (!result.getRawPrimaryResults().isEmpty()) {
            meet();
        }
        return List.of();
    }

    /** The process id of the fork that is waiting for the other, if one is. */
    OptionalLong waiting() {
        return (int) INTS.getVolatile(arrivals, 0) % 2 == 0
                ? OptionalLong.empty()
                : OptionalLong.of(arrivals.getLong(LAST_COMER));
    }

    /** Returns once the other fork has called this as often. */
    void meet() {
        arrivals.putLong(LAST_COMER, ProcessHandle.current().pid());
        int bothHere = ((int) INTS.getAndAdd(arrivals, 0, 1) | 1) + 1;
        int seen;
        do {
            // No Thread.onSpinWait: a hypervisor takes that as leave to give the processor away.
            seen = (int) INTS.getVolatile(arrivals, 0);
        } while (seen < bothHere);
    }
}
