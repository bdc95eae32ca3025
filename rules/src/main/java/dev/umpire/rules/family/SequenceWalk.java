package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import java.util.Arrays;
import java.util.function.Function;

/** Lists, bags, sets or texts: the shorter first, and those of one length by their elements. */
final class SequenceWalk extends CompoundWalk {
    private static final int STEPS_A_COMPARISON = 10;

    private final SequenceValues set;
    private final Function<long[], Value> fromInts;
    private final long leastElement;
    private final long greatestElement;
    private final boolean holdsInts;

    /** Whether an element's walk can start from the one before it. Other elements of a bag have to be compared. */
    private final boolean isFlat;

    /** The function makes a member from its elements, if those are ints. */
    SequenceWalk(SequenceValues set, Function<long[], Value> fromInts, Enumeration enumeration) {
        super(enumeration);
        this.set = set;
        this.fromInts = fromInts;
        leastElement = set.elements().leastSize();
        greatestElement = set.elements().greatestSize();
        holdsInts = set.elements() instanceof IntValues;
        isFlat = set.elements().isFlat();
    }

    @Override
    boolean first() {
        // Anything shorter is too small even with the greatest elements.
        return fillFrom(least == 0 ? 0 : (least - 1) / Sizes.plus(greatestElement, 1) + 1);
    }

    @Override
    boolean next() {
        return fillNext() || fillFrom(length + 1L);
    }

    private boolean fillFrom(long shortest) {
        for (long from = shortest; from <= set.lengths().last(); from = length + 1L) {
            long wanted = set.lengths().ceiling(from);
            if (!fits(Sizes.times(wanted, Sizes.plus(leastElement, 1)))) {
                return false;
            }
            if (wanted > places.length) {
                enumeration.makeRoom(wanted - places.length);
                int old = places.length;
                places = Arrays.copyOf(places, (int) wanted);
                for (int i = old; i < wanted; i++) {
                    places[i] = set.elements().walk(enumeration);
                }
            }
            enumeration.spendOnSize(8 + wanted);
            length = (int) wanted;
            if (fill(wanted)) {
                return true;
            }
        }
        return false;
    }

    @Override
    boolean open(int index) {
        long after = length - index - 1L;
        if (set.isSorted() && isFlat) {
            places[index].placeInBag(index == 0 ? null : places[index - 1], after, set.isDistinct() ? after : 0);
        }
        return startPlace(index, Sizes.times(after, leastElement), greatestTotal(after));
    }

    /** No choice of this many elements is larger. */
    private long greatestTotal(long count) {
        long total = Sizes.times(count, greatestElement);
        return set.isDistinct()
                        && total < Long.MAX_VALUE
                        && set.elements() instanceof IntValues values
                        && !values.hasNegatives()
                ? total - Sizes.pairs(count) * values.ints().spacing()
                : total;
    }

    @Override
    boolean settle(int index) {
        if (index == 0 || !set.isSorted()) {
            return true;
        }
        MemberWalk place = places[index];
        if (isFlat) {
            return !(set.isDistinct() && place.isAtFloor()) || place.next();
        }
        Value before = places[index - 1].value();
        do {
            enumeration.budget.spend((long) STEPS_A_COMPARISON * place.rankLength());
            if (place.value().compareTo(before) >= (set.isDistinct() ? 1 : 0)) {
                return true;
            }
        } while (place.next());
        return false;
    }

    @Override
    Value value() {
        if (!holdsInts) {
            enumeration.budget.spend((long) STEPS_AN_ELEMENT * length);
            return Value.listOf(values());
        }
        long[] numbers = new long[length];
        writeInts(numbers, 0);
        return fromInts.apply(numbers);
    }

    private int writeInts(long[] numbers, int at) {
        for (int i = 0; i < length; i++) {
            numbers[at + i] = ((IntWalk) places[i]).number();
        }
        return at + length;
    }

    @Override
    int rankLength() {
        return 1 + (holdsInts ? length : super.rankLength());
    }

    @Override
    int writeRank(long[] rank, int at) {
        rank[at] = length;
        return holdsInts ? writeInts(rank, at + 1) : super.writeRank(rank, at + 1);
    }
}
