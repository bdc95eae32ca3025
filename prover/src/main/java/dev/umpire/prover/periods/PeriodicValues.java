package dev.umpire.prover.periods;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;

import dev.umpire.core.heaps.HeapTable;
import dev.umpire.core.heaps.Period;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A table with a proved period, as a function that Z3 can read. It is 0 for heaps below 1. */
final class PeriodicValues {
    /** Z3 settles claims on lists of about this length within its allowance. */
    static final int LONGEST_LISTED = 1024;

    private PeriodicValues() {}

    /** The values before the period, and those of the period, are each listed if there are at most so many. */
    static Definition of(HeapTable table, Names names, int longestListed) {
        Period period = table.period().orElseThrow();
        int length = period.length();
        int start = period.preperiod();
        Formula heap = names.integer("heap");
        Formula early = lookUp("early", heap, start, table::grundy, names, longestListed);
        Formula late = lookUp(
                "by-remainder",
                floorMod(heap, length),
                length,
                remainder -> table.grundy((long) start + Math.floorMod(remainder - start, length)),
                names,
                longestListed);
        return Definition.of(
                names.fresh("grundy"),
                "The Grundy values of " + table.game() + ", which have " + words(period) + ".",
                List.of(heap),
                ite(atMost(heap, ZERO), ZERO, ite(less(heap, number(start)), early, late)));
    }

    static String words(Period period) {
        return "period " + period.length() + " from heap " + period.preperiod();
    }

    /** The entry at an index below the size. Of a long list, Z3 learns only a bound that the formula's form shows. */
    private static Formula lookUp(
            String name, Formula index, int size, IntUnaryOperator entry, Names names, int longestListed) {
        if (size == 0) {
            return ZERO;
        }
        List<Formula> parameters = List.of(names.integer("index"));
        if (size <= longestListed) {
            return Definition.of(names.fresh(name), "", parameters, listed(parameters.get(0), 0, size, entry))
                    .of(index);
        }
        int largest = 0;
        for (int i = 0; i < size; i++) {
            largest = Math.max(largest, entry.applyAsInt(i));
        }
        Definition unlisted = Definition.opaque(
                names.fresh(name),
                size + " values from 0 to " + largest + ", not listed.",
                parameters,
                at -> entry.applyAsInt(Math.toIntExact(at[0])));
        return floorMod(unlisted.of(index), largest + 1L);
    }

    private static Formula listed(Formula index, int from, int to, IntUnaryOperator entry) {
        if (to - from == 1) {
            return number(entry.applyAsInt(from));
        }
        int middle = (from + to) / 2;
        return ite(less(index, number(middle)), listed(index, from, middle, entry), listed(index, middle, to, entry));
    }
}
