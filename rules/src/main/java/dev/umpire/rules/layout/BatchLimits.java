package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.IntValues;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Layout;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** What a layout says of a whole input: how many cases it holds, and what their sizes may add up to. */
public final class BatchLimits {
    private final Arena arena;
    private final Layout layout;
    private final IntSet counts;
    private final long[] most;

    /** The rules have a layout. */
    public BatchLimits(Arena arena) {
        this.arena = arena;
        layout = arena.rules().layout().orElseThrow();
        counts = layout.count().map(this::counts).orElse(IntSet.range(0, Long.MAX_VALUE, 1));
        most = layout.totals().stream()
                .mapToLong(total -> arena.evaluator().setting(total.most()).number())
                .toArray();
    }

    private IntSet counts(Domain.Range range) {
        List<Value> ends =
                range.parts().stream().map(arena.evaluator()::setting).toList();
        if (ends.get(ends.size() - 1).number() != 1) {
            throw range.span().error("the number of cases cannot have a step");
        }
        IntSet allowed =
                ((IntValues) ValueSet.of(range, ends, arena.budget())).ints().within(0, Long.MAX_VALUE);
        if (allowed.isEmpty() || allowed.last() == 0) {
            throw range.span().error("this allows no case at all");
        }
        return allowed;
    }

    /** How many cases an input may hold, if the file says. */
    public OptionalLong mostCases() {
        if (layout.framing() == Layout.Framing.ONE) {
            return OptionalLong.of(1);
        }
        return counts.last() == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(counts.last());
    }

    /** How many cases to send at least. */
    public long leastCases() {
        return Math.max(1, counts.first());
    }

    public boolean statesTotals() {
        return most.length > 0;
    }

    /** The greatest share that a case takes of any total, where 1 is all of it. It may throw as evaluating does. */
    public double share(LayoutCase given) {
        Bindings inputs = given.sorted(arena);
        double share = 0;
        for (int i = 0; i < most.length; i++) {
            long measure = measure(i, inputs);
            share = Math.max(share, measure > 0 ? measure / (double) Math.max(0, most[i]) : 0);
        }
        return share;
    }

    boolean allowsCount(long count) {
        return counts.contains(count);
    }

    /** Adds a case, whose bags are sorted, to the sums so far, and says in words if that breaks a bound. */
    Optional<String> add(LayoutCase read, long[] sums) {
        for (int i = 0; i < most.length; i++) {
            long measure = measure(i, read.asSent(arena.rules()));
            sums[i] = measure > 0 && sums[i] > Long.MAX_VALUE - measure ? Long.MAX_VALUE : sums[i] + measure;
            if (sums[i] > most[i]) {
                return Optional.of("this brings the total of "
                        + layout.totals().get(i).measure().span().quoted() + " to " + sums[i] + ", and the limit is "
                        + most[i]);
            }
        }
        return Optional.empty();
    }

    private long measure(int total, Bindings inputs) {
        return arena.evaluate(layout.totals().get(total).measure(), inputs).number();
    }
}
