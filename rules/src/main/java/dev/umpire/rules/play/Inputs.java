package dev.umpire.rules.play;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.MemberCursor;
import dev.umpire.rules.family.Sizes;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Uses;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * A problem's inputs in size order, within its limits and some caps. Close it to give its memory back.
 *
 * <p>An input's limits may depend on earlier ones, so this is a best-first search over prefixes. Each waiting prefix
 * stands at its next value, and sorts no later than anything that it will yield.
 */
public final class Inputs implements AutoCloseable {
    private static final int BYTES_A_PREFIX = 320;
    private static final int STEPS_A_PREFIX = 30;

    private final Arena arena;
    private final List<Input> inputs;
    private final Clipping clipping;
    private final Bindings bindings = new Bindings();
    private final PriorityQueue<Prefix> waiting = new PriorityQueue<>();
    /** Entry i is a lower bound on the total size of the inputs after the i-th. */
    private final long[] leastAfter;

    private long reserved;
    private boolean started;
    private int bound;

    Inputs(Arena arena, Clipping clipping) {
        this.arena = arena;
        this.clipping = clipping;
        inputs = arena.rules().inputs();
        leastAfter = new long[inputs.size()];
    }

    /** Moves to the next input, if there is one. It cannot be used again after it has thrown. */
    public boolean next() {
        if (!started) {
            start();
        }
        while (!waiting.isEmpty()) {
            arena.budget()
                    .spend(STEPS_A_PREFIX * (1L + (Integer.SIZE - Integer.numberOfLeadingZeros(waiting.size())) / 3));
            Prefix prefix = waiting.remove();
            if (prefix.isSpent) {
                // It moves on only now, so that a limit met on the way cannot cost the value that it stood at.
                queue(prefix);
                continue;
            }
            Value[] values = Arrays.copyOf(prefix.earlier, prefix.earlier.length + 1);
            values[prefix.earlier.length] = prefix.values.value();
            for (bound = 0; bound < values.length; bound++) {
                bindings.set(inputs.get(bound).variable(), values[bound]);
            }
            prefix.isSpent = true;
            waiting.add(prefix);
            if (values.length < inputs.size()) {
                open(values, Sizes.plus(prefix.earlierSize, prefix.values.size()), prefix.rank);
            } else if (arena.failedRequire(bindings).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** The current input. The same object is changed by each {@link #next}, and callers may bind more in it. */
    public Bindings bindings() {
        return bindings;
    }

    /** The current input by name, in the order declared; after an error, as much of it as was chosen. */
    public Map<String, Value> values() {
        return bindings.named(arena.rules().inputVariables().subList(0, bound));
    }

    private void start() {
        started = true;
        for (int i = inputs.size() - 1; i > 0; i--) {
            long least = 0;
            if (inputs.get(i).limits().parts().stream()
                    .allMatch(part -> Uses.free(part).isEmpty())) {
                MemberCursor values = valuesOf(inputs.get(i));
                if (!values.next()) {
                    return;
                }
                least = values.size();
            }
            leastAfter[i - 1] = Sizes.plus(leastAfter[i], least);
        }
        open(new Value[0], 0, new long[0]);
    }

    private void open(Value[] earlier, long size, long[] rank) {
        queue(new Prefix(earlier, size, rank, valuesOf(inputs.get(earlier.length))));
    }

    private void queue(Prefix prefix) {
        boolean isWaiting = prefix.advance(leastAfter[prefix.earlier.length]);
        long more = (isWaiting ? prefix.bytes() : 0) - prefix.reserved;
        if (more > 0) {
            arena.budget().reserve(more);
        } else {
            arena.budget().release(-more);
        }
        prefix.reserved += more;
        reserved += more;
        if (isWaiting) {
            waiting.add(prefix);
        }
    }

    private MemberCursor valuesOf(Input input) {
        return clipping.clip(input.variable(), arena.evaluator().values(input.limits(), bindings, Oracle.NONE))
                .bySize(arena.budget());
    }

    @Override
    public void close() {
        waiting.clear();
        arena.budget().release(reserved);
        reserved = 0;
    }

    /** Values of the first inputs, and the values still to come of the next one. */
    private static final class Prefix implements Comparable<Prefix> {
        private final Value[] earlier;
        private final long earlierSize;
        private final long[] earlierRank;
        private final MemberCursor values;
        private long leastSize;
        private long[] rank = {};
        private long reserved;
        private boolean isSpent;

        Prefix(Value[] earlier, long earlierSize, long[] earlierRank, MemberCursor values) {
            this.earlier = earlier;
            this.earlierSize = earlierSize;
            this.earlierRank = earlierRank;
            this.values = values;
        }

        boolean advance(long leastAfter) {
            if (!values.next()) {
                return false;
            }
            long[] own = values.rank();
            rank = Arrays.copyOf(earlierRank, earlierRank.length + own.length);
            System.arraycopy(own, 0, rank, earlierRank.length, own.length);
            leastSize = Sizes.plus(Sizes.plus(earlierSize, values.size()), leastAfter);
            isSpent = false;
            return true;
        }

        long bytes() {
            return BYTES_A_PREFIX + 3L * Long.BYTES * earlierRank.length + values.bytes();
        }

        @Override
        public int compareTo(Prefix other) {
            return leastSize != other.leastSize
                    ? Long.compare(leastSize, other.leastSize)
                    : Arrays.compare(rank, other.rank);
        }
    }
}
