package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;

import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.translate.Measure;
import java.util.List;
import java.util.Locale;

/** The statement that a formula gives the value of every position in a domain. */
final class Lemma {
    final Board board;
    final Definition domain;
    final Formula formula;

    /** The value, or for an outcome whether the player to move wins. */
    private final Definition main;

    private final Definition draws;

    Lemma(Board board, Definition domain, Formula formula) {
        this.board = board;
        this.domain = domain;
        this.formula = formula;
        boolean isOutcome = board.measure == Measure.OUTCOME;
        main = Definition.of(
                board.names.fresh(isOutcome ? "wins" : board.measure.name().toLowerCase(Locale.ROOT)),
                "What the induction shows of a position in the domain.",
                board.here,
                isOutcome ? equal(formula, ONE) : formula);
        draws = Definition.of(
                board.names.fresh("draws"),
                "Whether a position that does not win is a draw.",
                board.here,
                isOutcome ? equal(formula, ZERO) : Logic.FALSE);
    }

    Formula value(List<Formula> position) {
        if (board.measure != Measure.OUTCOME) {
            return main.of(position);
        }
        return ite(main.of(position), ONE, ite(hasDraws() ? draws.of(position) : Logic.FALSE, ZERO, number(-1)));
    }

    boolean hasDraws() {
        return !draws.body().orElseThrow().equals(Logic.FALSE);
    }
}
