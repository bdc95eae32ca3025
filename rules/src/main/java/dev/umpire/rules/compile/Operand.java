package dev.umpire.rules.compile;

import dev.umpire.rules.tree.ValueType;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A value in generated code: a literal or a local, so it can be repeated at no cost.
 *
 * @param isCharacter whether it is a text of one character, held as its code point so that nothing is allocated
 * @param parts for the same reason, the parts of a tuple that was written out; its code then makes it anew at each use
 */
record Operand(String code, ValueType type, boolean isCharacter, List<Operand> parts) {
    Operand(String code, ValueType type) {
        this(code, type, false, List.of());
    }

    static Operand character(String codePoint) {
        return new Operand(codePoint, ValueType.TEXT, true, List.of());
    }

    static Operand tuple(List<Operand> parts, ValueType type) {
        String code = isOfInts(type)
                ? parts.stream()
                        .map(Operand::code)
                        .collect(Collectors.joining(", ", "Value.sharingTuple(new long[] {", "})"))
                : parts.stream()
                        .map(Operand::boxed)
                        .collect(Collectors.joining(", ", "Value.sharing(true, new Value[] {", "})"));
        return new Operand(code, type, false, parts);
    }

    static boolean isOfInts(ValueType tuple) {
        return tuple.parts().stream().allMatch(part -> part == ValueType.INT);
    }

    static String javaType(ValueType type) {
        return type.isNested() ? "Value" : type.isFlat() ? "long[]" : type == ValueType.BOOL ? "boolean" : "long";
    }

    static String literal(long number) {
        return number == Long.MIN_VALUE ? "Long.MIN_VALUE" : "(" + number + "L)";
    }

    /** Code that takes a variable's value out of a {@link Value}. */
    static String unboxed(String value, ValueType type) {
        return type.isNested() ? value : type.isFlat() ? value + ".shared()" : fromNumber(value + ".number()", type);
    }

    static String fromNumber(String number, ValueType type) {
        return type == ValueType.BOOL ? "(" + number + " != 0L)" : number;
    }

    /** In the form that {@link #javaType} names. */
    String plain() {
        return isCharacter ? "Sequences.one(" + code + ")" : code;
    }

    /** A scalar, as a long. */
    String number() {
        return type == ValueType.BOOL ? "(" + code + " ? 1L : 0L)" : code;
    }

    /** A sequence's length, as a Java int. */
    String length() {
        return plain() + (type.isFlat() ? ".length" : ".length()");
    }

    /** As a {@link Value}. */
    String boxed() {
        if (type.isNested()) {
            return code;
        }
        if (type.isFlat()) {
            return "Value.sharing(Type." + type.kind().name() + ", " + plain() + ")";
        }
        return (type == ValueType.PLAYER ? "player(" : "Value.of(") + code + ")";
    }
}
