package dev.umpire.bench.gate;

/**
 * What a fork has had of its processor, in nanoseconds.
 *
 * @param total the processor time of its threads and child processes, but for the thread that directs JMH
 * @param worker the benchmark's thread, with the one that stops it to collect garbage
 * @param stolen the time for which a hypervisor has given the processor to another machine
 */
record Usage(double total, Threads worker, Threads compilers, double stolen) {
    /** A thread that wakes for microseconds can queue for milliseconds, which says little of one that runs on. */
    private static final double MOST_SCALE = 4;

    /** The time that some threads have spent on a processor, and in the kernel's queue for one. */
    record Threads(double running, double queued) {
        static final Threads NONE = new Threads(0, 0);

        Threads plus(Threads more) {
            return new Threads(running + more.running, queued + more.queued);
        }

        Threads since(Threads earlier) {
            return new Threads(running - earlier.running, queued - earlier.queued);
        }
    }

    Usage since(Usage earlier) {
        return new Usage(
                total - earlier.total,
                worker.since(earlier.worker),
                compilers.since(earlier.compilers),
                stolen - earlier.stolen);
    }

    /** What would be left of the elapsed time with a processor to itself and no compiling: work and sleep. */
    double undisturbed(double elapsed) {
        double work = total - compilers.running;
        Threads known = worker.plus(compilers);
        double others = Math.max(0, work - worker.running);
        // Threads that have ended leave no record of their wait. They waited for the other fork at least,
        // and as much as the known threads did, as far as those ran long enough to tell.
        double waited = Math.max(others, known.queued * Math.min(MOST_SCALE, others / Math.max(1, known.running)));
        return work + Math.max(0, elapsed - (known.running + known.queued + others + waited + stolen));
    }
}
