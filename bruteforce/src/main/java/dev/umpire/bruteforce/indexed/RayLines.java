package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What is known along each line that one rule's rays have run on. The moves of {@code x - t for t in 1..x} are those of
 * x - 1 and one more, so a summary that starts at the line's far end need only be extended.
 */
final class RayLines {
    private static final int BYTES_A_LINE = 96;
    private static final long[] NO_VALUES = {};

    /** A line from its far end. Its first {@code covered} cells are solved and summed up. */
    static final class Line {
        private final long key;
        int covered;

        /** For Grundy values: the set of those covered, and how many of its first words are full. */
        long[] values = NO_VALUES;

        int fullWords;

        private Line(long key) {
            this.key = key;
        }
    }

    private final Budget budget;
    private @Nullable Line[] slots = new Line[16];
    private int size;
    private long bytes;

    RayLines(Budget budget) {
        this.budget = budget;
    }

    /**
     * The line that starts at this cell, or null the first time that it is met. All are dropped when there are more than
     * the most, since rays whose far end moves, as in a sliding window, never meet a line twice.
     */
    @Nullable
    Line find(int far, int stride, long most) {
        long key = (long) stride << 32 | far;
        int slot = slotOf(key);
        Line line = slots[slot];
        if (line == null) {
            if (size > most) {
                clear();
            } else if (take(BYTES_A_LINE)) {
                slots[slot] = new Line(key);
                if (2 * ++size > slots.length) {
                    rehash();
                }
            }
        }
        return line;
    }

    /** Adds a value to a line's set, unless memory is too short to spare. */
    boolean add(Line line, int value) {
        int word = value >>> 6;
        if (word >= line.values.length) {
            int length = word + word / 2 + 1;
            if (!take((long) Long.BYTES * (length - line.values.length))) {
                return false;
            }
            line.values = Arrays.copyOf(line.values, length);
        }
        line.values[word] |= 1L << value;
        while (line.fullWords < line.values.length && line.values[line.fullWords] == -1) {
            line.fullWords++;
        }
        return true;
    }

    void clear() {
        if (size > 0) {
            slots = new Line[16];
            size = 0;
        }
        budget.release(bytes);
        bytes = 0;
    }

    /** A shortcut must not be what makes a search run out of memory. */
    private boolean take(long more) {
        if (!budget.hasRoomFor(2 * bytes + 4 * more)) {
            return false;
        }
        budget.reserve(more);
        bytes += more;
        return true;
    }

    private int slotOf(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.numberOfLeadingZeros(slots.length) + 1));
        for (Line line = slots[slot]; line != null && line.key != key; line = slots[slot]) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void rehash() {
        @Nullable Line[] old = slots;
        slots = new Line[2 * old.length];
        for (Line line : old) {
            if (line != null) {
                slots[slotOf(line.key)] = line;
            }
        }
    }
}
