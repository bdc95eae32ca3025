package dev.umpire.rules.compile;

import dev.umpire.rules.family.IntValues;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.runtime.Formulas;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.runtime.Linkage;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;

/**
 * One thread's share of a {@link Pass}. Every thread runs the outer loops, and the passes of the loop that is shared go
 * to whichever claims them first.
 */
public abstract class CompiledPass extends Formulas {
    /** A thread claims passes in runs of about this many steps. */
    private static final long STEPS_A_RUN = 1 << 20;

    private final Tally tally = new Tally();
    private BiFunction<Variable, ValueSet, ValueSet> clipper = (variable, set) -> set;
    private AtomicLong unclaimed = new AtomicLong();

    /** How many passes of the shared loop this thread has come to, and the run that it has claimed. */
    private long met;

    private long runStart;
    private long runEnd;
    private long stepsAtRun;

    protected CompiledPass(Linkage linkage, Rules rules) {
        super(linkage, rules);
    }

    /** Says how caps apply, and which counter the threads share. */
    public final void join(BiFunction<Variable, ValueSet, ValueSet> caps, AtomicLong counter) {
        clipper = caps;
        unclaimed = counter;
    }

    public final Tally tally() {
        return tally;
    }

    protected final ValueSet clip(Variable variable, ValueSet set) {
        return clipper.apply(variable, set);
    }

    protected static IntSet ints(ValueSet range) {
        return ((IntValues) range).ints();
    }

    protected final boolean isMine() {
        if (met == runEnd) {
            long length = runEnd - runStart;
            long next = Math.max(1, budget.steps() - stepsAtRun < STEPS_A_RUN ? 2 * length : length / 2);
            stepsAtRun = budget.steps();
            runStart = unclaimed.getAndAdd(next);
            runEnd = runStart + next;
        }
        return met++ >= runStart;
    }
}
