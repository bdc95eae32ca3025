package dev.umpire.bruteforce;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives warning before the heap is full. Java throws {@link OutOfMemoryError} on whichever thread allocates next, which
 * need not be the one that filled the heap, and may be in code that cannot recover. But first it clears all soft
 * references. So some memory is held softly: its loss is the warning, and it keeps every thread going meanwhile.
 */
final class SpareHeap {
    private static final Runtime JVM = Runtime.getRuntime();
    private static final long BYTES = Math.min(JVM.maxMemory() / 6, 32 << 20);

    /** Small, because a piece cannot be cleared while it is being made. */
    private static final int PIECE_BYTES = 16 << 10;

    private static final List<SoftReference<byte[]>> PIECES = new ArrayList<>();

    private SpareHeap() {}

    /** Whether what is in use leaves no room for the spare memory. None is set aside while half the heap is free. */
    static boolean isGone() {
        return JVM.totalMemory() - JVM.freeMemory() > JVM.maxMemory() / 2 && !restore();
    }

    private static synchronized boolean restore() {
        PIECES.removeIf(piece -> piece.get() == null);
        while (PIECES.size() < BYTES / PIECE_BYTES) {
            PIECES.add(new SoftReference<>(new byte[PIECE_BYTES]));
            if (PIECES.get(0).get() == null) {
                return false;
            }
        }
        return true;
    }
}
