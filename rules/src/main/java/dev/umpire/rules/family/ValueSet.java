package dev.umpire.rules.family;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import java.util.List;
import java.util.Optional;

/**
 * The values of a range, a written list or a family. It is immutable.
 *
 * <p>Each member has a size and a rank. A rank is a row of numbers: an int itself, a letter's place in its alphabet,
 * a tuple's parts in turn, and a list's or text's length followed by its elements.
 */
public abstract sealed class ValueSet
        permits IntValues, ListedValues, TupleValues, SequenceValues, TextValues, PermutationValues, GraphValues {
    ValueSet() {}

    /**
     * The values of a domain.
     *
     * @param parts the values of {@link Domain#parts}
     * @throws EvaluationError for a step below 1
     */
    public static ValueSet of(Domain domain, List<Value> parts, Budget budget) {
        return domain.accept(new DomainReader(parts.iterator(), budget));
    }

    public abstract <R> R accept(Visitor<R> visitor);

    /** A pass over a set. It has no defaults, so a new kind of set must be handled by every pass. */
    public interface Visitor<R> {
        R ints(IntValues set);

        R listed(ListedValues set);

        R tuples(TupleValues set);

        R sequences(SequenceValues set);

        R texts(TextValues set);

        R permutations(PermutationValues set);

        R graphs(GraphValues set);
    }

    public abstract boolean isEmpty();

    /** Why a value of the right type is no member, in words; empty if it is one. It takes near-linear time. */
    public abstract Optional<String> flaw(Value value);

    public final boolean contains(Value value) {
        return flaw(value).isEmpty();
    }

    /** A value as a sample may write it, turned into the form that members have: bags sorted, edges low end first. */
    public Value normalised(Value value) {
        return value;
    }

    /** What a member adds to the size of an input, or the largest long. */
    public abstract long size(Value member);

    /** The members with no int or letter beyond one cap and no length beyond the other. */
    public abstract ValueSet capped(long largest, long longest);

    /** Whether those caps leave out a member. */
    public abstract boolean exceeds(long largest, long longest);

    /** Whether a member may hold a negative int. */
    public boolean hasNegatives() {
        return false;
    }

    /** The members by rank, as a {@code for} takes those of a family. */
    public final MemberCursor inOrder(Budget budget) {
        return new Enumeration(this, false, budget);
    }

    /**
     * The members in whatever order is quickest.
     *
     * @param turnsFirst whether a sequence should differ from the one before at its start rather than at its end
     */
    public Members inAnyOrder(boolean turnsFirst, Budget budget) {
        return inOrder(budget);
    }

    /** The members by size and then by rank, as inputs are tried. */
    public MemberCursor bySize(Budget budget) {
        return new Enumeration(this, true, budget);
    }

    /** No member is smaller. */
    abstract long leastSize();

    /** No member is larger. */
    abstract long greatestSize();

    /** There are no more members than this. It is exact for a set that {@link #isFlat}, unless it is the largest long. */
    abstract long mostMembers();

    /** Whether the members are ints or tuples of them, whose order by rank is their order by {@code <}. */
    boolean isFlat() {
        return false;
    }

    abstract MemberWalk walk(Enumeration enumeration);

    /** Says that something's count, such as "its length", is not among those allowed. */
    static Optional<String> wrongCount(String what, long count, IntSet allowed) {
        if (allowed.contains(count)) {
            return Optional.empty();
        }
        return Optional.of(
                allowed.isEmpty()
                        ? "no value is within these limits"
                        : what + " is " + count + ", not "
                                + (allowed.count() == 1 ? allowed.first() : "in " + allowed));
    }
}
