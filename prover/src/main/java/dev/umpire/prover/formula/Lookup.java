package dev.umpire.prover.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code [...][index]}. */
public record Lookup(List<Integer> table, Expression index) implements Expression {
    /** A run of this many equal bools, at one end of a table, reads better as a comparison than as a list. */
    private static final int SHORTEST_RUN = 3;

    /** The shortest way to say that entry i is the value where the index is i. An undefined entry may be anything. */
    public static Expression of(int[] table, Expression index, boolean isBool) {
        if (!isBool) {
            List<Integer> entries = Arrays.stream(table)
                    .map(entry -> entry == UNDEFINED ? 0 : entry)
                    .boxed()
                    .toList();
            return entries.stream().distinct().count() == 1
                    ? Expression.of(entries.get(0))
                    : new Lookup(entries, index);
        }
        List<Integer> yes = new ArrayList<>();
        List<Integer> no = new ArrayList<>();
        for (int i = 0; i < table.length; i++) {
            if (table[i] != UNDEFINED) {
                (table[i] == 1 ? yes : no).add(i);
            }
        }
        if (Math.min(yes.size(), no.size()) >= SHORTEST_RUN) {
            if (yes.get(yes.size() - 1) + 1 == no.get(0)) {
                return Operator.AT_MOST.of(index, no.get(0) - 1);
            }
            if (no.get(no.size() - 1) + 1 == yes.get(0)) {
                return Operator.GREATER.of(index, yes.get(0) - 1);
            }
        }
        return yes.size() <= no.size()
                ? Member.of(index, yes)
                : Member.of(index, no).negated();
    }

    /** An entry costs half a symbol, so that a short period wins over a contrived formula for it. */
    static int costOf(int entries) {
        return 2 + (entries + 1) / 2;
    }

    @Override
    public List<Expression> operands() {
        return List.of(index);
    }

    @Override
    public int at(Point point) {
        int i = index.at(point);
        return i < 0 || i >= table.size() ? UNDEFINED : table.get(i);
    }

    @Override
    public int cost() {
        return index.cost() + costOf(table.size());
    }

    @Override
    public String text() {
        return table + "[" + index.text() + "]";
    }
}
