package dev.umpire.rules.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lists that were worked out from small ints, such as each vertex's neighbours. It holds a few megabytes at most. */
public final class ListsByKey {
    private static final int KEYS = 1 << 16;
    private static final long MOST_WEIGHT = 1 << 19;

    private @Nullable Object[] lists = new Object[16];
    private int used;
    private long weight;

    public @Nullable Object get(long key) {
        return key >= 0 && key < used ? lists[(int) key] : null;
    }

    /** Keeps the list, which has so many elements, if there is room. */
    public void put(long key, Object list, long elements) {
        if (key >= 0 && key < KEYS && weight + elements < MOST_WEIGHT) {
            lists = key < lists.length ? lists : Arrays.copyOf(lists, 2 * (int) key);
            lists[(int) key] = list;
            used = Math.max(used, (int) key + 1);
            weight += elements;
        }
    }

    public void clear() {
        Arrays.fill(lists, 0, used, null);
        used = 0;
        weight = 0;
    }
}
