package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.indexed.Declined;
import java.util.stream.LongStream;

/** What {@code str} makes of an int, packed in a word, so that a kernel reads its digits with no allocation. */
public final class PackedDigits {
    /** The minus sign has the code 0, and the digits have 3 to 12. */
    public static final WordCode CODE =
            WordCode.ofLetters(LongStream.rangeClosed('-', '9').toArray());

    private static final long ZEROS = 0x333_3333_3333_3333L;

    /** With a sign, a number below this fills a word. */
    private static final long TOO_LARGE = 100_000_000_000_000L;

    /** For each number of four digits: those digits, the first in the lowest bits. */
    private static final char[] FOURS = new char[10_000];

    static {
        for (int n = 0; n < FOURS.length; n++) {
            FOURS[n] = (char) (FOURS[n / 10] >>> 4 | n % 10 << 12);
        }
    }

    private PackedDigits() {}

    /** Throws {@link Declined} for a number of more than 14 digits. */
    public static long of(long number) {
        if (number <= -TOO_LARGE || number >= TOO_LARGE) {
            throw new Declined(Declined.Reason.UNSUITED);
        }
        long digits = 0;
        int size = 0;
        for (long rest = Math.abs(number); rest > 0; rest /= 10_000) {
            digits = digits << 16 | FOURS[(int) (rest % 10_000)];
            size += 16;
        }
        int leadingZeros = number == 0 ? -4 : Long.numberOfTrailingZeros(digits) & -4;
        long mark = 1L << (size - leadingZeros);
        long word = mark | (((digits >>> leadingZeros) + ZEROS) & (mark - 1));
        return number < 0 ? word << 4 : word;
    }
}
