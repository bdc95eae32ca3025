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
import java.util.NavigableMap;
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
    /** How much of the values must bear a period out. */
    public enum Evidence {
        /** To be reported: the values are dense, hold it four times, and have no exception in their upper half. */
        STRONG(4, 2, 12),
        /** To be tried in a proof: they hold it three times, and have no exception in their last third or last two periods. */
        WEAK(3, 3, Integer.MAX_VALUE);

        private final int repeats;
        private final int quietPart;
        private final int widestSpacing;

        Evidence(int repeats, int quietPart, int widestSpacing) {
            this.repeats = repeats;
            this.quietPart = quietPart;
            this.widestSpacing = widestSpacing;
        }
    }

    public int period() {
        return pattern.size();
    }

    /** The shortest period of the first cases as a function of one term, if they are one, on strong evidence. */
    public static Optional<Periodicity> of(Observations cases, int count, Expression term) {
        return of(cases, count, term, Evidence.STRONG);
    }

    /** The same, on this much evidence. */
    public static Optional<Periodicity> of(Observations cases, int count, Expression term, Evidence evidence) {
        TreeMap<Integer, Integer> known = new TreeMap<>();
        for (int i = 0; i < count; i++) {
            int n = term.at(cases.point(i));
            Integer earlier = known.put(n, cases.value(i));
            if (n == UNDEFINED || cases.value(i) == UNDEFINED || (earlier != null && earlier != cases.value(i))) {
                return Optional.empty();
            }
        }
        if (known.isEmpty()
                || (long) known.lastKey() - known.firstKey() > (long) evidence.widestSpacing * known.size()) {
            return Optional.empty();
        }
        // Sparse values may have a far cluster, so they are measured by their number and not by their range.
        boolean isDense = evidence == Evidence.STRONG;
        int extent = isDense ? known.lastKey() - known.firstKey() + 1 : known.size();
        List<Integer> keys = List.copyOf(known.keySet());
        for (int period = 1; period <= extent / evidence.repeats; period++) {
            int earlier = known.getOrDefault(known.lastKey() - period, UNDEFINED);
            int saltus = cases.isBool()
                    ? 0
                    : Operator.SUBTRACT.apply(known.lastEntry().getValue(), earlier);
            int quiet = extent - Math.max(2 * period, extent / evidence.quietPart);
            Optional<Periodicity> found = earlier == UNDEFINED || saltus == UNDEFINED
                    ? Optional.empty()
                    : with(period, saltus, known, isDense ? known.firstKey() + quiet : keys.get(quiet));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static Optional<Periodicity> with(
            int period, int saltus, NavigableMap<Integer, Integer> known, int quietFrom) {
        int[] pattern = new int[period];
        Arrays.fill(pattern, UNDEFINED);
        TreeMap<Integer, Integer> exceptions = new TreeMap<>();
        for (Map.Entry<Integer, Integer> each : known.descendingMap().entrySet()) {
            int residue = Math.floorMod(each.getKey(), period);
            int entry = Expression.narrow(each.getValue() - (long) saltus * Math.floorDiv(each.getKey(), period));
            if (pattern[residue] == UNDEFINED || entry == pattern[residue]) {
                pattern[residue] = entry;
            } else if (each.getKey() >= quietFrom) {
                return Optional.empty();
            } else {
                exceptions.put(each.getKey(), each.getValue());
            }
        }
        return Optional.of(new Periodicity(
                exceptions.isEmpty() ? known.firstKey() : exceptions.lastKey() + 1,
                saltus,
                Arrays.stream(pattern).boxed().toList(),
                Collections.unmodifiableSortedMap(exceptions)));
    }

    /** The values as a formula of the term, exceptions and all. */
    Expression formula(Expression term, boolean isBool) {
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
