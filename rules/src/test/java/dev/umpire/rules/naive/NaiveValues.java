package dev.umpire.rules.naive;

import dev.umpire.rules.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Values as Python would hold them: {@link BigInteger}, {@link Boolean}, {@link List}, {@link String}, tuples and players. */
final class NaiveValues {
    static final int LONGEST = 3000;

    enum Player {
        First,
        Second,
        draw;

        Player other() {
            return this == First ? Second : First;
        }
    }

    record Tuple(List<Object> parts) {}

    private NaiveValues() {}

    static BigInteger big(long number) {
        return BigInteger.valueOf(number);
    }

    static BigInteger fitted(BigInteger number) {
        NoValue.require(number.bitLength() < Long.SIZE);
        return number;
    }

    static int small(Object number) {
        NoValue.requireSmall(((BigInteger) number).abs().compareTo(big(LONGEST)) <= 0);
        return ((BigInteger) number).intValueExact();
    }

    /** A fresh list of a list's elements, a tuple's parts or a text's characters. */
    static List<Object> items(Object sequence) {
        return sequence instanceof String text
                ? text.codePoints().mapToObj(Character::toString).collect(Collectors.toCollection(ArrayList::new))
                : new ArrayList<>(sequence instanceof Tuple tuple ? tuple.parts() : (List<?>) sequence);
    }

    /** These items as a sequence of the same type as the model. */
    static Object like(Object model, List<Object> items) {
        NoValue.requireSmall(items.size() <= LONGEST);
        return model instanceof String
                ? items.stream().map(String.class::cast).collect(Collectors.joining())
                : model instanceof Tuple ? new Tuple(List.copyOf(items)) : List.copyOf(items);
    }

    /** What a value holds at any depth, other than lists and tuples. */
    static List<Object> leaves(Object value) {
        return value instanceof List || value instanceof Tuple
                ? items(value).stream().flatMap(each -> leaves(each).stream()).toList()
                : List.of(value);
    }

    static Object sorted(Object sequence) {
        return like(
                sequence, items(sequence).stream().sorted(NaiveValues::compare).toList());
    }

    static int index(Object sequence, Object index) {
        BigInteger length = big(items(sequence).size());
        BigInteger at = ((BigInteger) index).signum() < 0 ? length.add((BigInteger) index) : (BigInteger) index;
        NoValue.require(at.signum() >= 0 && at.compareTo(length) < 0);
        return at.intValueExact();
    }

    static int compare(Object a, Object b) {
        if (a instanceof BigInteger number) {
            return number.compareTo((BigInteger) b);
        }
        if (a instanceof Boolean truth) {
            return truth.compareTo((Boolean) b);
        }
        if (a instanceof String text) {
            return Arrays.compare(
                    text.codePoints().toArray(), ((String) b).codePoints().toArray());
        }
        return Arrays.compare(items(a).toArray(), items(b).toArray(), NaiveValues::compare);
    }

    static Value toValue(Object value) {
        if (value instanceof BigInteger number) {
            return Value.of(number.longValueExact());
        } else if (value instanceof Boolean truth) {
            return Value.of(truth);
        } else if (value instanceof String text) {
            return Value.of(text);
        } else if (value instanceof Player player) {
            return Value.player(player.ordinal(), player.name());
        }
        List<Value> items = items(value).stream().map(NaiveValues::toValue).toList();
        return value instanceof Tuple ? Value.tuple(items) : Value.listOf(items);
    }
}
