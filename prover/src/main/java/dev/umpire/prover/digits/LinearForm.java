package dev.umpire.prover.digits;

import dev.umpire.prover.logic.OutOfReach;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A constant plus multiples of the numbers on some tracks.
 *
 * @param terms each track's coefficient, which is never 0
 */
public record LinearForm(SortedMap<Integer, Long> terms, long constant) {
    public static LinearForm of(long constant) {
        return new LinearForm(new TreeMap<>(), constant);
    }

    public static LinearForm track(int track) {
        return new LinearForm(new TreeMap<>(Map.of(track, 1L)), 0);
    }

    public boolean isConstant() {
        return terms.isEmpty();
    }

    /** The track, if this is just the number on it. */
    public OptionalInt plainTrack() {
        return !isConstant() && equals(track(terms.firstKey()))
                ? OptionalInt.of(terms.firstKey())
                : OptionalInt.empty();
    }

    public LinearForm plus(long number) {
        return plus(of(number));
    }

    public LinearForm plus(LinearForm other) {
        return plus(other, 1);
    }

    public LinearForm minus(LinearForm other) {
        return plus(other, -1);
    }

    public LinearForm times(long factor) {
        return of(0).plus(this, factor);
    }

    /** This, with a number in place of a track. */
    public LinearForm with(int track, long number) {
        return plus(of(number).minus(track(track)), terms.getOrDefault(track, 0L));
    }

    private LinearForm plus(LinearForm other, long factor) {
        try {
            SortedMap<Integer, Long> sum = new TreeMap<>(terms);
            other.terms.forEach(
                    (track, coefficient) -> sum.merge(track, Math.multiplyExact(coefficient, factor), Math::addExact));
            sum.values().removeIf(coefficient -> coefficient == 0);
            return new LinearForm(sum, Math.addExact(constant, Math.multiplyExact(other.constant, factor)));
        } catch (ArithmeticException e) {
            throw new OutOfReach("its constants pass 64 bits");
        }
    }
}
