package dev.umpire.judge;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Variable;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;

/** Seeded random inputs, in the shapes that trip programs up and that meet the usual {@code require}s. */
final class Draws {
    private static final int SHAPES = 9;

    private final Limits limits;
    private final Random random;
    private long lastInt;

    Draws(Limits limits, Random random) {
        this.limits = limits;
        this.random = random;
    }

    /** An input whose values and lengths are at most so far from their least; empty if it breaks a limit. */
    Optional<Map<Variable, Value>> within(long valueReach, long lengthReach) {
        return limits.choose((variable, room) -> {
            if (room.family().isEmpty()) {
                lastInt = pick(near(room.values(), limits.isLength(variable) ? lengthReach : valueReach), lastInt);
                return new long[] {lastInt};
            }
            int length = (int) pick(near(room.lengths(), lengthReach), lastInt);
            return sequence(near(room.values(), valueReach), length, random.nextInt(SHAPES));
        });
    }

    /** An input with values from all over the limits, half the time scaled down, and sequences that are mostly short. */
    Optional<Map<Variable, Value>> anywhere() {
        long lengths = random.nextInt(4) > 0 ? 8 : random.nextInt(8) > 0 ? 100 : 1000;
        return within(random.nextBoolean() ? Long.MAX_VALUE : 8L << random.nextInt(12), lengths);
    }

    /**
     * An input at the far end of the limits. The first has everything at its largest; later ones fall one short here
     * and there, and then let some inputs be anything, which limits such as {@code n * m <= 10**5} need.
     */
    Optional<Map<Variable, Value>> corner(int attempt) {
        return limits.choose((variable, room) -> {
            IntSet sizes = room.family().isPresent() ? room.lengths() : room.values();
            long size = switch (attempt == 0 ? 0 : random.nextInt(attempt < 4 ? 2 : 4)) {
                case 0 -> sizes.last();
                case 1 -> sizes.last() == sizes.first() ? sizes.last() : sizes.floor(sizes.last() - 1);
                case 2 -> room.family().isPresent() ? sizes.last() : sizes.first();
                default -> room.family().isPresent() ? sizes.last() : pick(sizes, lastInt);
            };
            if (room.family().isEmpty()) {
                lastInt = size;
                return new long[] {size};
            }
            return sequence(room.values(), (int) size, attempt % SHAPES);
        });
    }

    private long[] sequence(IntSet values, int length, int shape) {
        long[] items = new long[length];
        if (length == 0) {
            return items;
        }
        long[] few = {pick(values, 0), pick(values, 0), pick(values, 0)};
        long least = Limits.least(values);
        for (int i = 0; i < length; i++) {
            int mirror = length - 1 - i;
            items[i] = switch (shape) {
                case 0 -> values.last();
                case 1 -> uniform(values);
                // A palindrome, in which the elements also pair off.
                case 2 -> mirror < i ? items[mirror] : pick(values, 0);
                // Piles that lose at Nim, which chance would seldom give.
                case 3 -> i < length - 1 ? pick(values, 0) : Limits.snap(values, xor(items));
                case 4 -> few[random.nextInt(few.length)];
                // The parents of a path, and of a random tree.
                case 5 -> Limits.snap(values, least + i);
                case 6 -> Limits.snap(values, least + random.nextInt(i + 1));
                case 7 -> random.nextInt(length) == 0 ? few[0] : least;
                default -> pick(values, i == 0 ? 0 : items[i - 1]);
            };
        }
        return items;
    }

    /** An element of a set: anywhere, small, at an end, or near a power of two, a square, a prime or another value. */
    private long pick(IntSet set, long other) {
        long any = uniform(set);
        long small = any >> random.nextInt(1 + Long.SIZE - Long.numberOfLeadingZeros(IntSet.magnitude(any)));
        long some = random.nextBoolean() ? any : small;
        int nudge = random.nextInt(5) / 2 * (random.nextBoolean() ? 1 : -1);
        long root = (long) Math.sqrt((double) IntSet.magnitude(some));
        // A sum that wraps around is as good a choice as any, once it is moved into the set.
        return Limits.snap(
                set,
                switch (random.nextInt(set.greatestMagnitude() >> Integer.SIZE == 0 ? 12 : 15)) {
                    case 0 -> set.last() - Math.abs(nudge);
                    case 1 -> set.first() + Math.abs(nudge);
                    case 2 -> Long.highestOneBit(IntSet.magnitude(some)) + nudge;
                    case 3 -> root * root + nudge;
                    case 4 -> other * (1 + random.nextInt(4) / 3) + nudge;
                    case 5 -> primeNear(some);
                    case 6, 7, 8 -> small;
                    // Far from the other value, but equal to it in the 32 bits that an int would keep.
                    case 12, 13, 14 -> (some & -1L << Integer.SIZE) + (other & 0xFFFF_FFFFL);
                    default -> any;
                });
    }

    private long uniform(IntSet set) {
        long count = set.last() - set.first() + 1;
        return Limits.snap(set, count > 0 ? set.first() + random.nextLong(count) : random.nextLong());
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

    private static long xor(long[] items) {
        return LongStream.of(items).reduce(0, (a, b) -> a ^ b);
    }

    /** The elements within a reach of the one nearest to zero. */
    private static IntSet near(IntSet set, long reach) {
        if (set.isEmpty()) {
            return set;
        }
        long least = Limits.least(set);
        return set.within(
                least < Long.MIN_VALUE + reach ? Long.MIN_VALUE : least - reach,
                least > Long.MAX_VALUE - reach ? Long.MAX_VALUE : least + reach);
    }
}
