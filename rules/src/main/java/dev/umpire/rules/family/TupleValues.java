package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tuples that take each part from a set of its own. */
public final class TupleValues extends ValueSet {
    private final List<ValueSet> parts;

    /** Entry i of each is for the parts from the i-th on, taken together. */
    private final long[] leastFrom;

    private final long[] greatestFrom;
    private final long[] membersFrom;

    public TupleValues(List<ValueSet> parts) {
        this.parts = List.copyOf(parts);
        leastFrom = new long[parts.size() + 1];
        greatestFrom = new long[parts.size() + 1];
        membersFrom = new long[parts.size() + 1];
        membersFrom[parts.size()] = 1;
        for (int i = parts.size() - 1; i >= 0; i--) {
            leastFrom[i] = Sizes.plus(leastFrom[i + 1], parts.get(i).leastSize());
            greatestFrom[i] = Sizes.plus(greatestFrom[i + 1], parts.get(i).greatestSize());
            membersFrom[i] = Sizes.times(membersFrom[i + 1], parts.get(i).mostMembers());
        }
    }

    public List<ValueSet> parts() {
        return parts;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.tuples(this);
    }

    @Override
    public boolean isEmpty() {
        return parts.stream().anyMatch(ValueSet::isEmpty);
    }

    @Override
    public Optional<String> flaw(Value value) {
        for (int i = 0; i < parts.size(); i++) {
            Optional<String> flaw = parts.get(i).flaw(value.at(i));
            if (flaw.isPresent()) {
                return flaw;
            }
        }
        return Optional.empty();
    }

    @Override
    public Value normalised(Value value) {
        List<Value> normalised = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            normalised.add(parts.get(i).normalised(value.at(i)));
        }
        return Value.tuple(normalised);
    }

    @Override
    public long size(Value member) {
        long size = 0;
        for (int i = 0; i < parts.size(); i++) {
            size = Sizes.plus(size, parts.get(i).size(member.at(i)));
        }
        return size;
    }

    @Override
    public TupleValues capped(long largest, long longest) {
        return new TupleValues(
                parts.stream().map(part -> part.capped(largest, longest)).toList());
    }

    @Override
    public boolean exceeds(long largest, long longest) {
        return !isEmpty() && parts.stream().anyMatch(part -> part.exceeds(largest, longest));
    }

    @Override
    public boolean hasNegatives() {
        return parts.stream().anyMatch(ValueSet::hasNegatives);
    }

    @Override
    long leastSize() {
        return leastFrom[0];
    }

    @Override
    long greatestSize() {
        return greatestFrom[0];
    }

    @Override
    long mostMembers() {
        return membersFrom[0];
    }

    @Override
    boolean isFlat() {
        return parts.stream().allMatch(ValueSet::isFlat);
    }

    @Override
    MemberWalk walk(Enumeration enumeration) {
        return new TupleWalk(enumeration);
    }

    private final class TupleWalk extends CompoundWalk {
        private @Nullable CompoundWalk floor;
        private long followers;
        private long spare;

        TupleWalk(Enumeration enumeration) {
            super(enumeration);
            length = parts.size();
            places = parts.stream().map(part -> part.walk(enumeration)).toArray(MemberWalk[]::new);
        }

        @Override
        boolean first() {
            return fits(leastSize()) && fill(0);
        }

        @Override
        boolean next() {
            return fillNext();
        }

        @Override
        boolean open(int index) {
            boolean isTied = index == 0 || places[index - 1].isAtFloor();
            // Only the first part is sure to be no less in the tuples that follow.
            places[index].placeInBag(
                    floor != null && isTied ? floor.places[index] : null,
                    index == 0 ? followers : 0,
                    spare == 0 ? 0 : Math.max(0, spare - membersAfter(index)) / membersFrom[index + 1]);
            return startPlace(index, leastFrom[index + 1], greatestFrom[index + 1]);
        }

        @Override
        void placeInBag(@Nullable MemberWalk start, long later, long greater) {
            floor = (CompoundWalk) start;
            followers = later;
            spare = greater;
        }

        @Override
        boolean isAtFloor() {
            return places[length - 1].isAtFloor();
        }

        @Override
        long membersAfter() {
            return membersAfter(length);
        }

        /** How many tuples come later on account of their first so many parts. */
        private long membersAfter(int count) {
            long members = 0;
            for (int i = 0; i < count; i++) {
                members = Sizes.plus(members, Sizes.times(places[i].membersAfter(), membersFrom[i + 1]));
            }
            return members;
        }

        @Override
        Value value() {
            return Value.tuple(values());
        }
    }
}
