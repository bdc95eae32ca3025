package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;

/** Functions of flat sequences: lists of ints, and texts. Both are arrays, a text's of code points, and none is ever changed. */
public final class Sequences {
    private Sequences() {}

    /** An index counted from the start. */
    public static int index(int length, long index, int site) {
        if (index < -length || index >= length) {
            throw new EvaluationError(site, "the index " + index + " is outside a sequence of length " + length);
        }
        return (int) (index < 0 ? index + length : index);
    }

    /** A slice's bound, counted from the start and clipped. */
    public static int bound(int length, long bound) {
        return (int) Math.max(0, Math.min(length, bound < 0 ? bound + length : bound));
    }

    public static long[] one(long element) {
        return new long[] {element};
    }

    /** The character of a text that must have just one. */
    public static long only(long[] text, int site) {
        if (text.length != 1) {
            throw new EvaluationError(site, "an element of a text is one character, not " + Texts.shown(text));
        }
        return text[0];
    }

    /** Rejects two targets of one move whose indices agree as far as both go. */
    public static void requireDifferent(boolean areSame, int index, int site) {
        if (areSame) {
            throw new EvaluationError(site, "this move assigns the element at index " + index + " twice");
        }
    }

    public static int compare(long[] a, long[] b, Budget budget) {
        budget.spend(2 + Math.min(a.length, b.length) / 8L);
        return Arrays.compare(a, b);
    }

    public static long count(long[] sequence, long element, Budget budget) {
        budget.spend(2 + sequence.length / 4L);
        long count = 0;
        for (long each : sequence) {
            count += each == element ? 1 : 0;
        }
        return count;
    }

    /** Occurrences that do not overlap; the empty text occurs between all characters and at both ends. */
    public static long count(long[] text, long[] part, Budget budget) {
        budget.spend(2 + text.length * (1 + part.length / 16L));
        long count = 0;
        for (int at = findFrom(text, part, 0); at >= 0; at = findFrom(text, part, at + Math.max(1, part.length))) {
            count++;
        }
        return count;
    }

    public static long[] distinct(long[] sequence, Budget budget) {
        budget.spend(8 + 4L * sequence.length);
        if (sequence.length > 64) {
            return Arrays.stream(sequence).distinct().toArray();
        }
        long[] kept = new long[sequence.length];
        int count = 0;
        for (long element : sequence) {
            kept[count] = element;
            int first = 0;
            while (kept[first] != element) {
                first++;
            }
            count += first == count ? 1 : 0;
        }
        return Arrays.copyOf(kept, count);
    }

    public static boolean contains(long[] sequence, long element, Budget budget) {
        return find(sequence, element, budget) >= 0;
    }

    public static boolean contains(long[] text, long[] part, Budget budget) {
        return find(text, part, budget) >= 0;
    }

    public static long find(long[] sequence, long element, Budget budget) {
        budget.spend(2 + sequence.length / 4L);
        for (int at = 0; at < sequence.length; at++) {
            if (sequence[at] == element) {
                return at;
            }
        }
        return -1;
    }

    public static long find(long[] text, long[] part, Budget budget) {
        budget.spend(2 + text.length * (1 + part.length / 16L));
        return findFrom(text, part, 0);
    }

    static int findFrom(long[] text, long[] part, int from) {
        for (int at = from; at + part.length <= text.length; at++) {
            if (Arrays.equals(text, at, at + part.length, part, 0, part.length)) {
                return at;
            }
        }
        return -1;
    }

    public static long[] difference(long[] list, long[] removed, Budget budget) {
        budget.spend(8 + 2L * list.length + 4L * removed.length);
        long[] sorted = removed.clone();
        Arrays.sort(sorted);
        long[] kept = new long[list.length];
        int count = 0;
        for (long element : list) {
            if (Arrays.binarySearch(sorted, element) < 0) {
                kept[count++] = element;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    public static long[] put(long[] sequence, long[] places, long element, Budget budget, int site) {
        budget.spend(8 + sequence.length / 8L + places.length);
        long[] changed = sequence.clone();
        for (long place : places) {
            changed[index(changed.length, place, site)] = element;
        }
        return changed;
    }

    public static long[] put(long[] text, long[] places, long[] character, Budget budget, int site) {
        return places.length == 0 ? text : put(text, places, only(character, site), budget, site);
    }
}
