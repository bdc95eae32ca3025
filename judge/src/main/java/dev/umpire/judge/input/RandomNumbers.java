package dev.umpire.judge.input;

import dev.umpire.rules.runtime.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Seeded numbers from a set that is not empty: single ones that are awkward, and rows in the shapes that setters use. */
final class RandomNumbers {
    /** The shapes of a row. Where only the first few can be run at the true limits, those matter most. */
    private enum RowShape {
        UNIFORM,
        GREATEST,
        /** Several periodic stretches, each of its own. A lead that one builds up, the next can overturn. */
        STRETCHES,
        EXTREMES,
        /** A row of piles that loses at Nim, which chance would seldom give. */
        XOR_ZERO,
        ASCENDING,
        ALTERNATING,
        PERIODIC_EXTREMES,
        RUNS,
        DESCENDING,
        /** Its elements also pair off. */
        PALINDROME,
        LEAST,
        /** Each number is one more than the last, where there is room. */
        CONSECUTIVE,
        PERIODIC,
        CONSTANT,
        FEW_VALUES,
        MOSTLY_LEAST,
        AWKWARD
    }

    static final int UNIFORM = List.of(RowShape.values()).indexOf(RowShape.UNIFORM);
    static final int STRETCHES = List.of(RowShape.values()).indexOf(RowShape.STRETCHES);

    private final Random random;

    RandomNumbers(Random random) {
        this.random = random;
    }

    /** The element that is nearest below the value, or else the first. */
    static long snap(IntSet set, long value) {
        return value <= set.first() ? set.first() : set.floor(value);
    }

    /** The elements within a reach of the one nearest to zero. */
    static IntSet near(IntSet set, long reach) {
        long least = least(set);
        return set.within(
                least < Long.MIN_VALUE + reach ? Long.MIN_VALUE : least - reach,
                least > Long.MAX_VALUE - reach ? Long.MAX_VALUE : least + reach);
    }

    private static long least(IntSet set) {
        return set.last() < 0 ? set.last() : set.ceiling(0);
    }

    /** A row in the shape with this number; the shapes come round again. */
    long[] row(IntSet values, int length, int number) {
        RowShape shape = RowShape.values()[number % RowShape.values().length];
        long least = least(values);
        long[] extremes = {
            values.first(), values.last(), values.first() < 0 ? least : snap(values, values.last() - random.nextInt(2))
        };
        if (shape == RowShape.STRETCHES) {
            return stretches(length, random.nextInt(4) > 0 ? () -> any(extremes) : () -> pick(values, 0));
        }
        long[] few = new long[2 + random.nextInt(shape == RowShape.FEW_VALUES ? 3 : 9)];
        Arrays.setAll(few, i -> shape == RowShape.PERIODIC_EXTREMES ? any(extremes) : pick(values, 0));
        int run = 1 + length / (2 + random.nextInt(6));
        long[] row = new long[length];
        Arrays.setAll(row, i -> switch (shape) {
            case UNIFORM, ASCENDING, DESCENDING, STRETCHES -> uniform(values);
            case GREATEST -> values.last();
            case LEAST -> values.first();
            case EXTREMES -> any(extremes);
            case XOR_ZERO ->
                i < length - 1
                        ? pick(values, 0)
                        : snap(values, LongStream.of(row).reduce(0, (a, b) -> a ^ b));
            case ALTERNATING -> few[0] == few[1] ? extremes[i % 2] : few[i % 2];
            case PERIODIC, PERIODIC_EXTREMES -> few[i % few.length];
            case RUNS -> i > 0 && random.nextInt(run) > 0 ? row[i - 1] : pick(values, 0);
            case PALINDROME -> length - 1 - i < i ? row[length - 1 - i] : pick(values, 0);
            case CONSECUTIVE -> i == 0 || row[i - 1] == values.last() ? least : values.ceiling(row[i - 1] + 1);
            case CONSTANT -> few[0];
            case FEW_VALUES -> any(few);
            case MOSTLY_LEAST -> random.nextInt(length) < 2 ? few[0] : least;
            case AWKWARD -> pick(values, i == 0 ? 0 : row[i - 1]);
        });
        if (shape == RowShape.ASCENDING || shape == RowShape.DESCENDING) {
            Arrays.sort(row);
        }
        return shape == RowShape.DESCENDING
                ? IntStream.range(0, length).mapToLong(i -> row[length - 1 - i]).toArray()
                : row;
    }

    private long[] stretches(int length, LongSupplier number) {
        long[] row = new long[length];
        int stretches = 2 + length / 100 + random.nextInt(8);
        for (int i = 0, start = 0, period = 1; i < length; i++) {
            if (i == 0 || random.nextInt(length) < stretches) {
                start = i;
                period = 1 + random.nextInt(7);
            }
            row[i] = i - start < period ? number.getAsLong() : row[i - period];
        }
        return row;
    }

    /** An element: anywhere, small, at an end, or near a power of two, a square, a prime or another value. */
    long pick(IntSet set, long other) {
        long any = uniform(set);
        long small = any >> random.nextInt(1 + Long.SIZE - Long.numberOfLeadingZeros(IntSet.magnitude(any)));
        long some = random.nextBoolean() ? any : small;
        int nudge = random.nextInt(5) / 2 * (random.nextBoolean() ? 1 : -1);
        long root = (long) Math.sqrt((double) IntSet.magnitude(some));
        // A sum that wraps around is as good a choice as any, once it is moved into the set.
        return snap(
                set,
                switch (random.nextInt(set.greatestMagnitude() >> Integer.SIZE == 0 ? 12 : 15)) {
                    case 0 -> set.last() - Math.abs(nudge);
                    case 1 -> set.first() + Math.abs(nudge);
                    case 2 -> Long.highestOneBit(IntSet.magnitude(some)) + nudge;
                    case 3 -> root * root + nudge;
                    case 4 -> other * (1 + random.nextInt(4) / 3) + nudge;
                    case 5 -> set.last() > 100 ? primeNear(some) : any;
                    case 6, 7, 8 -> set.last() > 3 ? small : any;
                    // Far from the other value, but equal to it in the 32 bits that an int would keep.
                    case 12, 13, 14 -> (some & -1L << Integer.SIZE) + (other & 0xFFFF_FFFFL);
                    default -> any;
                });
    }

    long uniform(IntSet set) {
        return set.count() < Long.MAX_VALUE ? set.at(random.nextLong(set.count())) : snap(set, random.nextLong());
    }

    private long any(long[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** The nearest number below that has no factor under 14, and so is often a prime. */
    private static long primeNear(long value) {
        long candidate = value;
        while (candidate > 13 && hasSmallFactor(candidate)) {
            candidate--;
        }
        return candidate;
    }

    private static boolean hasSmallFactor(long n) {
        return n % 2 == 0 || n % 3 == 0 || n % 5 == 0 || n % 7 == 0 || n % 11 == 0 || n % 13 == 0;
    }
}
