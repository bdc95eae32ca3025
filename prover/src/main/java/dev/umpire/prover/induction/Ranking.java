package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.abs;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.max;
import static dev.umpire.prover.logic.Arithmetic.min;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.negate;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.translate.Coordinate;
import dev.umpire.rules.tree.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Some ints of a position, in order. A move lowers the ranking if one of them falls from at least its floor and no
 * earlier one rises. That cannot go on for ever.
 */
record Ranking(List<Rank> ranks) {
    record Rank(Formula term, Formula floor) {}

    /** That the ranking is lower at this position than at {@link Board#here}. */
    Formula fallsTo(List<Formula> position, Board board) {
        Formula falls = Logic.FALSE;
        for (int i = ranks.size() - 1; i >= 0; i--) {
            Rank rank = ranks.get(i);
            Formula after = board.at(rank.term(), position);
            falls = or(
                    and(atMost(rank.floor(), rank.term()), less(after, rank.term())),
                    and(atMost(after, rank.term()), falls));
        }
        return falls;
    }

    /** The terms that are worth trying, the plainest first. */
    static List<Rank> candidates(Board board) {
        List<Formula> moving = board.ints().stream()
                .filter(symbol ->
                        board.moves(symbol) && board.coordinate(symbol).role() != Coordinate.Role.ELEMENT)
                .toList();
        Set<Formula> terms = new LinkedHashSet<>(moving);
        terms.addAll(board.ints(Coordinate.Role.PROGRESS));
        terms.add(moving.stream().reduce(Arithmetic.ZERO, Arithmetic::plus));
        for (Formula x : moving) {
            for (Formula y : board.ints()) {
                if (!x.equals(y)) {
                    terms.addAll(List.of(minus(y, x), minus(x, y), plus(x, y), max(x, y), min(x, y)));
                }
            }
            terms.addAll(List.of(negate(x), abs(x)));
        }
        BigInteger largest = BigInteger.ONE;
        for (Formula each : board.subformulas()) {
            if (each.isComparison() && board.isAboutHere(each)) {
                terms.add(minus(each.arg(1), each.arg(0)));
                terms.add(minus(each.arg(0), each.arg(1)));
            }
            largest = each.isNumber() ? largest.max(each.number().abs()) : largest;
        }
        for (Formula x : moving) {
            for (Formula y : moving) {
                terms.addAll(List.of(plus(times(number(2), x), y), plus(times(number(3), x), times(number(2), y))));
                terms.add(abs(minus(x, y)));
            }
        }
        for (Formula symbol : board.here) {
            if (symbol.isBool() || board.coordinate(symbol).variable().equals(Variable.TURN)) {
                terms.addAll(List.of(asInt(symbol), minus(Arithmetic.ONE, asInt(symbol))));
            }
        }
        List<Rank> ranks = new ArrayList<>();
        for (Formula floor :
                List.of(Arithmetic.ZERO, number(largest.shiftLeft(2).negate()))) {
            terms.stream().filter(term -> !term.isNumber()).forEach(term -> ranks.add(new Rank(term, floor)));
        }
        return ranks;
    }

    /** A ranking that these moves lower. Each is a point with values for {@link Board#here} and {@link Board#next}. */
    static Optional<Ranking> fitting(List<long[][]> moves, List<Rank> candidates, Board board) {
        List<Rank> ranks = new ArrayList<>();
        List<long[][]> left = moves;
        while (!left.isEmpty()) {
            Rank best = null;
            List<long[][]> fewest = left;
            for (int i = 0; i < candidates.size() && !fewest.isEmpty(); i++) {
                Rank rank = candidates.get(i);
                List<long[][]> rest = notLowering(rank, left, board).orElse(left);
                if (rest.size() < fewest.size()) {
                    best = rank;
                    fewest = rest;
                }
            }
            if (best == null) {
                return Optional.empty();
            }
            ranks.add(best);
            left = fewest;
        }
        return Optional.of(new Ranking(ranks));
    }

    /** The moves that do not lower a rank; empty if one raises it. */
    private static Optional<List<long[][]>> notLowering(Rank rank, List<long[][]> moves, Board board) {
        List<long[][]> rest = new ArrayList<>();
        for (long[][] move : moves) {
            long before = Interpreter.value(rank.term(), board.here, move[0]).orElse(Long.MIN_VALUE);
            long after = Interpreter.value(rank.term(), board.here, move[1]).orElse(Long.MAX_VALUE);
            if (after > before) {
                return Optional.empty();
            }
            if (after == before
                    || BigInteger.valueOf(before).compareTo(rank.floor().number()) < 0) {
                rest.add(move);
            }
        }
        return Optional.of(rest);
    }
}
