package dev.umpire.rules.compile;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;

/**
 * A value in generated code: a literal or a local, so it can be repeated at no cost.
 *
 * @param isCharacter whether it is a text of one character, held as its code point so that nothing is allocated
 */
record Operand(String code, ValueType type, boolean isCharacter) {
    Operand(String code, ValueType type) {
        this(code, type, false);
    }

    static String javaType(ValueType type) {
        return type.isSequence() ? "long[]" : type == ValueType.BOOL ? "boolean" : "long";
    }

    static String literal(long number) {
        return number == Long.MIN_VALUE ? "Long.MIN_VALUE" : "(" + number + "L)";
    }

    /** Code that takes a variable's value out of a {@link Value}. */
    static String unboxed(String value, ValueType type) {
        return type.isSequence() ? value + ".shared()" : fromNumber(value + ".number()", type);
    }

    static String fromNumber(String number, ValueType type) {
        return type == ValueType.BOOL ? "(" + number + " != 0L)" : number;
    }

    /** In the form that {@link #javaType} names. */
    String plain() {
        return isCharacter ? "Sequences.one(" + code + ")" : code;
    }

    /** A value that is not a sequence, as a long. */
    String number() {
        return type == ValueType.BOOL ? "(" + code + " ? 1L : 0L)" : code;
    }

    /** As a {@link Value}. */
    String boxed() {
        return switch (type.kind()) {
            case INT, BOOL -> "Value.of(" + code + ")";
            case PLAYER -> "player(" + code + ")";
            case LIST, TEXT -> "Value.sharing(Type." + type.kind().name() + ", " + plain() + ")";
            case TUPLE, UNKNOWN -> code;
        };
    }
}
