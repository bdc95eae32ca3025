package dev.umpire.rules.tree;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a {@link Expr.Fold} combines its elements. All but {@code LIST} are the function of that name. */
public enum Reducer {
    /** Of nothing: an error. */
    MIN(ValueType.INT, ValueType.INT, Op.MIN),
    MAX(ValueType.INT, ValueType.INT, Op.MAX),
    /** Of nothing: 0, as for the next three. */
    SUM(ValueType.INT, ValueType.INT, Op.ADD),
    XOR(ValueType.INT, ValueType.INT, Op.XOR),
    GCD(ValueType.INT, ValueType.INT, Op.GCD),
    MEX(ValueType.INT, ValueType.INT, null),
    /** Stops at the first true element. */
    ANY(ValueType.BOOL, ValueType.BOOL, null),
    /** Stops at the first false element. */
    ALL(ValueType.BOOL, ValueType.BOOL, null),
    COUNT(ValueType.BOOL, ValueType.INT, null),
    /** Alone among them, it takes elements of any type. */
    LIST(ValueType.INT, ValueType.LIST, null),
    JOIN(ValueType.TEXT, ValueType.TEXT, null);

    @SuppressWarnings("ImmutableEnumChecker") // A type never changes.
    private final ValueType element;

    @SuppressWarnings("ImmutableEnumChecker")
    private final ValueType result;

    private final @Nullable Op pairwise;

    Reducer(ValueType element, ValueType result, @Nullable Op pairwise) {
        this.element = element;
        this.result = result;
        this.pairwise = pairwise;
    }

    public ValueType element() {
        return element;
    }

    /** What it makes of elements of this type. */
    ValueType result(ValueType elements) {
        return this == LIST ? ValueType.listOf(elements) : result;
    }

    /** The operation that combines two elements, if the fold is just that over and over. */
    public Optional<Op> pairwise() {
        return Optional.ofNullable(pairwise);
    }
}
