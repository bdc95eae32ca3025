package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import org.jspecify.annotations.Nullable;

/**
 * Goes by rank through those members of a set whose sizes lie between two bounds. It can be started again, so the
 * walk of a list has one walk for each place. It tells its {@link Enumeration} of whatever was too large.
 */
abstract class MemberWalk {
    /** The upper bound that leaves nothing out, even a member whose size does not fit in a long. */
    static final long ANY_SIZE = Long.MAX_VALUE;

    /** What it costs to make an element that is an object of its own. */
    static final int STEPS_AN_ELEMENT = 10;

    final Enumeration enumeration;

    /** The bounds on size. */
    long least;

    long most;

    /** The size of the current member. */
    long size;

    /** The size of what stands before this in the list or tuple that holds it. */
    long sizeBefore;

    MemberWalk(Enumeration enumeration) {
        this.enumeration = enumeration;
    }

    /** Goes to the first member within these bounds, and says whether there is one. */
    final boolean start(long leastSize, long mostSize) {
        least = leastSize;
        most = mostSize;
        return first();
    }

    abstract boolean first();

    /** Goes from one member to the next, and says whether there is one. */
    abstract boolean next();

    abstract Value value();

    abstract int rankLength();

    /** Writes the current member's rank from this index on, and returns the index after it. */
    abstract int writeRank(long[] rank, int at);

    /** Whether there is room for something of this size. If not, a later pass is asked for. */
    final boolean fits(long needed) {
        if (needed > most) {
            enumeration.leaveOut(needed, most);
        }
        return needed <= most;
    }

    /**
     * Says where the next start stands in a bag. Only the walks of flat sets take notice.
     *
     * @param floor a walk of the same set, at the member to start from
     * @param followers how many more elements must be at least this one
     * @param spare how many greater members must be left for them
     */
    void placeInBag(@Nullable MemberWalk floor, long followers, long spare) {}

    /** Whether this is still at the member that it was told to start from. */
    boolean isAtFloor() {
        return false;
    }

    /** How many members of any size come later, at most. */
    long membersAfter() {
        return Long.MAX_VALUE;
    }
}
