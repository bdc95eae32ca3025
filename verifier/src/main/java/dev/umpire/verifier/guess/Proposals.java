package dev.umpire.verifier.guess;

import dev.umpire.prover.fit.Dialect;
import dev.umpire.prover.fit.Fit;
import dev.umpire.prover.fit.Fitter;
import dev.umpire.prover.fit.Grammar;
import dev.umpire.prover.fit.Observations;
import dev.umpire.prover.fit.PlainFitter;
import dev.umpire.prover.formula.Binding;
import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Truth;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Fits formulas to a survey, and words them as claims. */
final class Proposals {
    /**
     * A claim that has not been checked yet.
     *
     * @param retries each fits the same cases again within what one prover knows
     */
    record Proposal(String claim, Fit fit, List<Supplier<Optional<Proposal>>> retries) {
        Proposal(String claim, Fit fit) {
            this(claim, fit, List.of());
        }
    }

    private static final int DEAREST_OVER_MEASURES = 12;

    private final Arena arena;
    private final Notation notation;
    private final Survey survey;
    private final Observations cases;
    private final Grammar grammar;

    Proposals(Arena arena, Notation notation, Survey survey) {
        this.arena = arena;
        this.notation = notation;
        this.survey = survey;
        cases = survey.cases();
        grammar = notation.grammar(cases.points());
    }

    /** For a survey of the parts of a sum. */
    List<Proposal> grundyOfPart(Expression.Variable part) {
        return fit(cases).stream()
                .map(fit -> {
                    Value least = survey.bindings()
                            .get(0)
                            .get(arena.rules().mechanics().position().get(0));
                    String clause = " for " + part.text() + " in " + least + "..";
                    return proposal(fit, cases, formula -> equation("grundy(" + part.text() + ")", formula) + clause);
                })
                .toList();
    }

    /** For a survey of Grundy values. */
    List<Proposal> grundy() {
        return shortest(cases, IndependentPiles.grundy(arena, notation, survey.bindings())).stream()
                .map(fit -> proposal(fit, cases, formula -> equation("grundy", formula)))
                .toList();
    }

    /** For a survey of the int that this word stands for. */
    List<Proposal> number(String subject) {
        return fit(cases).stream()
                .map(fit -> proposal(fit, cases, formula -> equation(subject, formula)))
                .toList();
    }

    /** For a survey of winners: {@code wins}, and {@code winner} too if some case is drawn. */
    List<Proposal> outcomes() {
        Optional<Fit> byPiles = IndependentPiles.grundy(arena, notation, survey.bindings())
                .map(fit -> changed(fit, sum -> Operator.NOT_EQUAL.of(sum, 0)));
        return outcomes(cases, byPiles);
    }

    /** For a survey of scores: as for winners, and {@code score} if the file lets a claim ask for it. */
    List<Proposal> scores(boolean mayAsk) {
        Optional<Fit> score = Fitter.fitQuickly(grammar, cases);
        int[] winners = new int[cases.size()];
        for (int i = 0; i < winners.length; i++) {
            int value = cases.value(i);
            winners[i] = value == Expression.UNDEFINED ? value : value > 0 ? 0 : value < 0 ? 1 : Rules.DRAW;
        }
        Observations known =
                new Observations(cases.points(), winners, false).where(winner -> winner != Expression.UNDEFINED);
        List<Proposal> proposals = new ArrayList<>(outcomes(
                known, score.map(fit -> changed(fit, points -> Operator.GREATER.of(points, 0)))));
        score.filter(fit -> mayAsk)
                .ifPresent(fit -> proposals.add(proposal(fit, cases, formula -> equation("score", formula))));
        return proposals;
    }

    private List<Proposal> outcomes(Observations winners, Optional<Fit> suggested) {
        List<Proposal> proposals = new ArrayList<>();
        Observations won = winners.asking(winner -> winner == 0);
        Optional<Fit> wins = shortest(won, suggested);
        wins.ifPresent(fit -> proposals.add(proposal(fit, won, Proposals::wins)));
        if (wins.isPresent() && winners.where(winner -> winner == Rules.DRAW).size() > 0) {
            Observations others = winners.where(winner -> winner != 0).asking(winner -> winner == Rules.DRAW);
            Fitter.fitQuickly(grammar, others).ifPresent(draws -> {
                Expression winner =
                        choice(wins.get().formula(), player(0), choice(draws.formula(), player(Rules.DRAW), player(1)));
                Fit weaker = draws.tested() < wins.get().tested() ? draws : wins.get();
                proposals.add(new Proposal(equation("winner", winner), changed(weaker, formula -> winner)));
            });
        }
        return proposals;
    }

    /** The cheaper of what search finds and a suggestion, if that is right. */
    private Optional<Fit> shortest(Observations wanted, Optional<Fit> suggested) {
        Optional<Fit> right = suggested.filter(fit -> wanted.rightFor(fit.formula()) == wanted.size());
        Optional<Fit> found = right.isPresent()
                ? Fitter.improve(grammar, wanted, right.get().formula().cost())
                : fit(wanted);
        return Stream.concat(found.stream(), right.stream())
                .min(Comparator.comparingInt(fit -> fit.formula().cost()));
    }

    /** Measures offer so many terms that a long formula over them is more likely a coincidence than a law. */
    private Optional<Fit> fit(Observations wanted) {
        return notation.hasMeasures()
                ? Fitter.fitQuickly(grammar, wanted).filter(fit -> fit.formula().cost() <= DEAREST_OVER_MEASURES)
                : PlainFitter.fit(grammar, wanted);
    }

    /** No prover knows the measures of nested inputs, so a formula over them gets no retry. */
    private Proposal proposal(Fit fit, Observations wanted, Function<Expression, String> wording) {
        return new Proposal(
                wording.apply(fit.formula()),
                fit,
                Stream.of(Dialect.values())
                        .filter(dialect -> !notation.hasMeasures() && !dialect.holds(fit.formula()))
                        .map(dialect -> retry(grammar.within(dialect), wanted, wording))
                        .toList());
    }

    /** It is static so that a retry does not keep the solved positions alive. */
    private static Supplier<Optional<Proposal>> retry(
            Grammar grammar, Observations wanted, Function<Expression, String> wording) {
        return () ->
                PlainFitter.fitQuickly(grammar, wanted).map(fit -> new Proposal(wording.apply(fit.formula()), fit));
    }

    private Expression player(int index) {
        return new Expression.Constant(index, arena.rules().players().get(index), 1);
    }

    private static Expression choice(Expression condition, Expression then, Expression otherwise) {
        if (condition instanceof Truth) {
            return condition == Truth.TRUE ? then : otherwise;
        }
        return new Conditional(condition, then, otherwise);
    }

    private static Fit changed(Fit fit, UnaryOperator<Expression> change) {
        return new Fit(change.apply(fit.formula()), fit.fitted(), fit.tested());
    }

    /** The claim that a subject equals a formula. */
    static String claim(String subject, Expression formula) {
        return subject.equals("wins") ? wins(formula) : equation(subject, formula);
    }

    private static String wins(Expression formula) {
        if (formula instanceof Truth) {
            return formula == Truth.TRUE ? "wins" : "not wins";
        }
        return equation("wins", formula);
    }

    private static String equation(String subject, Expression formula) {
        return subject + " == " + formula.within(Binding.SUM);
    }
}
