package dev.umpire.judge.input;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Bindings;
import java.util.ArrayList;
import java.util.List;

/**
 * Values for the first inputs, or for all of them, each within its own limits. It may still break a {@code require}.
 *
 * @param written the values as they are to be sent: a bag in any order, an edge either way round
 * @param bindings the same values as the rules see them
 */
public record Draft(List<Value> written, Bindings bindings) {
    /** No values yet. */
    public static Draft empty() {
        return new Draft(List.of(), new Bindings());
    }

    /** Only the first values. The later variables stay bound, but nothing that is evaluated for these can mention them. */
    Draft first(int count) {
        return new Draft(written.subList(0, count), bindings);
    }

    /** The written values with one replaced, which need not be within any limit. */
    public List<Value> replacing(int index, Value value) {
        List<Value> changed = new ArrayList<>(written);
        changed.set(index, value);
        return changed;
    }
}
