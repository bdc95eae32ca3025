package dev.umpire.rules.family;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import java.util.Optional;

/** The ints of a range or a written list. */
public final class IntValues extends ValueSet {
    private final IntSet ints;
    private final long leastSize;

    public IntValues(IntSet ints) {
        this.ints = ints;
        leastSize = Math.max(0, ints.leastMagnitude(0));
    }

    public IntSet ints() {
        return ints;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.ints(this);
    }

    @Override
    public boolean isEmpty() {
        return ints.isEmpty();
    }

    @Override
    public Optional<String> flaw(Value value) {
        return ints.contains(value.number()) ? Optional.empty() : Optional.of(value + " is not in " + ints);
    }

    @Override
    public long size(Value member) {
        return IntSet.magnitude(member.number());
    }

    @Override
    public IntValues capped(long largest, long longest) {
        return exceeds(largest, longest) ? new IntValues(ints.within(-largest, largest)) : this;
    }

    @Override
    public boolean exceeds(long largest, long longest) {
        return ints.greatestMagnitude() > largest;
    }

    @Override
    public boolean hasNegatives() {
        return ints.first() < 0;
    }

    @Override
    public MemberCursor bySize(Budget budget) {
        return new IntsBySize(ints);
    }

    @Override
    long leastSize() {
        return leastSize;
    }

    @Override
    long greatestSize() {
        return ints.greatestMagnitude();
    }

    @Override
    long mostMembers() {
        return ints.count();
    }

    @Override
    boolean isFlat() {
        return true;
    }

    @Override
    MemberWalk walk(Enumeration enumeration) {
        return new IntWalk(this, enumeration);
    }
}
