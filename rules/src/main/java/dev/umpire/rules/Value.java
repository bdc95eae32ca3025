package dev.umpire.rules;

import dev.umpire.bruteforce.Internal;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable int, bool, player, text or list. A list may hold values of any one type, and a tuple is a list whose parts
 * may differ in type. Values of one type are ordered, lists and texts lexicographically.
 */
public final class Value implements Comparable<Value> {
    private static final long[] NONE = {};

    private final Type type;
    private final boolean isTuple;

    /** The number of an int, bool or player, and the {@link #weight} of anything else. */
    private final long number;

    /** A text's code points, or a list's elements if all are ints. */
    private final long[] items;

    /** The elements of any other list. Such a list is never empty, so each value has just one form. */
    private final Value @Nullable [] elements;

    private final String name;
    private int hash;
    private @Nullable Derived derived;

    private record Derived(Object result, @Nullable Derived next) {}

    private Value(Type type, boolean isTuple, long number, long[] items, Value @Nullable [] elements, String name) {
        this.type = type;
        this.isTuple = isTuple;
        this.number = number;
        this.items = items;
        this.elements = elements;
        this.name = name;
    }

    /** An int. */
    public static Value of(long number) {
        return new Value(Type.INT, false, number, NONE, null, "");
    }

    /** A bool. */
    public static Value of(boolean truth) {
        return new Value(Type.BOOL, false, truth ? 1 : 0, NONE, null, "");
    }

    /** A text. */
    public static Value of(String text) {
        return sharing(Type.TEXT, text.codePoints().asLongStream().toArray());
    }

    /** A list of ints. */
    public static Value list(long... items) {
        return sharing(Type.LIST, items.clone());
    }

    /** A list of values of one type. */
    public static Value listOf(List<Value> elements) {
        return sharing(false, elements.toArray(new Value[0]));
    }

    /** A tuple of two or more parts. */
    public static Value tuple(List<Value> parts) {
        if (parts.size() < 2) {
            throw new IllegalArgumentException("a tuple has two or more parts, not " + parts.size());
        }
        return sharing(true, parts.toArray(new Value[0]));
    }

    /** A tuple of two ints, such as an edge or a cell. */
    public static Value pair(long first, long second) {
        return sharingTuple(new long[] {first, second});
    }

    /** The first player (0), the second (1) or a draw (2). */
    public static Value player(int index, String name) {
        return new Value(Type.PLAYER, false, index, NONE, null, name);
    }

    /** A list of ints, or a text of code points, that shares an array which nobody will change. */
    @Internal
    public static Value sharing(Type type, long[] items) {
        return new Value(type, false, items.length, items, null, "");
    }

    /** A tuple of ints that shares an array which nobody will change. */
    @Internal
    public static Value sharingTuple(long[] parts) {
        return new Value(Type.LIST, true, parts.length, parts, null, "");
    }

    /** A tuple or a list that may share an array which nobody will change. */
    @Internal
    public static Value sharing(boolean isTuple, Value[] elements) {
        long weight = elements.length;
        boolean allInts = true;
        for (Value element : elements) {
            weight = Math.min(Long.MAX_VALUE / 4, weight + element.weight());
            allInts &= element.type == Type.INT;
        }
        if (!allInts) {
            return new Value(Type.LIST, isTuple, weight, NONE, elements, "");
        }
        long[] items = new long[elements.length];
        for (int i = 0; i < items.length; i++) {
            items[i] = elements[i].number;
        }
        return new Value(Type.LIST, isTuple, weight, items, null, "");
    }

    public Type type() {
        return type;
    }

    /** Whether this is a tuple, whose {@link #type} is {@code LIST}. */
    public boolean isTuple() {
        return isTuple;
    }

    /** Whether this is a text, or a list or tuple of nothing but ints, and so has {@link #items}. */
    public boolean isFlat() {
        return elements == null && type.isSequence();
    }

    /** An int itself, 0 or 1 for a bool, or a player's index. */
    public long number() {
        if (type.isSequence()) {
            throw new IllegalStateException(this + " is a " + type + ", not a number");
        }
        return number;
    }

    /** A copy of a text's code points, or of the elements of a list of ints. Any list has {@link #elements}. */
    public long[] items() {
        return shared().clone();
    }

    /** As {@link #items}, without the copy: the caller must not change it. */
    @Internal
    public long[] shared() {
        if (!isFlat()) {
            throw new IllegalStateException(this + (elements == null ? " has no elements" : " holds more than ints"));
        }
        return items;
    }

    /** How many elements, parts or characters a list, tuple or text has. */
    public int length() {
        return elements != null ? elements.length : shared().length;
    }

    /** The element or part at an index from 0. A text's elements are texts of one character. */
    public Value at(int index) {
        if (elements != null) {
            return elements[index];
        }
        return type == Type.TEXT ? sharing(type, new long[] {items[index]}) : of(shared()[index]);
    }

    /** Each value that {@link #at} gives, in a list that cannot be changed. */
    public List<Value> elements() {
        return IntStream.range(0, length()).mapToObj(this::at).toList();
    }

    /** How many elements and parts it has, at all depths together. */
    @Internal
    public long weight() {
        return type.isSequence() ? number : 0;
    }

    /**
     * The index of this kind that was made for this very object, which is made now if there is none. Threads that race may
     * each make one, so whatever an index changes after it is made must be safe to share.
     */
    @Internal
    public <T> T derived(Class<T> kind, Function<Value, T> make) {
        for (Derived each = derived; each != null; each = each.next()) {
            if (kind.isInstance(each.result())) {
                return kind.cast(each.result());
            }
        }
        T made = make.apply(this);
        derived = new Derived(made, derived);
        return made;
    }

    /** What a judge would print: the ints and texts in it, without quotes, and with a space between them. */
    public String printed() {
        return switch (type) {
            case INT -> Long.toString(number);
            case BOOL -> Boolean.toString(number != 0);
            case PLAYER -> name;
            case LIST -> joined(" ", Value::printed);
            case TEXT -> {
                var text = new StringBuilder();
                for (long codePoint : items) {
                    text.appendCodePoint((int) codePoint);
                }
                yield text.toString();
            }
        };
    }

    /** The value as a {@code .game} file would write it. */
    @Override
    public String toString() {
        if (type == Type.TEXT) {
            String text = printed();
            char quote = text.indexOf('"') < 0 ? '"' : '\'';
            return quote + text + quote;
        }
        if (type != Type.LIST) {
            return printed();
        }
        String inside = joined(", ", Value::toString);
        return isTuple ? "(" + inside + ")" : "[" + inside + "]";
    }

    private String joined(String separator, Function<Value, String> spelling) {
        var joined = new StringJoiner(separator);
        for (int i = 0; i < length(); i++) {
            String spelt = spelling.apply(at(i));
            if (!spelt.isEmpty()) {
                joined.add(spelt);
            }
        }
        return joined.toString();
    }

    /** The language's order, for two values of one type. False comes before true. */
    @Override
    public int compareTo(Value other) {
        if (!type.isSequence()) {
            return Long.compare(number, other.number);
        }
        if (elements != null && other.elements != null) {
            return Arrays.compare(elements, other.elements);
        }
        // Beside a list that holds more than ints, a flat one of the same type is empty.
        return isFlat() && other.isFlat() ? Arrays.compare(items, other.items) : length() - other.length();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value that
                && type == that.type
                && number == that.number
                && isTuple == that.isTuple
                && Arrays.equals(items, that.items)
                && Arrays.equals(elements, that.elements);
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            // A large multiplier, since with 31 the edges of one graph collide by the thousand.
            long mixed = number;
            for (long item : items) {
                mixed = (mixed + item) * 0x9E3779B97F4A7C15L + 1;
            }
            for (int i = 0; elements != null && i < elements.length; i++) {
                mixed = (mixed + elements[i].hashCode()) * 0x9E3779B97F4A7C15L + 1;
            }
            known = Long.hashCode(mixed);
            hash = known;
        }
        return known;
    }
}
