package dev.umpire.prover.periods;

import dev.umpire.core.heaps.HeapGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.SolvedGame;
import dev.umpire.rules.runtime.Position;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads a code off the moves of small heaps. It is a guess about all other heaps, but it spares most games Z3. A part
 * of size 0 or less counts as no part.
 */
final class CodeReader {
    private static final int FIRST_HEAPS = 24;

    /** Rules that list more moves than this on the heaps that must be read are left to search. */
    private static final int MOST_MOVES = 400_000;

    private final OneHeap form;
    private final SolvedGame game;
    private final List<Value> position;
    private final int[] digits = new int[HeapGame.MAX_TAKE + 1];

    /** For each heap read, how many different moves it has. */
    private final Map<Integer, Integer> moves = new HashMap<>();

    private int movesLeft = MOST_MOVES;
    private int maxTake;
    private boolean splitsEvenly;

    /** Reads the game that has this position's constants. */
    CodeReader(OneHeap form, SolvedGame game, List<Value> position) {
        this.form = form;
        this.game = game;
        this.position = position;
    }

    /** The one game that has exactly the moves of the heaps read, which are enough to show takes up to this size. */
    Optional<HeapGame> read(int take) {
        if (!readUpTo(FIRST_HEAPS)) {
            return Optional.empty();
        }
        // One heap shows every take that leaves something, so it grows until the takes stop growing with it.
        int probe = Math.max(take, FIRST_HEAPS);
        do {
            probe = 2 * probe + 1;
            if (!readHeap(probe)) {
                return Optional.empty();
            }
        } while (2 * maxTake > probe);
        if (!readUpTo(Math.max(take, maxTake) + 2)) {
            return Optional.empty();
        }
        HeapGame code =
                maxTake == 0 && digits[0] != 0 && !splitsEvenly ? HeapGame.grundysGame() : HeapGame.ofDigits(digits);
        return moves.entrySet().stream().allMatch(heap -> count(code, heap.getKey()) == heap.getValue())
                ? Optional.of(code)
                : Optional.empty();
    }

    private boolean readUpTo(int last) {
        for (int heap = 1; heap <= last; heap++) {
            if (!readHeap(heap)) {
                return false;
            }
        }
        return true;
    }

    /** Adds a heap's moves to the digits, unless one of them fits no code. */
    private boolean readHeap(int heap) {
        if (moves.containsKey(heap)) {
            return true;
        }
        List<Choice> choices = game.choices(Position.of(0, form.with(position, heap)), movesLeft);
        movesLeft -= choices.size();
        if (movesLeft <= 0) {
            return false;
        }
        Set<Long> different = new HashSet<>();
        for (Choice choice : choices) {
            int parts = 0;
            long taken = heap;
            long largest = 0;
            for (List<Value> part : choice.leaves().parts()) {
                long size = form.heap(part);
                if (size >= heap) {
                    return false;
                }
                if (size > 0) {
                    parts++;
                    taken -= size;
                    largest = Math.max(largest, size);
                }
            }
            if (parts > 2 || taken < 0 || taken > HeapGame.MAX_TAKE) {
                return false;
            }
            digits[(int) taken] |= 1 << parts;
            maxTake = Math.max(maxTake, (int) taken);
            splitsEvenly |= parts == 2 && 2 * largest + taken == heap;
            different.add(taken * (heap + 1) + largest);
        }
        moves.put(heap, different.size());
        return true;
    }

    /** How many different moves a code gives a heap. */
    private static int count(HeapGame code, int heap) {
        int count = 0;
        for (int take = 0; take <= Math.min(heap, code.maxTake()); take++) {
            int rest = heap - take;
            if ((code.digit(take) & (rest == 0 ? HeapGame.NO_HEAP : HeapGame.ONE_HEAP)) != 0) {
                count++;
            }
            if ((code.digit(take) & HeapGame.TWO_HEAPS) != 0) {
                count += (code.isOctal() ? rest : rest - 1) / 2;
            }
        }
        return count;
    }
}
