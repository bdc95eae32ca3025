package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;
import java.util.Arrays;
import java.util.List;

/**
 * How a value of any type is written as numbers in a position's row. A scalar is its number, a tuple is its parts, and a
 * list or text is its length and then its elements. A move edits that form in place, with no allocation.
 */
public final class Packing {
    /** A longer bag is unpacked to be sorted, since insertion would take quadratic time. */
    private static final int MOST_INSERTED = 64;

    private final long[] row;
    private final List<String> players;
    private int at;

    /** Reads the values in a row, one after another, from this place on. */
    public Packing(long[] row, int at, List<String> players) {
        this.row = row;
        this.at = at;
        this.players = players;
    }

    public Value read(ValueType type) {
        return switch (type.kind()) {
            case INT -> Value.of(row[at++]);
            case BOOL -> Value.of(row[at++] != 0);
            case PLAYER -> Value.player((int) row[at], players.get((int) row[at++]));
            case TEXT -> Value.sharing(Type.TEXT, take((int) row[at++]));
            case LIST ->
                type.isFlat() ? Value.sharing(Type.LIST, take((int) row[at++])) : readAll(type, (int) row[at++]);
            case TUPLE ->
                type == ValueType.PAIR
                        ? Value.sharingTuple(take(2))
                        : readAll(type, type.parts().size());
            case UNKNOWN -> throw new IllegalArgumentException("no value has the type " + type);
        };
    }

    private long[] take(int count) {
        at += count;
        return Arrays.copyOfRange(row, at - count, at);
    }

    private Value readAll(ValueType type, int count) {
        Value[] elements = new Value[count];
        for (int i = 0; i < count; i++) {
            elements[i] = read(typeAt(type, i));
        }
        return Value.sharing(type.isTuple(), elements);
    }

    /** At least as many numbers as the value takes. */
    static long room(Value value) {
        return value.weight() + 1;
    }

    /** Writes a value at a place, and returns the place after it. */
    static int write(Value value, long[] row, int start) {
        int at = start;
        if (!value.type().isSequence()) {
            row[at] = value.number();
            return at + 1;
        }
        if (!value.isTuple()) {
            row[at++] = value.length();
        }
        if (value.isFlat()) {
            System.arraycopy(value.shared(), 0, row, at, value.length());
            return at + value.length();
        }
        for (int i = 0; i < value.length(); i++) {
            at = write(value.at(i), row, at);
        }
        return at;
    }

    /** The place after the value that starts here. */
    public static int end(long[] row, int start, ValueType type) {
        return type.width() != ValueType.VARIES
                ? start + type.width()
                : child(row, start, type, count(row, start, type));
    }

    /** Where an element or part of the value that starts here starts. */
    public static int child(long[] row, int start, ValueType type, int index) {
        int at = type.isTuple() ? start : start + 1;
        int width = type.isTuple() ? ValueType.VARIES : typeAt(type, 0).width();
        if (width != ValueType.VARIES) {
            return at + index * width;
        }
        for (int i = 0; i < index; i++) {
            at = end(row, at, typeAt(type, i));
        }
        return at;
    }

    private static int count(long[] row, int start, ValueType type) {
        return type.isTuple() ? type.parts().size() : (int) row[start];
    }

    /** A text's characters are packed as ints are. */
    private static ValueType typeAt(ValueType type, int index) {
        return type.isFlat() ? ValueType.INT : type.parts().get(type.isTuple() ? index : 0);
    }

    /** Sorts the nested list that the row ends with. */
    static void sort(Row target, int start, ValueType type, List<String> players, Budget budget) {
        long[] row = target.items();
        ValueType element = type.element();
        int count = (int) row[start];
        budget.spend((long) target.size() - start);
        for (int i = 1, before = start + 1; i < count; i++) {
            int at = end(row, before, element);
            if (compare(row, before, at, element) <= 0) {
                before = at;
            } else if (count > MOST_INSERTED) {
                write(Lists.sorted(new Packing(row, start, players).read(type), budget), row, start);
                return;
            } else {
                int place = start + 1;
                while (compare(row, place, at, element) <= 0) {
                    place = end(row, place, element);
                }
                int end = end(row, at, element);
                budget.spend((long) end - start);
                target.rotate(place, at, end);
                before += end - at;
            }
        }
    }

    /** The language's order, in which a sequence's elements count before its length. */
    private static int compare(long[] row, int one, int other, ValueType type) {
        if (type.width() != ValueType.VARIES) {
            return Arrays.compare(row, one, one + type.width(), row, other, other + type.width());
        }
        int a = child(row, one, type, 0);
        int b = child(row, other, type, 0);
        for (int i = 0; i < Math.min(count(row, one, type), count(row, other, type)); i++) {
            int order = compare(row, a, b, typeAt(type, i));
            if (order != 0) {
                return order;
            }
            a = end(row, a, typeAt(type, i));
            b = end(row, b, typeAt(type, i));
        }
        return count(row, one, type) - count(row, other, type);
    }
}
