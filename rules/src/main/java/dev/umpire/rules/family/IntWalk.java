package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import org.jspecify.annotations.Nullable;

/** Ints in ascending order. Those of the wrong sizes are jumped over, not tried. */
final class IntWalk extends MemberWalk {
    private final IntValues set;
    private @Nullable IntWalk floor;
    private int followers;
    private int spare;
    private long number;

    IntWalk(IntValues set, Enumeration enumeration) {
        super(enumeration);
        this.set = set;
    }

    long number() {
        return number;
    }

    @Override
    boolean first() {
        return takeFrom(floor == null ? set.ints().first() : floor.number);
    }

    @Override
    boolean next() {
        return number < set.ints().last() && takeFrom(number + 1);
    }

    private boolean takeFrom(long from) {
        IntSet ints = set.ints();
        if (spare > 0 && ints.count() < Long.MAX_VALUE) {
            if (spare >= ints.count()) {
                return false;
            }
            ints = ints.within(ints.first(), ints.at(ints.count() - 1 - spare));
        }
        if (from < 0) {
            long lowest = most == ANY_SIZE ? Long.MIN_VALUE : -most;
            IntSet tooLow = ints.within(from, -most - 1);
            if (most != ANY_SIZE && !tooLow.isEmpty()) {
                enumeration.leaveOut(IntSet.magnitude(tooLow.last()), most);
            }
            IntSet negatives = ints.within(Math.max(from, lowest), Math.min(-1, -least));
            if (!negatives.isEmpty()) {
                return take(negatives.first());
            }
        }
        if (Math.max(from, least) > ints.last()) {
            return false;
        }
        long natural = ints.ceiling(Math.max(from, least));
        return fits(followers == 0 ? natural : Sizes.plus(natural, forcedOnFollowers(natural))) && take(natural);
    }

    /** How much more than the least size the later elements of a bag must have, if this one is that natural number. */
    private long forcedOnFollowers(long natural) {
        return Sizes.plus(
                Sizes.times(followers, natural - set.leastSize()),
                Sizes.times(Sizes.pairs(spare + 1L), set.ints().spacing()));
    }

    private boolean take(long taken) {
        number = taken;
        size = IntSet.magnitude(taken);
        return true;
    }

    @Override
    void placeInBag(@Nullable MemberWalk start, long later, long greater) {
        floor = (IntWalk) start;
        followers = (int) later;
        spare = (int) greater;
    }

    @Override
    boolean isAtFloor() {
        return floor != null && number == floor.number;
    }

    @Override
    long membersAfter() {
        return set.ints().within(number, Long.MAX_VALUE).count() - 1;
    }

    @Override
    Value value() {
        return Value.of(number);
    }

    @Override
    int rankLength() {
        return 1;
    }

    @Override
    int writeRank(long[] rank, int at) {
        rank[at] = number;
        return at + 1;
    }
}
