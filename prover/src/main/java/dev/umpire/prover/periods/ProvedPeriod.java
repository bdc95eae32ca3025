package dev.umpire.prover.periods;

import dev.umpire.core.heaps.Period;
import dev.umpire.rules.Value;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The values of rules that are an octal game with a proved period.
 *
 * @param code such as 0.77
 * @param grundy the value of any heap from 0 up
 */
public record ProvedPeriod(String code, Period period, IntUnaryOperator grundy) {
    /** For rules whose only position variable is the heap. */
    public static Optional<ProvedPeriod> of(HeapOracle oracle, long effort) {
        return oracle.recognise(List.of(Value.of(0)), effort)
                .filter(Match::coversEveryHeap)
                .map(match -> oracle.tableWithPeriod(match.game(), effort))
                .flatMap(table -> table.period()
                        .map(period -> new ProvedPeriod(table.game().toString(), period, table::grundy)));
    }

    /** Entry r is the value of every heap past the preperiod that leaves the remainder r. */
    public List<Integer> pattern() {
        return IntStream.range(0, period.length()).mapToObj(this::regular).toList();
    }

    /** The value of each heap that departs from the pattern. */
    public SortedMap<Integer, Integer> exceptions() {
        SortedMap<Integer, Integer> exceptions = new TreeMap<>();
        for (int heap = 0; heap < period.preperiod(); heap++) {
            if (grundy.applyAsInt(heap) != regular(heap)) {
                exceptions.put(heap, grundy.applyAsInt(heap));
            }
        }
        return Collections.unmodifiableSortedMap(exceptions);
    }

    private int regular(int heap) {
        return grundy.applyAsInt(period.preperiod() + Math.floorMod(heap - period.preperiod(), period.length()));
    }
}
