package dev.umpire.prover.formula;

import dev.umpire.rules.tree.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * {@code reducer(element for variable in domain if filter)}.
 *
 * @param cost given and not counted, since the common folds are worth one symbol however they are spelt
 */
public record Fold(Reducer reducer, Expression element, Variable variable, Over domain, Expression filter, int cost)
        implements Expression {
    /** How the elements are combined. */
    public enum Reducer {
        SUM("sum(@)"),
        XOR("xor(@)"),
        MIN("min(@)"),
        MAX("max(@)"),
        GCD("gcd(@)"),
        MEX("mex(@)"),
        COUNT("count(@)"),
        /** Only for a whole sequence. */
        KINDS("len(distinct(@))");

        private final String spelling;

        Reducer(String spelling) {
            this.spelling = spelling;
        }

        private int reduce(int[] values, int count) {
            if (this == KINDS) {
                return (int) Arrays.stream(values, 0, count).distinct().count();
            }
            if (this == MEX) {
                Arrays.sort(values, 0, count);
            }
            int result = this != MIN && this != MAX ? 0 : count == 0 ? UNDEFINED : values[0];
            for (int i = 0; i < count; i++) {
                result = switch (this) {
                    case XOR -> Operator.XOR.apply(result, values[i]);
                    case MIN -> Math.min(result, values[i]);
                    case MAX -> Math.max(result, values[i]);
                    case GCD -> Naturals.gcd(result, values[i]);
                    case MEX -> values[i] == result ? result + 1 : result;
                    default -> Operator.ADD.apply(result, values[i]);
                };
            }
            return result;
        }
    }

    /** What the variable ranges over. */
    public sealed interface Over {}

    /** The elements of a sequence. */
    public record Elements(Sequence sequence) implements Over {}

    /** The indices of a sequence. */
    public record Indices(Sequence sequence) implements Over {}

    /** Both ends are included. */
    public record Range(Expression low, Expression high) implements Over {}

    @Override
    public List<Expression> operands() {
        return List.of(element, filter);
    }

    @Override
    public int at(Point point) {
        int[] elements = domain instanceof Elements each ? point.elements(each.sequence()) : null;
        int low = domain instanceof Range range ? range.low().at(point) : 0;
        int high;
        if (domain instanceof Range range) {
            high = range.high().at(point);
        } else {
            high = (elements != null ? elements : point.elements(((Indices) domain).sequence())).length - 1;
        }
        if (low == UNDEFINED || high == UNDEFINED) {
            return UNDEFINED;
        }
        if (high < low
                && counted().filter(value -> value.at(point) == UNDEFINED).isPresent()) {
            return UNDEFINED;
        }
        int[] values = new int[Math.max(0, high - low + 1)];
        int count = 0;
        for (int i = low; i <= high; i++) {
            point.set(variable, elements == null ? i : elements[i]);
            int kept = filter.at(point);
            int value = kept == 1 ? element.at(point) : kept;
            if (value == UNDEFINED) {
                return UNDEFINED;
            }
            if (kept == 1) {
                values[count++] = value;
            }
        }
        return reducer.reduce(values, count);
    }

    @Override
    public String text() {
        return reducer.spelling.replace("@", arguments());
    }

    /** What is counted, if this is spelt {@code count(a, value)}. */
    private Optional<Expression> counted() {
        boolean isShort = reducer == Reducer.COUNT && domain instanceof Elements && filter == Truth.TRUE;
        return isShort
                        && element instanceof Apply test
                        && test.operator() == Operator.EQUAL
                        && test.left().equals(variable)
                        && !(test.right() instanceof Apply)
                ? Optional.of(test.right())
                : Optional.empty();
    }

    private String arguments() {
        if (counted().isPresent()) {
            return values() + ", " + counted().get().text();
        }
        if (domain instanceof Elements && filter == Truth.TRUE && element.equals(variable)) {
            return values();
        }
        return element.text() + " for " + variable.text() + " in " + values()
                + (filter == Truth.TRUE ? "" : " if " + filter.within(Binding.OR));
    }

    private String values() {
        if (domain instanceof Range range) {
            return range.low().within(Binding.SUM) + ".." + range.high().within(Binding.SUM);
        }
        return domain instanceof Elements each
                ? each.sequence().name()
                : "indices(" + ((Indices) domain).sequence().name() + ")";
    }
}
