package dev.umpire.prover.formula;

import dev.umpire.rules.Value;
import java.util.List;

/**
 * An int, or a bool as 0 or 1. Wherever {@link #at} gives a value, the language gives {@link #text} the same value.
 */
public sealed interface Expression
        permits Expression.Constant,
                Expression.Variable,
                Expression.Length,
                Expression.Element,
                Apply,
                Conditional,
                Fold,
                Given,
                Lookup,
                Member,
                Joined,
                Truth {
    /** The value where the language would report an error, and where an int does not fit in 32 bits. */
    int UNDEFINED = Integer.MIN_VALUE;

    int at(Point point);

    /** About how many symbols it has; rare ones count double. */
    int cost();

    String text();

    /** The formulas that it combines. An element of a sequence, and the bounds of a fold, count as having none. */
    default List<Expression> operands() {
        return List.of();
    }

    default Binding binding() {
        return Binding.WHOLE;
    }

    /** The opposite of a bool, at the same cost. */
    default Expression negated() {
        throw new IllegalStateException(text() + " is not a bool");
    }

    /** The text, in brackets if it binds more loosely than this. */
    default String within(Binding least) {
        return binding().compareTo(least) < 0 ? "(" + text() + ")" : text();
    }

    /** An int, which costs more the larger it is. */
    static Constant of(int value) {
        long size = Math.abs((long) value);
        int cost = size <= 3 ? 1 : size <= 12 ? 2 : size <= 100 ? 3 : 4;
        return new Constant(value, Integer.toString(value), value < 0 ? cost + 1 : cost);
    }

    /** A text of one character. */
    static Constant letter(int codePoint) {
        return new Constant(codePoint, Value.of(Character.toString(codePoint)).toString(), 1);
    }

    /** The value if it fits, and otherwise {@link #UNDEFINED}. */
    static int narrow(long value) {
        return value == (int) value ? (int) value : UNDEFINED;
    }

    /** A list or text input. */
    record Sequence(String name, int slot, boolean isText) {}

    /** An int, a letter or a player. */
    record Constant(int value, String text, int cost) implements Expression {
        @Override
        public int at(Point point) {
            return value;
        }

        @Override
        public Binding binding() {
            return value < 0 ? Binding.NEGATIVE : Binding.WHOLE;
        }
    }

    /** An int input, or the variable of a fold. */
    record Variable(String text, int slot) implements Expression {
        @Override
        public int at(Point point) {
            return point.get(this);
        }

        @Override
        public int cost() {
            return 1;
        }
    }

    /** {@code len(a)}. */
    record Length(Sequence sequence) implements Expression {
        @Override
        public int at(Point point) {
            return point.elements(sequence).length;
        }

        @Override
        public int cost() {
            return 1;
        }

        @Override
        public String text() {
            return "len(" + sequence.name() + ")";
        }
    }

    /** {@code a[i]}; a negative index counts from the end. */
    record Element(Sequence sequence, Expression index) implements Expression {
        @Override
        public int at(Point point) {
            int[] elements = point.elements(sequence);
            int i = index.at(point);
            return i < -elements.length || i >= elements.length ? UNDEFINED : elements[i < 0 ? i + elements.length : i];
        }

        @Override
        public int cost() {
            return index instanceof Constant end && (end.value() == 0 || end.value() == -1) ? 2 : 3;
        }

        @Override
        public String text() {
            return sequence.name() + "[" + index.text() + "]";
        }
    }
}
