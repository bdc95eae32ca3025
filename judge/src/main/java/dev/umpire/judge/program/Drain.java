package dev.umpire.judge.program;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** Empties a pipe on its own thread, so that the writer never blocks, and keeps a bounded part of what came. */
final class Drain {
    private static final int CHUNK = 1 << 14;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final int limit;
    private final boolean keepsEnd;
    private final Thread thread;
    private boolean overflowed;

    private Drain(InputStream pipe, int limit, boolean keepsEnd) {
        this.limit = limit;
        this.keepsEnd = keepsEnd;
        this.thread = new Thread(() -> read(pipe), "umpire-pipe");
        thread.setDaemon(true);
    }

    /** Keeps the first bytes. */
    static Drain start(InputStream pipe, int limit) {
        return new Drain(pipe, limit, false).started();
    }

    /** Keeps the last bytes. */
    static Drain end(InputStream pipe, int limit) {
        return new Drain(pipe, limit, true).started();
    }

    synchronized boolean overflowed() {
        return overflowed;
    }

    synchronized byte[] bytes() {
        return kept.toByteArray();
    }

    /** Waits for every writer to close the pipe, and says whether they did. */
    boolean await(Duration patience) throws InterruptedException {
        thread.join(patience.toMillis());
        return !thread.isAlive();
    }

    private Drain started() {
        thread.start();
        return this;
    }

    private void read(InputStream pipe) {
        byte[] chunk = new byte[CHUNK];
        try (pipe) {
            for (int count = pipe.read(chunk); count >= 0; count = pipe.read(chunk)) {
                keep(chunk, count);
            }
        } catch (IOException closed) {
            // Destroying a process closes its pipes; what came before stands.
        }
    }

    private synchronized void keep(byte[] chunk, int count) {
        int room = limit - kept.size();
        overflowed |= count > room;
        kept.write(chunk, 0, keepsEnd ? count : Math.min(count, room));
        if (kept.size() > limit) {
            byte[] all = kept.toByteArray();
            kept.reset();
            kept.write(all, all.length - limit, limit);
        }
    }
}
