package dev.umpire.prover.fit;

/** Numbers things by a 64-bit hash of their values. A collision can hide a formula, but never let a wrong one pass. */
final class Fingerprints {
    static final int ABSENT = -1;

    private long[] keys = new long[1 << 10];
    /** Entry i is one more than the number of {@code keys[i]}, or 0 where there is none. */
    private int[] numbers = new int[keys.length];

    private int size;

    static long of(int[] values) {
        long hash = 0;
        for (int value : values) {
            hash = (hash + value) * 0x9E3779B97F4A7C15L + (hash >>> 29);
        }
        return hash;
    }

    static long of(long[] words) {
        long hash = 0;
        for (long word : words) {
            hash = (hash ^ word ^ (word >>> 32)) * 0x9E3779B97F4A7C15L + 1;
            hash = (hash ^ (hash >>> 29)) * 0xBF58476D1CE4E5B9L;
        }
        return hash;
    }

    /** Gives a new fingerprint the next number, from 0 up, and says whether it was new. */
    boolean add(long key) {
        if (2 * size >= keys.length) {
            grow();
        }
        int slot = slot(key);
        if (numbers[slot] != 0) {
            return false;
        }
        keys[slot] = key;
        numbers[slot] = ++size;
        return true;
    }

    /** The number of a fingerprint, or {@link #ABSENT}. */
    int find(long key) {
        return numbers[slot(key)] - 1;
    }

    private int slot(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 33) & (keys.length - 1);
        while (numbers[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldNumbers = numbers;
        keys = new long[4 * oldKeys.length];
        numbers = new int[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldNumbers[i] != 0) {
                int slot = slot(oldKeys[i]);
                keys[slot] = oldKeys[i];
                numbers[slot] = oldNumbers[i];
            }
        }
    }
}
