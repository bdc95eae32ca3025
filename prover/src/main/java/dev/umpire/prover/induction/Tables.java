package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.between;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.fit.Periodicity;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.logic.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes listed values as formulas that suit Z3. */
final class Tables {
    /** A period and a number of exceptions up to which a table is written as people would write it. */
    private static final int LONGEST_LISTED = 24;

    private static final int MOST_LISTED = 8;

    private Tables() {}

    /** Values that repeat as a term grows. They were seen at these values of the term. */
    static Formula periodic(Formula term, Periodicity found, SortedMap<Long, Formula> seen) {
        int period = found.period();
        Map<Long, Formula> pattern = numbered(found.pattern());
        Map<Long, Formula> exceptions = new TreeMap<>();
        found.exceptions().forEach((at, value) -> exceptions.put((long) at, number(value)));
        Formula residue = floorMod(term, period);
        Formula periodic = plus(
                times(number(found.saltus()), floorDiv(term, number(period))),
                period <= LONGEST_LISTED ? table(residue, pattern) : tree(residue, pattern));
        // In a tree the first value goes on below those seen, as it does where a counter may overshoot.
        return exceptions.size() <= MOST_LISTED
                ? table(term, exceptions, periodic)
                : ite(
                        atMost(term, number(found.preperiod() - 1L)),
                        tree(term, seen.headMap((long) found.preperiod())),
                        periodic);
    }

    /** Whether a term is one of some ascending values, with a range for each run of them. */
    static Formula isAmong(Formula term, List<Integer> values) {
        List<Formula> runs = new ArrayList<>();
        for (int first = 0, last = 0; last < values.size(); last++) {
            if (!values.contains(values.get(last) + 1)) {
                runs.add(
                        first == last
                                ? equal(term, number(values.get(last)))
                                : between(number(values.get(first)), term, number(values.get(last))));
                first = last + 1;
            }
        }
        return or(runs);
    }

    /** The entries that are defined, by their indices. */
    static Map<Long, Formula> numbered(List<Integer> entries) {
        Map<Long, Formula> numbered = new TreeMap<>();
        IntStream.range(0, entries.size())
                .filter(i -> entries.get(i) != Expression.UNDEFINED)
                .forEach(i -> numbered.put((long) i, number(entries.get(i))));
        return numbered;
    }

    /** A choice by the value of a term, in which the commonest entry also stands for the values that are not listed. */
    static Formula table(Formula term, Map<Long, Formula> entries) {
        Formula commonest = Collections.max(
                entries.values(), Comparator.comparingInt(entry -> Collections.frequency(entries.values(), entry)));
        return table(term, entries, commonest);
    }

    private static Formula table(Formula term, Map<Long, Formula> entries, Formula otherwise) {
        Map<Formula, List<Formula>> tests = new LinkedHashMap<>();
        entries.forEach((value, entry) ->
                tests.computeIfAbsent(entry, each -> new ArrayList<>()).add(equal(term, number(value))));
        Formula table = otherwise;
        for (Map.Entry<Formula, List<Formula>> each : tests.entrySet()) {
            if (!each.getKey().equals(otherwise)) {
                table = ite(or(each.getValue()), each.getKey(), table);
            }
        }
        return table;
    }

    /** A binary search among ascending entries. Z3 decides bounds far sooner than it does a long list of equations. */
    private static Formula tree(Formula term, Map<Long, Formula> entries) {
        List<Map.Entry<Long, Formula>> steps = new ArrayList<>();
        for (Map.Entry<Long, Formula> entry : entries.entrySet()) {
            if (steps.isEmpty() || !steps.get(steps.size() - 1).getValue().equals(entry.getValue())) {
                steps.add(entry);
            }
        }
        return tree(term, steps);
    }

    private static Formula tree(Formula term, List<Map.Entry<Long, Formula>> steps) {
        int middle = steps.size() / 2;
        return middle == 0
                ? steps.get(0).getValue()
                : ite(
                        atMost(term, number(steps.get(middle).getKey() - 1)),
                        tree(term, steps.subList(0, middle)),
                        tree(term, steps.subList(middle, steps.size())));
    }
}
