package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Functions that read or make texts, which are arrays of code points. */
public final class Texts {
    private Texts() {}

    public static long[] digits(long number, Budget budget) {
        budget.spend(12);
        String text = Long.toString(number);
        long[] digits = new long[text.length()];
        Arrays.setAll(digits, text::charAt);
        return digits;
    }

    public static long[] printed(Value value, Budget budget) {
        budget.spend(30 + 20 * value.weight());
        String printed = value.printed();
        Row.requireLength(printed.length(), budget);
        return Value.of(printed).shared();
    }

    public static long[] letters(long[] first, long[] last, Budget budget, int site) {
        long[] letters = LongStream.rangeClosed(Sequences.only(first, site), Sequences.only(last, site))
                .toArray();
        budget.spend(20L + letters.length);
        return letters;
    }

    /** The texts between the marks, less the empty ones. */
    public static Value pieces(long[] text, long[] mark, Budget budget, int site) {
        if (mark.length == 0) {
            throw new EvaluationError(site, "`pieces` cannot cut at an empty mark");
        }
        budget.spend(2 + text.length * (1 + mark.length / 16L));
        var pieces = new ListBuilder(budget);
        for (int from = 0; from < text.length; ) {
            int found = Sequences.findFrom(text, mark, from);
            int to = found < 0 ? text.length : found;
            if (to > from) {
                pieces.add(Value.sharing(Type.TEXT, Arrays.copyOfRange(text, from, to)));
            }
            from = to + mark.length;
        }
        return pieces.build();
    }

    public static long parse(long[] digits, int site) {
        long number = 0;
        for (long digit : digits) {
            if (digit < '0' || digit > '9') {
                throw new EvaluationError(site, "`int` takes a text of digits, not " + shown(digits));
            }
            number = Ints.add(Ints.multiply(number, 10, site), digit - '0', site);
        }
        if (digits.length == 0) {
            throw new EvaluationError(site, "`int` takes a text of digits, not an empty one");
        }
        return number;
    }

    static String shown(long[] text) {
        return EvaluationError.brief(Value.sharing(Type.TEXT, text));
    }
}
