package dev.umpire.rules.family;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.runtime.Sequences;
import dev.umpire.rules.tree.Domain;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.LongStream;

/** The texts with given lengths over an alphabet. For size and rank, a text is the list of its letters' places. */
public final class TextValues extends ValueSet {
    private final long[] alphabet;
    private final IntSet places;
    private final SequenceValues lists;

    /** Each letter in the high half of a long and its place in the low half, ascending. */
    private final long[] byLetter;

    /**
     * Takes over the array.
     *
     * @param alphabet code points, without repeats
     * @param places those of the letters that may be used
     */
    TextValues(long[] alphabet, IntSet places, IntSet lengths) {
        this.alphabet = alphabet;
        this.places = places;
        lists = new SequenceValues(Domain.Family.Kind.LISTS, new IntValues(places), lengths);
        byLetter = new long[alphabet.length];
        Arrays.setAll(byLetter, place -> alphabet[place] << Integer.SIZE | place);
        Arrays.sort(byLetter);
    }

    /** The code points in the order written. */
    public long[] alphabet() {
        return alphabet.clone();
    }

    /** The places in the alphabet, from 0, of the letters that may be used. */
    public IntSet places() {
        return places;
    }

    public IntSet lengths() {
        return lists.lengths();
    }

    /** The text of the letters at these places. */
    public Value spell(long[] chosen) {
        long[] text = new long[chosen.length];
        for (int i = 0; i < text.length; i++) {
            text[i] = alphabet[(int) chosen[i]];
        }
        return Value.sharing(Type.TEXT, text);
    }

    /** The place of a code point in the alphabet, or -1. */
    public long placeOf(long letter) {
        int found = Arrays.binarySearch(byLetter, letter << Integer.SIZE);
        int at = found < 0 ? -found - 1 : found;
        return at < byLetter.length && byLetter[at] >> Integer.SIZE == letter ? (int) byLetter[at] : -1;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.texts(this);
    }

    @Override
    public boolean isEmpty() {
        return lists.isEmpty();
    }

    @Override
    public Optional<String> flaw(Value value) {
        for (long letter : value.shared()) {
            if (!places.contains(placeOf(letter))) {
                return Optional.of(Value.sharing(Type.TEXT, Sequences.one(letter)) + " is not in the alphabet");
            }
        }
        return wrongCount("its length", value.length(), lengths());
    }

    @Override
    public long size(Value member) {
        return member.length()
                + LongStream.of(member.shared()).map(this::placeOf).sum();
    }

    @Override
    public TextValues capped(long largest, long longest) {
        return exceeds(largest, longest)
                ? new TextValues(alphabet, places.within(0, largest), lengths().within(0, longest))
                : this;
    }

    @Override
    public boolean exceeds(long largest, long longest) {
        return lists.exceeds(largest, longest);
    }

    @Override
    public Members inAnyOrder(boolean turnsFirst, Budget budget) {
        return Odometer.of(Type.TEXT, places, place -> alphabet[(int) place], lengths(), turnsFirst, budget)
                .orElseGet(() -> inOrder(budget));
    }

    @Override
    long leastSize() {
        return lists.leastSize();
    }

    @Override
    long greatestSize() {
        return lists.greatestSize();
    }

    @Override
    long mostMembers() {
        return lists.mostMembers();
    }

    @Override
    MemberWalk walk(Enumeration enumeration) {
        return new SequenceWalk(lists, this::spell, enumeration);
    }
}
