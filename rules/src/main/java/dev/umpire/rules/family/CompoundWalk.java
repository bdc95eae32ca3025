package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import java.util.ArrayList;
import java.util.List;

/** The depth-first search that fills the places of a tuple, or of a list of one length, from left to right. */
abstract class CompoundWalk extends MemberWalk {
    private static final int STEPS_A_CHOICE = 6;

    /** Only the first {@link #length} are in use. */
    MemberWalk[] places = {};

    int length;
    private int filled;

    CompoundWalk(Enumeration enumeration) {
        super(enumeration);
    }

    /** Starts the walk of a place, by {@link #startPlace}, and says whether it has a member. */
    abstract boolean open(int index);

    /** Moves the walk of a place past any members that may not stand there, and says whether it has one left. */
    boolean settle(int index) {
        return true;
    }

    /** Finds the first way to fill the places, given the size that the whole has besides theirs. */
    final boolean fill(long ownSize) {
        filled = 0;
        size = ownSize;
        return complete(true);
    }

    final boolean fillNext() {
        return complete(false);
    }

    /** Starts a place with the sizes that are left for it, given bounds on the total size of the later ones. */
    final boolean startPlace(int index, long leastAfter, long mostAfter) {
        places[index].sizeBefore = size;
        return places[index].start(
                Math.max(0, Math.max(0, least - size) - mostAfter),
                most == ANY_SIZE ? ANY_SIZE : most - size - leastAfter);
    }

    /** Goes down from the filled places, or first backs up. */
    private boolean complete(boolean downwards) {
        boolean descending = downwards;
        while (true) {
            enumeration.spendOnSize(STEPS_A_CHOICE);
            if (descending && filled == length) {
                return true;
            }
            if (!descending && --filled < 0) {
                return false;
            }
            descending = (descending ? open(filled) : places[filled].next()) && settle(filled);
            if (descending) {
                size = Sizes.plus(places[filled].sizeBefore, places[filled].size);
                filled++;
            }
        }
    }

    final List<Value> values() {
        List<Value> values = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            values.add(places[i].value());
        }
        return values;
    }

    @Override
    int rankLength() {
        int total = 0;
        for (int i = 0; i < length; i++) {
            total += places[i].rankLength();
        }
        return total;
    }

    @Override
    int writeRank(long[] rank, int at) {
        int next = at;
        for (int i = 0; i < length; i++) {
            next = places[i].writeRank(rank, next);
        }
        return next;
    }
}
