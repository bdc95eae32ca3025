package dev.umpire.prover.periods;

import dev.umpire.core.heaps.HeapGame;
import dev.umpire.prover.logic.Script;
import java.util.List;

/**
 * A proof that some rules are a known game, at every heap from {@code lowest} up.
 *
 * @param lowest 1, 0 or {@link #NO_FLOOR}; the heaps from there to 0 have no move
 * @param reach no heap within this distance of 0 makes the rules overflow
 * @param scripts what Z3 found unsatisfiable
 */
record Match(HeapGame game, long lowest, long reach, List<Script> scripts) {
    static final long NO_FLOOR = Long.MIN_VALUE;

    /** Whether search, given the time, would find the game's value for this heap. */
    boolean covers(long heap) {
        return heap >= Math.max(lowest, -reach) && heap <= reach;
    }

    /** Proofs are about unbounded ints, so an overflow that needs a heap near the end of 64 bits does not count. */
    boolean neverOverflows() {
        return reach >= 1L << 56;
    }

    /** Whether the rules are the game from heap 0 on, without end. */
    boolean coversEveryHeap() {
        return lowest <= 0 && neverOverflows();
    }

    /** The game, to follow "the rules are". */
    String words() {
        return game.isOctal() ? "the octal game " + game : game.toString();
    }
}
