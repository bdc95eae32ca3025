package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Guesses how the winner makes progress in a game whose play can loop. Each player may have a measure of their own. */
final class Forcing {
    private static final int MOST_POSITIONS = 400;
    private static final int MOST_MOVES = 100;

    private final Board board;
    private final Formula value;
    private final List<Decided> decided = new ArrayList<>();

    /** A position that is won or lost, and where its moves to a position of the opposite kind lead. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Decided(long[] point, boolean isWon, List<long[]> after) {}

    Forcing(Lemma lemma, SolvedPoints samples) {
        board = lemma.board;
        value = lemma.value(board.here);
        samples.all().stream()
                .filter(sample -> sample.value() != 0)
                .limit(MOST_POSITIONS)
                .forEach(this::add);
    }

    private void add(SolvedPoints.SolvedSpot sample) {
        List<long[]> after = board.after(sample.spot(), MOST_MOVES).stream()
                .filter(spot -> spot.value(value, board.here).orElse(0) == -sample.value())
                .map(Spot::point)
                .toList();
        if (!after.isEmpty()) {
            decided.add(new Decided(sample.point(), sample.value() > 0, after));
        }
    }

    Optional<Ranking> ranking() {
        if (!board.hasTurn()) {
            return rank(decided).map(rank -> new Ranking(List.of(rank)));
        }
        Optional<Ranking.Rank> first = rank(decided.stream()
                .filter(each -> each.isWon() == (each.point()[0] == 0))
                .toList());
        Optional<Ranking.Rank> second = rank(decided.stream()
                .filter(each -> each.isWon() != (each.point()[0] == 0))
                .toList());
        if (first.isEmpty() || second.isEmpty()) {
            return Optional.empty();
        }
        Formula firstWins = equal(equal(value, ONE), equal(board.here.get(0), ZERO));
        return Optional.of(new Ranking(List.of(new Ranking.Rank(
                ite(firstWins, first.get().term(), second.get().term()),
                Arithmetic.min(first.get().floor(), second.get().floor())))));
    }

    /** A term that one player's moves lower and the other's do not raise. Doubled, it has room for whose move it is. */
    private Optional<Ranking.Rank> rank(List<Decided> positions) {
        for (Ranking.Rank plain : Ranking.candidates(board)) {
            for (int waiting : new int[] {-1, 1}) {
                Formula term = plus(times(number(2), plain.term()), asInt(equal(value, number(waiting))));
                var rank = new Ranking.Rank(term, times(number(2), plain.floor()));
                if (positions.stream().allMatch(each -> falls(rank, each))) {
                    return Optional.of(rank);
                }
            }
        }
        return Optional.empty();
    }

    private boolean falls(Ranking.Rank rank, Decided position) {
        long before =
                Interpreter.value(rank.term(), board.here, position.point()).orElse(Long.MIN_VALUE);
        long lower = position.after().stream()
                .filter(point ->
                        Interpreter.value(rank.term(), board.here, point).orElse(before) < before)
                .count();
        return before >= rank.floor().number().doubleValue()
                && lower >= (position.isWon() ? 1 : position.after().size());
    }
}
