package dev.umpire.judge.input;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A value as the row of its ints and code points, at any depth, so that one of them can be changed. */
public final class ValueNumbers {
    private ValueNumbers() {}

    public static long[] of(Value value) {
        if (!value.type().isSequence()) {
            return value.type() == Type.INT ? new long[] {value.number()} : new long[0];
        }
        return value.isFlat()
                ? value.items()
                : value.elements().stream()
                        .flatMapToLong(each -> LongStream.of(of(each)))
                        .toArray();
    }

    /** A value of the same form with other numbers. It need not be within any limit. */
    public static Value with(Value form, long[] numbers) {
        return with(form, LongBuffer.wrap(numbers));
    }

    static Value mapped(Value value, LongUnaryOperator change) {
        return with(value, LongStream.of(of(value)).map(change).toArray());
    }

    /** A list or text of the same type, made of the elements at these indices. */
    static Value select(Value sequence, IntStream indices) {
        return sequence.isFlat()
                ? Value.sharing(
                        sequence.type(),
                        indices.mapToLong(i -> sequence.shared()[i]).toArray())
                : Value.listOf(indices.mapToObj(sequence::at).toList());
    }

    /** A list or text less the elements from one index up to another. */
    static Value cut(Value sequence, int from, int to) {
        return select(sequence, IntStream.range(0, sequence.length()).filter(i -> i < from || i >= to));
    }

    static boolean hasLength(Value value) {
        return value.type().isSequence() && !value.isTuple();
    }

    private static Value with(Value form, LongBuffer numbers) {
        if (!form.type().isSequence()) {
            return form.type() == Type.INT ? Value.of(numbers.get()) : form;
        }
        if (form.isFlat()) {
            long[] items = new long[form.length()];
            numbers.get(items);
            return form.isTuple() ? Value.sharingTuple(items) : Value.sharing(form.type(), items);
        }
        var elements = new Value[form.length()];
        Arrays.setAll(elements, i -> with(form.at(i), numbers));
        return Value.sharing(form.isTuple(), elements);
    }
}
