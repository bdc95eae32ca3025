package dev.umpire.prover.fit;

import dev.umpire.prover.fit.Terms.Evaluated;
import dev.umpire.prover.formula.Expression;
import java.util.List;
import java.util.Optional;

/**
 * Finds a cheap formula for some cases. It searches a sample of the smaller ones, through ever more of the grammar; a
 * formula's mistakes join the sample, and the search starts again. The result is the same in every run.
 */
public final class Fitter {
    /** A period with more exceptions than this is a table. */
    public static final int MOST_EXCEPTIONS = 24;

    /** The most that a formula may cost, unless it is a period. */
    private static final int DEAREST = 32;

    private static final int DEAREST_TERM = 12;
    private static final int TERMS_WITH_PERIODS = 150;

    /** Beyond what the shortest cost, a formula must explain this many bits of the cases for each symbol. */
    private static final int BITS_A_SYMBOL = 3;

    private static final int SHORTEST = 3;

    /** A longer formula than this must be a quarter shorter than a period to replace it: a period is plainer. */
    private static final int PLAIN = 7;

    /** How much of the grammar one round takes in, how deep its choices nest, and the steps that it may take. */
    private record Tier(int terms, int conditions, int depth, long steps) {}

    private static final List<Tier> ROUNDS = List.of(
            new Tier(300, 3_000, 4, 80_000_000),
            new Tier(4_000, 40_000, 3, 400_000_000),
            new Tier(30_000, 300_000, 2, 1_200_000_000));

    private final Grammar grammar;
    private final Observations cases;
    private final WorkingSet sample;
    private int justified;
    private Optional<Fit> best = Optional.empty();

    private Fitter(Grammar grammar, Observations cases, int most) {
        this(grammar, cases, new WorkingSet(cases, true), Math.min(most, justified(cases)));
    }

    private Fitter(Grammar grammar, Observations cases, WorkingSet sample, int justified) {
        this.grammar = grammar;
        this.cases = cases;
        this.sample = sample;
        this.justified = justified;
    }

    /** The most that a formula may cost, if these cases are to be evidence for it. */
    static int justified(Observations cases) {
        return SHORTEST + (int) (cases.bits() / BITS_A_SYMBOL);
    }

    /** A short way to state a few cases. None is held out, so it says nothing of any other case. */
    static Optional<Expression> describe(Grammar grammar, Observations cases) {
        return new Fitter(grammar, cases, new WorkingSet(cases, false), DEAREST)
                .run(ROUNDS.subList(0, 1))
                .map(Fit::formula);
    }

    /** The cheapest formula found that is right for every case. Finding none takes a few seconds. */
    static Optional<Fit> fit(Grammar grammar, Observations cases) {
        return new Fitter(grammar, cases, Integer.MAX_VALUE).run(ROUNDS);
    }

    /** The same from a smaller part of the grammar, in a fraction of the time. */
    public static Optional<Fit> fitQuickly(Grammar grammar, Observations cases) {
        return new Fitter(grammar, cases, Integer.MAX_VALUE).run(ROUNDS.subList(0, 2));
    }

    /** A glance for a formula that costs no more than one that is already known. */
    public static Optional<Fit> improve(Grammar grammar, Observations cases, int cost) {
        return new Fitter(grammar, cases, cost).run(ROUNDS.subList(0, 1));
    }

    /**
     * A search of a grammar that is narrowed to some ready-made terms. It picks up to three features, and gives each combination of their
     * values the first leaf that fits. Such a formula may be long, but it is quick to find and easy to prove.
     */
    public static Optional<Expression> fitByCases(
            List<Expression> leaves, List<Expression> features, Observations cases) {
        return new Cells(cases, leaves).byCases(features);
    }

    private Optional<Fit> run(List<Tier> rounds) {
        if (sample.fitted() == 0) {
            return best;
        }
        findPeriods();
        best.ifPresent(period ->
                justified = Math.min(justified, Math.max(PLAIN, period.formula().cost() * 3 / 4)));
        for (Tier round : rounds) {
            // Once something fits, one more round looks for something shorter. An int's last is too slow for that.
            boolean isLast = best.isPresent();
            if (isLast && !cases.isBool() && round.equals(ROUNDS.get(ROUNDS.size() - 1))) {
                break;
            }
            var effort = new Effort(isLast ? round.steps() / 4 : round.steps());
            boolean learnt = true;
            while (learnt && effort.left() > 0) {
                learnt = search(round, effort);
            }
            if (isLast) {
                break;
            }
        }
        return best;
    }

    private void findPeriods() {
        var terms = new Terms(grammar, sample.cases().points(), TERMS_WITH_PERIODS, DEAREST_TERM, new Effort(0));
        for (Evaluated term : terms.all()) {
            boolean again = !term.isConstant() && term.formula.cost() < bound();
            while (again) {
                Optional<Expression> found = Periodicity.of(cases, sample.fitted(), term.formula)
                        .filter(periodicity -> periodicity.exceptions().size() <= MOST_EXCEPTIONS)
                        .map(periodicity -> periodicity.formula(term.formula, cases.isBool()))
                        .filter(formula -> formula.cost() <= bound());
                int fitted = sample.fitted();
                again = found.isPresent() && teaches(found.get()) && sample.fitted() > fitted;
            }
        }
    }

    /** Searches the sample as it stands, and says whether it has grown since. */
    private boolean search(Tier round, Effort effort) {
        Observations rows = sample.cases();
        int dearest = Math.min(DEAREST, bound());
        var terms = new Terms(
                grammar,
                rows.points(),
                round.terms(),
                Math.min(DEAREST_TERM, dearest - (rows.isBool() ? 2 : 0)),
                effort);
        // For an int, conditions only choose between branches, and such conditions are short.
        int tests = rows.isBool() ? round.conditions() : Math.max(ROUNDS.get(0).conditions(), round.conditions() / 8);
        var conditions = new Conditions(grammar, terms, rows.points(), tests, Math.min(DEAREST_TERM, dearest), effort);
        var residues = new Residues(rows, terms, effort);
        var choices = new Choices(conditions, new Leaves(rows, terms, conditions, effort), residues, effort);
        long[] all = Rows.where(rows.size(), row -> true);
        for (int depth = 0; depth <= round.depth(); depth++) {
            long steps = effort.left() / (round.depth() + 1 - depth);
            Optional<Expression> found = choices.find(all, depth, Math.min(DEAREST, bound()), steps);
            if (depth == 0) {
                found = either(
                        found, Pairs.find(grammar, rows, terms, Choices.below(found, dearest), round.steps() / 6));
            } else if (depth == round.depth()) {
                found = either(found, residues.pairRightOn(Rows.list(all), Choices.below(found, bound())));
            }
            if (found.isPresent() && teaches(found.get())) {
                return true;
            }
        }
        return false;
    }

    private static Optional<Expression> either(Optional<Expression> first, Optional<Expression> cheaper) {
        return cheaper.isPresent() ? cheaper : first;
    }

    /** Keeps a formula that is right for every case. Otherwise says whether the sample could learn from it. */
    private boolean teaches(Expression formula) {
        int right = cases.rightFor(formula);
        if (right < cases.size()) {
            return sample.learn(formula, right);
        }
        best = Optional.of(new Fit(formula, sample.fitted(), cases.size() - sample.fitted()));
        return false;
    }

    private int bound() {
        return Choices.below(best.map(Fit::formula), justified);
    }
}
