package dev.umpire.rules.tree;

import dev.umpire.rules.Value;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;

/** The type of an expression or a variable. There is one object for each type, so {@code ==} compares them. */
public final class ValueType {
    /** How deep lists and tuples may nest. */
    public static final int DEEPEST = 8;

    /** How many ints, bools, players and texts a type may name in all. */
    public static final int WIDEST = 50;

    /** The {@link #width} of a type that has a list or a text in it. */
    public static final int VARIES = -1;

    private static final Map<String, ValueType> BY_SPELLING = new ConcurrentHashMap<>();

    public static final ValueType INT = of(Kind.INT, List.of(), "int");
    public static final ValueType BOOL = of(Kind.BOOL, List.of(), "bool");
    public static final ValueType PLAYER = of(Kind.PLAYER, List.of(), "player");
    public static final ValueType TEXT = of(Kind.TEXT, List.of(), "text");

    /** A list of ints, and no other list. */
    public static final ValueType LIST = listOf(INT);

    public static final ValueType PAIR = tupleOf(List.of(INT, INT));
    public static final ValueType GRAPH = listOf(PAIR);
    public static final ValueType GRID = listOf(TEXT);

    /** What a type is at its top. */
    public enum Kind {
        INT,
        BOOL,
        PLAYER,
        TEXT,
        LIST,
        TUPLE,
        /** Still to be inferred. No tree that has passed the type checker has one. */
        UNKNOWN
    }

    private final Kind kind;
    private final List<ValueType> parts;
    private final String spelling;
    private final int width;
    private final int depth;
    private final int leaves;

    private ValueType(Kind kind, List<ValueType> parts, String spelling) {
        this.kind = kind;
        this.parts = List.copyOf(parts);
        this.spelling = spelling;
        int words = isSequence() ? VARIES : kind == Kind.TUPLE ? 0 : 1;
        int deepest = -1;
        int count = 0;
        for (ValueType part : parts) {
            words = words == VARIES || part.width == VARIES ? VARIES : words + part.width;
            deepest = Math.max(deepest, part.depth);
            count += part.leaves;
        }
        width = words;
        depth = deepest + 1;
        leaves = Math.max(1, count);
    }

    private static ValueType of(Kind kind, List<ValueType> parts, String spelling) {
        var made = new ValueType(kind, parts, spelling);
        ValueType known = BY_SPELLING.putIfAbsent(spelling, made);
        return known == null ? made : known;
    }

    public static ValueType listOf(ValueType element) {
        return of(Kind.LIST, List.of(element), element.kind == Kind.INT ? "list" : "list[" + element + "]");
    }

    /** There are two or more parts. */
    public static ValueType tupleOf(List<ValueType> parts) {
        var spelling = new StringJoiner(", ", "(", ")");
        for (ValueType part : parts) {
            spelling.add(part.spelling);
        }
        return of(Kind.TUPLE, parts, spelling.toString());
    }

    /** The type checker's unknown with this number. */
    public static ValueType unknown(int number) {
        return of(Kind.UNKNOWN, List.of(), "?" + number);
    }

    /** The type of a value, with an empty list taken to be of ints. */
    public static ValueType of(Value value) {
        return switch (value.type()) {
            case INT -> INT;
            case BOOL -> BOOL;
            case PLAYER -> PLAYER;
            case TEXT -> TEXT;
            case LIST -> {
                if (value.isTuple()) {
                    yield tupleOf(value.elements().stream().map(ValueType::of).toList());
                }
                yield value.isFlat() ? LIST : listOf(of(value.at(0)));
            }
        };
    }

    public Kind kind() {
        return kind;
    }

    /** Whether it is an int, a bool or a player. */
    public boolean isScalar() {
        return kind == Kind.INT || kind == Kind.BOOL || kind == Kind.PLAYER;
    }

    /** Whether it is a list of any type, or a text. */
    public boolean isSequence() {
        return kind == Kind.LIST || kind == Kind.TEXT;
    }

    /** Whether it is a list of any type. */
    public boolean isList() {
        return kind == Kind.LIST;
    }

    public boolean isTuple() {
        return kind == Kind.TUPLE;
    }

    /** Whether it is a list of ints or a text, which generated code holds as an array of numbers. */
    public boolean isFlat() {
        return this == LIST || this == TEXT;
    }

    /** Whether it is a tuple, or a list of anything but ints, which generated code holds as a {@link Value}. */
    public boolean isNested() {
        return !isScalar() && !isFlat();
    }

    /** The type of a sequence's elements. Those of a text are texts. */
    public ValueType element() {
        if (!isSequence()) {
            throw new IllegalStateException("a " + this + " has no elements");
        }
        return kind == Kind.TEXT ? this : parts.get(0);
    }

    /** The types directly inside it: a tuple's parts, or a list's one type of element. */
    public List<ValueType> parts() {
        return parts;
    }

    /** How many scalars a value of this type is made of, or {@link #VARIES}. */
    public int width() {
        return width;
    }

    /** Whether it is no deeper than {@link #DEEPEST} and no wider than {@link #WIDEST}. */
    public boolean isWithinLimits() {
        return depth <= DEEPEST && leaves <= WIDEST;
    }

    /** As a def's parameter would be marked. */
    @Override
    public String toString() {
        return spelling;
    }
}
