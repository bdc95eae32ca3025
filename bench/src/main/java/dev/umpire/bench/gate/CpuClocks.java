package dev.umpire.bench.gate;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;

/**
 * Processor time in nanoseconds, from 64-bit Linux. The JDK and /proc give a process's time only in steps of 10 ms, and
 * forget a thread's once it ends.
 */
final class CpuClocks {
    private static final int CLOCK_PROCESS_CPUTIME_ID = 2;
    private static final int CLOCK_THREAD_CPUTIME_ID = 3;
    private static final int RUSAGE_CHILDREN = -1;
    private static final int RUSAGE_LONGS = 18;

    private final Function clockGettime = NativeLibrary.getProcess().getFunction("clock_gettime");
    private final Function getrusage = NativeLibrary.getProcess().getFunction("getrusage");

    static boolean areAvailable() {
        return Platform.isLinux() && Platform.is64Bit();
    }

    /** Of every thread but the calling one, ended ones included, and of the child processes that have ended. */
    long ofAllOthers() {
        long[] children = new long[RUSAGE_LONGS];
        call(getrusage, RUSAGE_CHILDREN, children);
        long microseconds = (children[0] + children[2]) * 1_000_000 + children[1] + children[3];
        return 1000 * microseconds + read(CLOCK_PROCESS_CPUTIME_ID) - read(CLOCK_THREAD_CPUTIME_ID);
    }

    private long read(int clock) {
        long[] time = new long[2];
        call(clockGettime, clock, time);
        return time[0] * 1_000_000_000 + time[1];
    }

    private static void call(Function function, int which, long[] answer) {
        if (function.invokeInt(new Object[] {which, answer}) != 0) {
            throw new IllegalStateException(function.getName() + " failed");
        }
    }
}
