package dev.umpire.verifier.explain;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import java.util.Comparator;
import java.util.List;

/** An order of positions: the smaller first, and then by their variables in the order declared. */
public final class PositionOrder {
    public static final Comparator<List<Value>> SMALLEST_FIRST =
            Comparator.comparingDouble(PositionOrder::total).thenComparing(PositionOrder::compare);

    private PositionOrder() {}

    /** A double, since the sum may pass 64 bits. A text counts as its length. */
    private static double total(List<Value> values) {
        double size = 0;
        for (Value value : values) {
            size += switch (value.type()) {
                case INT, BOOL, PLAYER -> Math.abs((double) value.number());
                case TEXT -> value.length();
                case LIST -> (value.isTuple() ? 0 : value.length()) + total(value.elements());
            };
        }
        return size;
    }

    /** The first values that differ decide: the shorter, or else the lesser. */
    private static int compare(List<Value> one, List<Value> other) {
        int order = Integer.compare(one.size(), other.size());
        for (int i = 0; order == 0 && i < one.size(); i++) {
            Value left = one.get(i);
            Value right = other.get(i);
            if (left.type() == Type.LIST) {
                order = compare(left.elements(), right.elements());
            } else {
                order = left.type() == Type.TEXT && left.length() != right.length()
                        ? left.length() - right.length()
                        : left.compareTo(right);
            }
        }
        return order;
    }
}
