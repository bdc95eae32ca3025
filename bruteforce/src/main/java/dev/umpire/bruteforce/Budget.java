package dev.umpire.bruteforce;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a search may spend. Work is counted in steps of a few nanoseconds each, never in seconds, so a run repeats.
 * Limits on steps {@linkplain #within nest}. A budget belongs to one thread, and obeys that thread's {@link StopSignal}.
 */
public final class Budget {
    /** The longest line of play that search follows. */
    static final int MAX_DEPTH = 5_000_000;

    /** So many steps make a few megabytes of lists, which {@link SpareHeap} has room for. */
    private static final long STEPS_BETWEEN_CHECKS = 1 << 18;

    private final long maxBytes;
    private long bytes;
    private long steps;
    private long maxSteps = Long.MAX_VALUE;
    private long nextCheck;
    private long lastHeapCheck;
    private boolean ranOut;

    /** Any number of steps, and {@link #defaultBytes} of memory. */
    public Budget() {
        this(defaultBytes());
    }

    /** Any number of steps, and this much memory for tables and stacks. */
    public Budget(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Half of the heap: a growing table briefly needs its old and its new array, and garbage needs the rest. */
    public static long defaultBytes() {
        return Runtime.getRuntime().maxMemory() / 2;
    }

    /**
     * Runs work with at most this many more steps, and never with more than an enclosing call has left.
     * {@code Long.MAX_VALUE} adds no limit. However the work ends, the enclosing limit then applies again.
     */
    public <T> T within(long moreSteps, Supplier<T> work) {
        long outer = maxSteps;
        maxSteps = steps + Math.min(moreSteps, outer - steps);
        nextCheck = steps;
        try {
            return work.get();
        } finally {
            maxSteps = outer;
        }
    }

    /** Runs work that sets its own limits, and whose steps count against no enclosing call. */
    public <T> T apart(Supplier<T> work) {
        long spent = steps;
        long outer = maxSteps;
        maxSteps = Long.MAX_VALUE;
        try {
            return work.get();
        } finally {
            steps = spent;
            maxSteps = outer;
            nextCheck = steps;
        }
    }

    /** As {@link #within}, for work with no result. */
    public void runWithin(long moreSteps, Runnable work) {
        within(moreSteps, () -> {
            work.run();
            return true;
        });
    }

    /** As {@link #within}, but empty if the work reaches a limit. A {@linkplain LimitReached#isStop stop} is thrown on. */
    public <T> Optional<T> attempt(long moreSteps, Supplier<T> work) {
        try {
            return Optional.of(within(moreSteps, work));
        } catch (LimitReached limit) {
            limit.rethrowIfStop();
            return Optional.empty();
        }
    }

    /** The steps that may still be spent. */
    public long stepsLeft() {
        return Math.max(0, maxSteps - steps);
    }

    /** Whether a limit on steps applies. */
    public boolean isLimited() {
        return maxSteps != Long.MAX_VALUE;
    }

    /** The steps spent so far. */
    public long steps() {
        return steps;
    }

    /** Counts work, and throws {@link LimitReached} once the steps are spent, the heap is full or the run is stopped. */
    public void spend(long count) {
        steps += count;
        if (steps > nextCheck) {
            check();
        }
    }

    private void check() {
        StopSignal.check();
        if (steps > maxSteps) {
            throw new LimitReached(LimitReached.Limit.EFFORT, "the effort was spent");
        }
        nextCheck = Math.min(maxSteps, steps + STEPS_BETWEEN_CHECKS);
        // The lists that a file's own expressions hold on to are not reserved, so the heap itself is watched.
        if (Math.abs(steps - lastHeapCheck) >= STEPS_BETWEEN_CHECKS) {
            lastHeapCheck = steps;
            if (SpareHeap.isGone()) {
                throw outOfMemory();
            }
        }
    }

    /** Whether this much more memory is within the limit. */
    public boolean hasRoomFor(long moreBytes) {
        return moreBytes <= maxBytes - bytes;
    }

    /** The memory that may still be reserved. */
    public long bytesLeft() {
        return maxBytes - bytes;
    }

    /** Whether more than a quarter of the memory is taken. */
    public boolean isCrowded() {
        return bytes > maxBytes / 4;
    }

    /** Whether memory has ever run out. */
    public boolean hasRunOut() {
        return ranOut;
    }

    /** Counts memory that is about to be taken, or throws {@link LimitReached}. */
    public void reserve(long moreBytes) {
        if (!hasRoomFor(moreBytes)) {
            throw outOfMemory();
        }
        bytes += moreBytes;
    }

    /** Counts memory that was given back. */
    public void release(long fewerBytes) {
        bytes -= fewerBytes;
    }

    /** The report that memory has run out. */
    public LimitReached outOfMemory() {
        ranOut = true;
        return new LimitReached(
                LimitReached.Limit.MEMORY, "search reached the memory limit of " + (maxBytes >> 20) + " MiB");
    }
}
