package dev.umpire.prover.periods;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.core.heaps.HeapTable;
import dev.umpire.core.heaps.Period;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Variable;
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
    /**
     * Looks at the rules now, if this is their only position variable and the arena has a {@link HeapOracle}. If they are
     * recognised the arena answers from the fast solver from here on, even when no period is proved within the effort.
     */
    public static Optional<ProvedPeriod> of(Arena arena, Variable heap, long effort) {
        if (!(arena.oracle() instanceof HeapOracle oracle)
                || !arena.rules().mechanics().position().equals(List.of(heap))) {
            return Optional.empty();
        }
        arena.budget().allow(effort);
        try {
            Optional<Match> match = oracle.recognise(List.of(Value.of(0))).filter(Match::coversEveryHeap);
            if (match.isEmpty()) {
                return Optional.empty();
            }
            HeapTable table = oracle.tableWithPeriod(match.get().game(), effort);
            return table.period().map(period -> new ProvedPeriod(table.game().toString(), period, table::grundy));
        } catch (LimitReached e) {
            return Optional.empty();
        } finally {
            arena.budget().allow(Long.MAX_VALUE);
        }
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
