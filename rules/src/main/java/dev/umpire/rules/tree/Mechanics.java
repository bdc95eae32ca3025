package dev.umpire.rules.tree;

import dev.umpire.bruteforce.Convention;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * How a game is played under one reading.
 *
 * @param position the position variables, in the order declared
 * @param sum the state that starts as a sum
 * @param endings in the order in which they are tried
 * @param goal for {@code maximise} and {@code minimise}, whose endings are all payoffs, being stuck included
 */
public record Mechanics(
        List<Variable> position,
        Optional<Variable> sum,
        List<Move> moves,
        List<Ending> endings,
        boolean misere,
        Optional<Goal> goal) {
    /** What the first player wants of the result. */
    public enum Goal {
        MAXIMISE,
        MINIMISE;

        /** The result, as a multiple of the score of this player to move: 1 or -1. */
        public int sign(int turn) {
            return (this == MAXIMISE) == (turn == 0) ? 1 : -1;
        }
    }

    /** Rules without {@code maximise} or {@code minimise}. */
    public Mechanics(
            List<Variable> position, Optional<Variable> sum, List<Move> moves, List<Ending> endings, boolean misere) {
        this(position, sum, moves, endings, misere, Optional.empty());
    }

    /** Whether some move lets its player move again. */
    public boolean hasAgain() {
        return moves.stream().anyMatch(Move::again);
    }

    /** Whether the rules use none of {@code turn}, {@code winner} and {@code again}. */
    public boolean isImpartial() {
        return !hasAgain() && !ends(Ending.Kind.WINNER) && !used(moves, endings).contains(Variable.TURN);
    }

    public boolean isScoring() {
        return ends(Ending.Kind.PAYOFF)
                || moves.stream().anyMatch(move -> move.gain().isPresent());
    }

    public Convention convention() {
        if (isScoring()) {
            return Convention.SCORING;
        }
        return splits() ? Convention.SPLITTING : misere ? Convention.MISERE : Convention.NORMAL;
    }

    /** Whether some move splits. */
    public boolean splits() {
        return moves.stream().anyMatch(Move::splits);
    }

    /** The condition for Grundy values that the rules fail, if any. A loop shows only in search. */
    public Optional<String> whyNoGrundy() {
        if (isScoring()) {
            return Optional.of("this game is played for points");
        }
        if (misere) {
            return Optional.of("this game is misère");
        }
        if (hasAgain()) {
            return Optional.of("this game has a move with `again`");
        }
        if (!isImpartial()) {
            return Optional.of(
                    "this game is not impartial: its rules use " + (ends(Ending.Kind.WINNER) ? "`winner`" : "`turn`"));
        }
        if (ends(Ending.Kind.WIN) || ends(Ending.Kind.DRAW)) {
            return Optional.of("this game has the ending " + (ends(Ending.Kind.WIN) ? "`win if`" : "`draw if`"));
        }
        return Optional.empty();
    }

    /** Whether play from this many parts is play in a sum. */
    public boolean isSum(int parts) {
        return parts != 1 || splits();
    }

    /** The heap, if the game starts as a sum of parts that are one int each. */
    public Optional<Variable> heapOfSum() {
        return sum.filter(heap -> heap.type() == ValueType.INT && position.size() == 1);
    }

    /** The position variables that can differ within one game. The others are its constants. */
    public List<Variable> moving() {
        Set<Variable> targets = new HashSet<>();
        sum.ifPresent(targets::add);
        moves.forEach(move -> move.targets().forEach(target -> targets.add(target.variable())));
        return position.stream().filter(targets::contains).toList();
    }

    /** The inputs and states that these rules read or assign, and {@link Variable#TURN} if they read it. */
    public static Set<Variable> used(List<Move> moves, List<Ending> endings) {
        Set<Variable> used = new HashSet<>();
        for (Move move : moves) {
            used.addAll(Uses.free(move.clauses(), move.results()));
            move.targets().forEach(target -> used.add(target.variable()));
        }
        endings.forEach(ending -> used.addAll(Uses.free(List.of(), ending.expressions())));
        return used;
    }

    /** Every expression in the moves and the endings. It does not enter defs. */
    public List<Expr> within() {
        List<Expr> all = new ArrayList<>();
        moves.forEach(move -> all.addAll(Uses.within(move.clauses(), move.results())));
        endings.forEach(ending -> all.addAll(Uses.within(List.of(), ending.expressions())));
        return all;
    }

    private boolean ends(Ending.Kind kind) {
        return endings.stream().anyMatch(ending -> ending.kind() == kind);
    }
}
