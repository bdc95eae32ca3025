package dev.umpire.prover.digits;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

/**
 * A way to write natural numbers, most significant digit first: a base, or Zeckendorf's sums of Fibonacci numbers, in which
 * no two ones stand side by side.
 *
 * @param base how many digits there are
 */
public record Numeration(int base, boolean isFibonacci) {
    private static final Map<Numeration, long[]> WEIGHTS = new ConcurrentHashMap<>();

    public static final Numeration BINARY = ofBase(2);
    public static final Numeration ZECKENDORF = new Numeration(2, true);

    public static Numeration ofBase(int base) {
        return new Numeration(base, false);
    }

    /** What a one at each place is worth, from the last place on, as far as that fits in a long. The array is shared. */
    public long[] weights() {
        return WEIGHTS.computeIfAbsent(this, Numeration::listWeights);
    }

    private long[] listWeights() {
        LongStream.Builder weights = LongStream.builder();
        for (long weight = 1, before = 1; ; ) {
            weights.add(weight);
            if (isFibonacci ? weight > Long.MAX_VALUE - before : weight > Long.MAX_VALUE / base) {
                return weights.build().toArray();
            }
            long next = isFibonacci ? weight + before : weight * base;
            before = weight;
            weight = next;
        }
    }

    /**
     * Several numbers as one word with no leading zero. A letter holds one digit of each, with the first number's as its
     * least significant.
     */
    public int[] word(long... numbers) {
        long[] weights = weights();
        long[] left = numbers.clone();
        long largest = LongStream.of(numbers).max().orElse(0);
        int length = 0;
        while (length < weights.length && weights[length] <= largest) {
            length++;
        }
        int[] word = new int[length];
        for (int at = 0; at < length; at++) {
            for (int i = left.length - 1; i >= 0; i--) {
                word[at] = word[at] * base + (int) (left[i] / weights[length - 1 - at]);
                left[i] %= weights[length - 1 - at];
            }
        }
        return word;
    }

    /** The numbers that a word spells; empty if it breaks the numeration's rule, or if one of them does not fit in a long. */
    public Optional<long[]> numbers(int[] word, int count) {
        long[] weights = weights();
        long[] numbers = new long[count];
        for (int at = 0; at < word.length; at++) {
            int place = word.length - 1 - at;
            if (word[at] != 0 && (place >= weights.length || (at > 0 && !mayFollow(word[at - 1], word[at])))) {
                return Optional.empty();
            }
            for (int i = 0, rest = word[at]; rest > 0; i++, rest /= base) {
                if (rest % base > (Long.MAX_VALUE - numbers[i]) / weights[place]) {
                    return Optional.empty();
                }
                numbers[i] += rest % base * weights[place];
            }
        }
        return Optional.of(numbers);
    }

    boolean mayFollow(int letter, int next) {
        return !isFibonacci || (letter & next) == 0;
    }

    @Override
    public String toString() {
        return isFibonacci ? "Zeckendorf's numeration" : "base " + base;
    }
}
