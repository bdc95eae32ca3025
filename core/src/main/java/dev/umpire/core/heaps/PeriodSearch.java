package dev.umpire.core.heaps;

import java.util.Optional;

/**
 * Proves a period by the Guy-Smith theorem, at the first heap where the theorem applies.
 *
 * <p>Let no move of an octal game take more than t counters. If e and p are at least 1, and G(n + p) = G(n) for e &le; n
 * &lt; 2e + p + t, then that holds for all n &ge; e. It needs the first 2(e + p) + t values. With e = 0 the statement is
 * false, because a part may not shrink to nothing; so heap 0 takes no part in the proof.
 *
 * <p>If the last z of N values also stand p places earlier, then e + p = N - z. So only the longest repeated suffix
 * matters: it either proves a period now, or tells how many values there must be before anything can.
 *
 * <p>Proof of the theorem. Take n &ge; 2e + p + t. Neither n nor n + p can be taken whole. A move from n leaves a
 * largest heap of at least e, and a move from n + p leaves one of at least e + p. Adding p to that heap, or taking p
 * from it, turns a move from one into a move of the same kind from the other, and by induction keeps its value. So both
 * heaps have the same options' values.
 *
 * <p>This covers codes that start with 4, since both parts of such a split are smaller than the heap. It does not cover
 * Grundy's game, where moving p counters can make the parts equal. The preperiod is reported as 0 when the theorem
 * holds with e = 1 and G(p) = G(0) as well.
 */
final class PeriodSearch {
    private final Values values;
    private final Steps steps;
    private final int maxTake;

    /** No fewer values than this can prove a period. */
    private int needed;

    private Optional<Period> proved = Optional.empty();

    PeriodSearch(HeapGame game, Values values, Steps steps) {
        this.values = values;
        this.steps = steps;
        maxTake = game.maxTake();
        needed = game.isOctal() ? valuesNeeded(2) : Integer.MAX_VALUE;
    }

    Optional<Period> proved() {
        return proved;
    }

    /** Call after each new value. */
    void update() {
        if (values.size() >= needed) {
            search();
        }
    }

    private int valuesNeeded(int startPlusPeriod) {
        return 2 * startPlusPeriod + maxTake;
    }

    /**
     * The Z algorithm, from the last value backwards. The least period divides every other and starts at the same heap,
     * so the first shift that passes is the least.
     */
    private void search() {
        char[] g = values.array();
        int size = values.size();
        int last = size - 1;
        // Entry p is the length of the suffix that repeats at shift p. A match long enough to read further is a proof.
        int[] matches = new int[(size + maxTake) / 2 + 1];
        steps.add(2L * size);
        int longest = 0;
        int boxStart = 0;
        int boxEnd = 0;
        for (int shift = 1; shift < last; shift++) {
            int match = shift < boxEnd ? Math.min(boxEnd - shift, matches[shift - boxStart]) : 0;
            while (shift + match < last && g[last - match] == g[last - shift - match]) {
                match++;
            }
            if (valuesNeeded(size - match) <= size) {
                int start = size - shift - match;
                proved = Optional.of(new Period(start == 1 && g[0] == g[shift] ? 0 : start, shift));
                return;
            }
            if (shift < matches.length) {
                matches[shift] = match;
            }
            if (shift + match > boxEnd) {
                boxStart = shift;
                boxEnd = shift + match;
            }
            longest = Math.max(longest, match);
        }
        needed = valuesNeeded(size - longest);
    }
}
