package dev.umpire.prover.fit;

import static dev.umpire.prover.formula.Expression.UNDEFINED;

import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Lookup;
import dev.umpire.prover.formula.Member;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Truth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Values that were seen to repeat: the one at n is {@code pattern[n % period] + saltus * (n // period)}.
 *
 * @param preperiod the least n from which no exception was seen
 * @param pattern undefined for a residue that no case has
 * @param exceptions the value at each n that departs from the pattern
 */
public record Periodicity(int preperiod, int saltus, List<Integer> pattern, SortedMap<Integer, Integer> exceptions) {
    /** Values further apart than this, on average, are too sparse to show a period. */
    private static final int WIDEST_SPACING = 12;

    public int period() {
        return pattern.size();
    }

    /**
     * The shortest period of the first cases as a function of one term, if they are one. It must have no exception in
     * the upper half of the term's range, and repeat there.
     */
    public static Optional<Periodicity> of(Observations cases, int count, Expression term) {
        TreeMap<Integer, Integer> known = new TreeMap<>();
        for (int i = 0; i < count; i++) {
            int n = term.at(cases.point(i));
            Integer earlier = known.put(n, cases.value(i));
            if (n == UNDEFINED || cases.value(i) == UNDEFINED || (earlier != null && earlier != cases.value(i))) {
                return Optional.empty();
            }
        }
        if (known.isEmpty() || (long) known.lastKey() - known.firstKey() > (long) WIDEST_SPACING * known.size()) {
            return Optional.empty();
        }
        int low = known.firstKey();
        int[] values = new int[known.lastKey() - low + 1];
        Arrays.fill(values, UNDEFINED);
        known.forEach((n, value) -> values[n - low] = value);
        for (int period = 1; period <= values.length / 4; period++) {
            int earlier = values[values.length - 1 - period];
            int saltus = cases.isBool() ? 0 : Operator.SUBTRACT.apply(values[values.length - 1], earlier);
            Optional<Periodicity> found =
                    earlier == UNDEFINED || saltus == UNDEFINED ? Optional.empty() : with(period, saltus, low, values);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static Optional<Periodicity> with(int period, int saltus, int low, int[] values) {
        int[] pattern = new int[period];
        Arrays.fill(pattern, UNDEFINED);
        TreeMap<Integer, Integer> exceptions = new TreeMap<>();
        for (int i = values.length - 1; i >= 0; i--) {
            int residue = Math.floorMod(low + i, period);
            int entry = Expression.narrow(values[i] - (long) saltus * Math.floorDiv(low + i, period));
            if (values[i] == UNDEFINED || entry == pattern[residue]) {
                continue;
            }
            if (pattern[residue] == UNDEFINED) {
                pattern[residue] = entry;
            } else if (2 * i >= values.length) {
                return Optional.empty();
            } else {
                exceptions.put(low + i, values[i]);
            }
        }
        return Optional.of(new Periodicity(
                exceptions.isEmpty() ? low : exceptions.lastKey() + 1,
                saltus,
                Arrays.stream(pattern).boxed().toList(),
                Collections.unmodifiableSortedMap(exceptions)));
    }

    /** The values as a formula of the term, exceptions and all. */
    public Expression formula(Expression term, boolean isBool) {
        Expression formula = regular(term, isBool);
        Map<Integer, List<Integer>> byValue = new TreeMap<>(Collections.reverseOrder());
        exceptions.forEach((n, value) ->
                byValue.computeIfAbsent(value, key -> new ArrayList<>()).add(n));
        for (Map.Entry<Integer, List<Integer>> group : byValue.entrySet()) {
            Expression value = !isBool ? Expression.of(group.getKey()) : group.getKey() == 1 ? Truth.TRUE : Truth.FALSE;
            Expression among = Member.of(term, group.getValue());
            formula = isBool ? Conditional.of(among, value, formula) : new Conditional(among, value, formula);
        }
        return formula;
    }

    private Expression regular(Expression term, boolean isBool) {
        int[] table = new int[period()];
        boolean keepsPace = saltus == period();
        Arrays.setAll(table, i -> keepsPace ? Operator.SUBTRACT.apply(pattern.get(i), i) : pattern.get(i));
        Expression listed = Lookup.of(table, Operator.MODULO.of(term, period()), isBool);
        if (saltus == 0) {
            return listed;
        }
        Expression laps = keepsPace || period() == 1 ? term : Operator.DIVIDE.of(term, period());
        Expression trend = keepsPace || saltus == 1 ? laps : Operator.MULTIPLY.of(laps, saltus);
        if (listed instanceof Expression.Constant offset && offset.value() <= 0) {
            return offset.value() == 0 ? trend : Operator.SUBTRACT.of(trend, -offset.value());
        }
        return Operator.ADD.of(trend, listed);
    }
}
