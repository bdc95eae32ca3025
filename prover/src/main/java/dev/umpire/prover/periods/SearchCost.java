package dev.umpire.prover.periods;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import java.util.List;

/**
 * Judges when search for a heap would take about as long as loading Z3, which is some tenths of a second.
 *
 * <p>That is at heap 3000 in a game that splits, sooner if its moves are slow to list, and after a leap of 2^20 in one
 * that does not split.
 */
final class SearchCost {
    /** Search is quick up to here under any rules that might be recognised. */
    private static final long SMALL = 256;

    /** When heaps split, search is at best quadratic. */
    private static final long LARGE_IF_SPLIT = 3000;

    /** Without splits search is linear, so only a leap this far past the heaps searched is large. */
    private static final long LARGE_LEAP = 1 << 20;

    /** The steps that Kayles takes to list the moves of a large heap, times that heap. */
    private static final double LARGE_LISTING = 1e9;

    private static final int MOST_LISTED = 50_000;

    /** After each so many games looked at, a heap must be larger again. That bounds the cost of many constants. */
    private static final int GAMES_A_RISE = 4;

    private final Arena arena;
    private final OneHeap form;
    private final boolean splits;

    /** The largest heap that was left to search. */
    private long searched;

    private long nextListed = SMALL;

    SearchCost(Arena arena, OneHeap form) {
        this.arena = arena;
        this.form = form;
        splits = arena.rules().mechanics().splits();
    }

    /** Whether this position's game is worth a look, when so many have had one. If not, it counts as searched. */
    boolean isLarge(List<Value> position, int games) {
        long heap = form.heap(position);
        long rise = 1L + games / GAMES_A_RISE;
        boolean isLarge = splits
                ? heap >= rise * LARGE_IF_SPLIT || (heap >= nextListed && listing(position) >= rise * LARGE_LISTING)
                : heap - searched >= rise * LARGE_LEAP && heap > 0;
        if (!isLarge) {
            searched = Math.max(searched, heap);
        }
        return isLarge;
    }

    /** Whether no heap splits and this one is a short way past those searched. If so, it counts as searched. */
    boolean isShortStep(long heap) {
        if (splits || (heap > 0 && heap - searched >= LARGE_LEAP)) {
            return false;
        }
        searched = Math.max(searched, heap);
        return true;
    }

    /** Whether the heap is small, or no larger than one that was searched. */
    boolean isNear(List<Value> position) {
        return form.heap(position) <= Math.max(searched, SMALL);
    }

    /** Rules with many takes, or with a loop for each part, are slow long before the heap is large. */
    private double listing(List<Value> position) {
        long before = arena.budget().steps();
        nextListed = form.heap(position) * 3 / 2;
        try {
            arena.game().choices(Position.of(0, position), MOST_LISTED);
        } catch (EvaluationError e) {
            return 0; // Search will report it.
        }
        return (double) (arena.budget().steps() - before) * form.heap(position);
    }
}
