package dev.umpire.rules.family;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Row;

/**
 * Lists a set's members with its {@link MemberWalk}. By rank, that is one pass. By size, each size gets a pass, which
 * also finds the next size worth one: the least that any branch it had to leave out could have.
 */
final class Enumeration implements MemberCursor {
    private static final long NO_MORE = -1;
    private static final long BYTES_AN_ELEMENT = 96;

    final Budget budget;
    private final boolean bySize;
    private final MemberWalk walk;
    private boolean atMember;
    private long size;
    private long nextSize;
    private long elements;

    Enumeration(ValueSet set, boolean bySize, Budget budget) {
        this.budget = budget;
        this.bySize = bySize;
        walk = set.walk(this);
        nextSize = set.isEmpty() ? NO_MORE : 0;
    }

    @Override
    public boolean next() {
        budget.spend(7L + (atMember ? walk.rankLength() : 1));
        atMember = atMember && walk.next();
        while (!atMember && nextSize != NO_MORE) {
            if (nextSize == Long.MAX_VALUE) {
                throw new LimitReached(
                        LimitReached.Limit.EVALUATION, "the size of the next input does not fit in 64 bits");
            }
            size = nextSize;
            nextSize = NO_MORE;
            atMember = walk.start(size, bySize ? size : MemberWalk.ANY_SIZE);
        }
        return atMember;
    }

    /** Notes a branch of this pass that needed more size than it had room for. */
    void leaveOut(long needed, long room) {
        long smallest = Sizes.plus(size - room, needed);
        nextSize = nextSize == NO_MORE ? smallest : Math.min(nextSize, smallest);
    }

    /** Counts work that only a search for one size has. Going by rank costs no more than the members do. */
    void spendOnSize(long steps) {
        if (bySize) {
            budget.spend(steps);
        }
    }

    /** Refuses to hold this many more elements if a member would pass the limit on length, or fill the memory. */
    void makeRoom(long more) {
        elements = Sizes.plus(elements, more);
        Row.requireLength(elements, budget);
        if (!budget.hasRoomFor(bytes())) {
            throw budget.outOfMemory();
        }
    }

    @Override
    public long bytes() {
        return elements * BYTES_AN_ELEMENT;
    }

    @Override
    public long size() {
        return walk.size;
    }

    @Override
    public long[] rank() {
        long[] rank = new long[walk.rankLength()];
        walk.writeRank(rank, 0);
        return rank;
    }

    @Override
    public Value value() {
        return walk.value();
    }
}
