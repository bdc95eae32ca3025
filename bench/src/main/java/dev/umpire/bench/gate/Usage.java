package dev.umpire.bench.gate;

/**
 * What a fork has had of its processor, in nanoseconds.
 *
 * @param total the processor time of its threads and child processes, but for the thread that directs JMH
 * @param worker the benchmark's thread, with the one that stops it to collect garbage
 */
record Usage(double total, Threads worker, Threads compilers) {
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
        return new Usage(total - earlier.total, worker.since(earlier.worker), compilers.since(earlier.compilers));
    }

    /** What would be left of the elapsed time with a processor to itself and no compiling: work and sleep. */
    double undisturbed(double elapsed) {
        double work = total - compilers.running;
        Threads known = worker.plus(compilers);
        // A thread that has ended leaves no record of its wait. It waited as the rest did, and at least for the other
        // fork.
        double wait = Math.max(1, known.queued / Math.max(1, known.running));
        double awake = known.running + known.queued + Math.max(0, work - worker.running) * (1 + wait);
        return work + Math.max(0, elapsed - awake);
    }
}
