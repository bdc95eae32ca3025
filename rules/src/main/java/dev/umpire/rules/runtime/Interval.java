package dev.umpire.rules.runtime;

import java.util.function.LongBinaryOperator;

/** The ints from one to another, within which a value is sure to lie. */
public record Interval(long low, long high) {
    public static final Interval ANY = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);

    public static Interval of(long value) {
        return new Interval(value, value);
    }

    public boolean isSingle() {
        return low == high;
    }

    public boolean contains(long value) {
        return low <= value && value <= high;
    }

    public boolean isWithin(long least, long greatest) {
        return least <= low && high <= greatest;
    }

    public Interval union(Interval other) {
        return new Interval(Math.min(low, other.low), Math.max(high, other.high));
    }

    /**
     * The results of an operation that takes its extremes at the ends of its arguments; {@link #ANY} if it throws
     * {@link ArithmeticException} at one.
     */
    public Interval combine(Interval other, LongBinaryOperator exact) {
        try {
            return of(exact.applyAsLong(low, other.low))
                    .union(of(exact.applyAsLong(low, other.high)))
                    .union(of(exact.applyAsLong(high, other.low)))
                    .union(of(exact.applyAsLong(high, other.high)));
        } catch (ArithmeticException overflow) {
            return ANY;
        }
    }

    public boolean isAny() {
        return low == Long.MIN_VALUE && high == Long.MAX_VALUE;
    }
}
