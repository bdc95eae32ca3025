package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;

/**
 * What is known along each line that one rule's rays have run on. The moves of {@code x - t for t in 1..x} are those of
 * x - 1 and one more, so a summary that starts at the line's far end need only be extended. Lines are numbered as they are
 * first met, and lie in that order in one array. Each remembers which was wanted after it, so a sweep seldom hashes.
 */
final class RayLines {
    static final int NONE = -1;

    // A line's words: its key, the number of the next line, and how many of its first cells are solved and summed up.
    // For Grundy values the set of those follows, after a count of how many of its first words are full.
    private static final int KEY = 0;
    private static final int NEXT = 1;
    private static final int COVERED = 2;
    private static final int FULL = 3;
    private static final int VALUES = 4;

    private static final int FIRST_ROOM = 8;

    private final Budget budget;
    private long[] words = {};
    private int width = VALUES;

    /** An open-addressed table of the lines' numbers, plus one. */
    private int[] slots = {};

    private int size;
    private int last;
    private long bytes;

    /** How many more rays are turned away, and how many will be when the lines next prove useless. */
    private long rest;

    private long nextRest;

    RayLines(Budget budget) {
        this.budget = budget;
    }

    /** The line that starts at this cell, or {@link #NONE} the first time that it is met. */
    int find(int far, int stride) {
        long key = (long) stride << 32 | far;
        if (size > 0) {
            int guess = (int) words[last * width + NEXT];
            if (words[guess * width + KEY] == key) {
                last = guess;
                return guess;
            }
        }
        return rest > 0 ? turnAway() : lookUp(key);
    }

    /**
     * Drops all lines if there are more than the most, since rays whose far end moves, as in a sliding window, never meet a
     * line twice. No number that {@link #find} gave before may be used after this.
     */
    void prune(long most) {
        if (size > most) {
            clear();
            nextRest = 4 * Math.max(most, Math.min(nextRest, Integer.MAX_VALUE));
            rest = nextRest;
        }
    }

    int covered(int line) {
        return (int) words[line * width + COVERED];
    }

    /** Counts the line's next cell as covered. */
    void cover(int line) {
        words[line * width + COVERED]++;
    }

    /** The same for a cell with this Grundy value, unless memory is too short to spare. */
    boolean cover(int line, int value) {
        int word = value >>> 6;
        if (VALUES + word >= width && !layOut(slots.length / 2, VALUES + word + word / 4 + 1)) {
            return false;
        }
        int at = line * width;
        words[at + COVERED]++;
        if ((words[at + VALUES + word] |= 1L << value) == -1) {
            while (values(line, fullWords(line)) == -1) {
                words[at + FULL]++;
            }
        }
        return true;
    }

    int fullWords(int line) {
        return (int) words[line * width + FULL];
    }

    /** One word of the set of a line's values. */
    long values(int line, int word) {
        return VALUES + word < width ? words[line * width + VALUES + word] : 0;
    }

    void clear() {
        if (bytes > 0) {
            budget.release(bytes);
            words = new long[0];
            slots = new int[0];
            width = VALUES;
            size = 0;
            last = 0;
            bytes = 0;
        }
    }

    private int turnAway() {
        rest--;
        return NONE;
    }

    private int lookUp(long key) {
        int line = size == 0 ? NONE : slots[slotOf(key)] - 1;
        if (line == NONE && (2 * size < slots.length || layOut(Math.max(FIRST_ROOM, 2 * size), width))) {
            words[size * width + KEY] = key;
            slots[slotOf(key)] = size + 1;
            link(size++);
        } else if (line != NONE) {
            link(line);
        }
        return line;
    }

    private void link(int line) {
        words[last * width + NEXT] = line;
        last = line;
    }

    /** Makes room for so many lines of so many words. A shortcut must not be what makes a search run out of memory. */
    private boolean layOut(int room, int newWidth) {
        long needed = (long) room * (newWidth + 1) * Long.BYTES;
        if ((long) room * newWidth > Integer.MAX_VALUE / 2 || !budget.hasRoomFor(2 * needed)) {
            return false;
        }
        budget.reserve(needed - bytes);
        bytes = needed;
        long[] old = words;
        words = newWidth == width ? Arrays.copyOf(old, room * width) : new long[room * newWidth];
        for (int line = 0; newWidth != width && line < size; line++) {
            System.arraycopy(old, line * width, words, line * newWidth, width);
        }
        width = newWidth;
        if (slots.length != 2 * room) {
            slots = new int[2 * room];
            for (int line = 0; line < size; line++) {
                slots[slotOf(words[line * width + KEY])] = line + 1;
            }
        }
        return true;
    }

    private int slotOf(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.numberOfLeadingZeros(slots.length) + 1));
        while (slots[slot] != 0 && words[(slots[slot] - 1) * width + KEY] != key) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
