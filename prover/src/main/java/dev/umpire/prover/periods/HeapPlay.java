package dev.umpire.prover.periods;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.core.heaps.HeapGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.Line;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.function.LongToIntFunction;
import java.util.stream.Stream;

/** Plays out a recognised game from its code and its values, without listing the moves of a large heap. */
final class HeapPlay {
    /** After trying this many moves in all, the line stops and says that play goes on. */
    private static final long MOST_TRIES = 20_000_000;

    private static final long LARGEST_LISTED = 5000;

    private final Arena arena;
    private final OneHeap form;
    private final Position start;
    private final HeapGame game;
    private final LongToIntFunction grundy;
    private final Deque<Long> heaps = new ArrayDeque<>();
    private long tries;

    /** A move in one heap. A part that is missing has size 0. */
    private record Cut(long heap, long smaller, long larger) {}

    HeapPlay(Arena arena, OneHeap form, Position start, HeapGame game, LongToIntFunction grundy) {
        this.arena = arena;
        this.form = form;
        this.start = start;
        this.game = game;
        this.grundy = grundy;
        start.parts().stream().map(form::heap).filter(heap -> heap > 0).forEach(heaps::add);
    }

    Line line() {
        List<Choice> turns = new ArrayList<>();
        int total = heaps.stream().mapToInt(grundy::applyAsInt).reduce(0, (a, b) -> a ^ b);
        while (turns.size() < BestPlay.LONGEST && tries < MOST_TRIES) {
            Optional<Cut> found = total == 0 ? anyMove() : cancellingMove(total);
            if (found.isEmpty()) {
                return new Line(turns, total == 0 ? BestPlay.End.STUCK : BestPlay.End.GOES_ON, 0);
            }
            Cut cut = found.get();
            total ^= grundy.applyAsInt(cut.heap()) ^ (int) value(cut.smaller(), cut.larger());
            heaps.remove(cut.heap());
            for (long part : new long[] {cut.larger(), cut.smaller()}) {
                if (part > 0) {
                    heaps.push(part);
                }
            }
            turns.add(choice(cut, turns.size()));
        }
        return new Line(turns, BestPlay.End.GOES_ON, 0);
    }

    /** Also drops the leading heaps that have no move. */
    private Optional<Cut> anyMove() {
        for (; !heaps.isEmpty(); heaps.pop()) {
            Optional<Cut> cut = move(heaps.element(), value -> true);
            if (cut.isPresent()) {
                return cut;
            }
        }
        return Optional.empty();
    }

    private Optional<Cut> cancellingMove(int total) {
        for (long heap : heaps) {
            tries++;
            int value = grundy.applyAsInt(heap);
            if ((value ^ total) < value) {
                return move(heap, left -> left == (value ^ total));
            }
        }
        throw new IllegalStateException("no heap holds the top bit of " + total);
    }

    /** Smaller parts are tried in rising order, so in a periodic game a wanted move comes within the first period. */
    private Optional<Cut> move(long heap, LongPredicate isWanted) {
        for (long smaller = 0; smaller <= heap / 2 && (smaller <= 1 || tries < MOST_TRIES); smaller++) {
            for (int take = 0; take <= game.maxTake() && take <= heap - 2 * smaller; take++) {
                tries++;
                long larger = heap - take - smaller;
                int shape = smaller > 0 ? HeapGame.TWO_HEAPS : larger > 0 ? HeapGame.ONE_HEAP : HeapGame.NO_HEAP;
                if ((game.digit(take) & shape) != 0
                        && (game.isOctal() || smaller < larger)
                        && isWanted.test(value(smaller, larger))) {
                    return Optional.of(new Cut(heap, smaller, larger));
                }
            }
        }
        return Optional.empty();
    }

    private long value(long smaller, long larger) {
        return grundy.applyAsInt(smaller) ^ grundy.applyAsInt(larger);
    }

    /** The rules' own move, with its empty parts, where that matters and is cheap to find; otherwise just the heaps left. */
    private Choice choice(Cut cut, int turn) {
        List<Value> from = form.with(start.parts().get(0), cut.heap());
        int next = (start.turn() + turn + 1) % 2;
        if (cut.larger() == 0 || (turn == 0 && cut.heap() <= LARGEST_LISTED)) {
            List<Long> wanted = heapsAmong(Stream.of(cut.smaller(), cut.larger()));
            return arena.game().choices(Position.of(1 - next, from), Integer.MAX_VALUE).stream()
                    .filter(choice -> heapsAmong(
                                    choice.leaves().parts().stream().map(form::heap))
                            .equals(wanted))
                    .findFirst()
                    .orElseThrow();
        }
        List<List<Value>> parts = cut.smaller() == 0
                ? List.of(form.with(from, cut.larger()))
                : List.of(form.with(from, cut.smaller()), form.with(from, cut.larger()));
        // Which rule gives the move is not known, so it is reported under no name.
        List<Move> rules = arena.rules().mechanics().moves();
        Move like = rules.stream().filter(Move::splits).findFirst().orElse(rules.get(0));
        var rule = new Move(
                Optional.empty(),
                like.clauses(),
                like.targets(),
                like.parts(),
                like.splits(),
                like.gain(),
                like.again(),
                like.span());
        return new Choice(from, new Position(next, parts), 0, rule);
    }

    private static List<Long> heapsAmong(Stream<Long> parts) {
        return parts.filter(part -> part > 0).sorted().toList();
    }
}
