package dev.umpire.prover.logic;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** What Z3 says of an obligation. Only {@link Valid} counts towards a proof. */
public sealed interface Decision {
    /** The script is {@code unsat}. */
    record Valid(Script script) implements Decision {}

    /**
     * Values that break the obligation, at least for some meaning of its opaque functions and totals.
     *
     * @param tables for each function of one int, its values where they matter
     */
    record Broken(Map<String, BigInteger> model, Map<String, SortedMap<BigInteger, BigInteger>> tables)
            implements Decision {
        /** The elements of a list that matter, by their places. The entry at -1 is for the other places. */
        public SortedMap<BigInteger, BigInteger> elements(Definition list) {
            return tables.getOrDefault(list.name(), new TreeMap<>());
        }

        /** A symbol's value, with 0 and 1 for the bools. One that does not matter is 0. */
        public BigInteger value(Formula symbol) {
            return model.getOrDefault(symbol.name(), BigInteger.ZERO);
        }

        /** The values of some ints, as formulas. */
        public List<Formula> numbers(List<Formula> symbols) {
            return symbols.stream()
                    .map(symbol -> Arithmetic.number(value(symbol)))
                    .toList();
        }

        /** The symbols' values, if all fit in 64 bits. */
        public Optional<long[]> point(List<Formula> symbols) {
            return symbols.stream().allMatch(symbol -> value(symbol).bitLength() < Long.SIZE)
                    ? Optional.of(symbols.stream()
                            .mapToLong(symbol -> value(symbol).longValue())
                            .toArray())
                    : Optional.empty();
        }
    }

    /** Z3 gave up, or spent what it was allowed. */
    record Unknown() implements Decision {}
}
