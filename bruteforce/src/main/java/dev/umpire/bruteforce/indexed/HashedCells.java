package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;

/**
 * An open-addressed map from a point's number to its value. The two share a word where they fit, so that a lookup
 * misses the cache once. It does not grow: {@link #put} says when it is full.
 */
public final class HashedCells {
    private static final int MOST_WORDS = 1 << 30;

    /** Each slot is a key, which is the number plus one, and a value: in the key's low bits, or in the next word. */
    private final long[] words;

    private final long unknown;
    private final int valueBits;
    private final int stride;
    private final int hashShift;
    private final int room;
    private int size;

    /** Has room for more than this many values, and reserves its memory. */
    HashedCells(long volume, CellType type, long values, Budget budget) {
        unknown = type.unknown();
        boolean shares = Long.numberOfLeadingZeros(volume) >= type.bits();
        valueBits = shares ? type.bits() : 0;
        stride = shares ? 1 : 2;
        long slots = Math.max(16, 2 * Long.highestOneBit(values + values / 2 + 1));
        if (slots * stride > MOST_WORDS) {
            throw budget.outOfMemory();
        }
        budget.reserve(slots * stride * Long.BYTES);
        words = new long[(int) slots * stride];
        hashShift = Long.numberOfLeadingZeros(words.length) + 1;
        room = (int) (slots * 3 / 4);
    }

    /** The value, or the type's mark for none. */
    public long get(long index) {
        int slot = find(index + 1);
        return words[slot] == 0 ? unknown : valueAt(slot);
    }

    /** Returns whether it is now full, after which nothing more may be put. */
    public boolean put(long index, long value) {
        int slot = find(index + 1);
        size += words[slot] == 0 ? 1 : 0;
        if (valueBits == 0) {
            words[slot] = index + 1;
            words[slot + 1] = value;
        } else {
            words[slot] = (index + 1) << valueBits | (value & ((1L << valueBits) - 1));
        }
        return isFull();
    }

    private int find(long key) {
        long mixed = key * 0x9E3779B97F4A7C15L;
        int slot = (int) (((mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L) >>> hashShift) & -stride;
        for (long word = words[slot]; word != 0 && word >>> valueBits != key; word = words[slot]) {
            slot = (slot + stride) & (words.length - 1);
        }
        return slot;
    }

    private long valueAt(int slot) {
        return valueBits == 0 ? words[slot + 1] : words[slot] << -valueBits >> -valueBits;
    }

    boolean isFull() {
        return size >= room;
    }

    int size() {
        return size;
    }

    long bytes() {
        return (long) words.length * Long.BYTES;
    }

    void clear() {
        Arrays.fill(words, 0);
        size = 0;
    }

    void forEach(CellTable.Visitor visitor) {
        for (int slot = 0; slot < words.length; slot += stride) {
            if (words[slot] != 0) {
                visitor.visit((words[slot] >>> valueBits) - 1, valueAt(slot));
            }
        }
    }
}
