package dev.umpire.prover.fit;

import dev.umpire.prover.fit.Terms.Evaluated;
import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Truth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The formulas without a choice in them, each with the rows where it is right. */
final class Leaves {
    /** A formula and the rows where it is right. */
    static final class Leaf {
        final Expression formula;
        final long[] right;

        Leaf(Expression formula, long[] right) {
            this.formula = formula;
            this.right = right;
        }
    }

    /** How many of the cheapest likely branches are tried, and how many of the best. */
    private static final int LIKELY = 3;

    private final Observations sample;
    private final Conditions conditions;
    private final Effort effort;
    private final RowSetIndex shelf;
    /** For an int, the formula of each set on the shelf. For a bool the shelf is numbered as the conditions are. */
    private final List<Expression> numbers = new ArrayList<>();

    private final List<Leaf> truths = new ArrayList<>();

    Leaves(Observations sample, Terms terms, Conditions conditions, Effort effort) {
        this.sample = sample;
        this.conditions = conditions;
        this.effort = effort;
        shelf = new RowSetIndex(sample.size(), effort);
        if (sample.isBool()) {
            shelveConditions();
        } else {
            shelveTerms(terms);
        }
    }

    /** The cheapest that is right on all these rows, if one costs at most the bound. */
    Optional<Expression> rightOn(int[] rows, int bound) {
        int first = sample.value(rows[0]);
        int same = 1;
        while (same < rows.length && sample.value(rows[same]) == first) {
            same++;
        }
        if (same == rows.length && first != Expression.UNDEFINED) {
            Expression constant = sample.constant(first);
            return Conditional.costOfBranch(constant) <= bound ? Optional.of(constant) : Optional.empty();
        }
        int end = shelf.costing(bound);
        int found = shelf.first(rows, end);
        return found == end ? Optional.empty() : Optional.of(formula(found));
    }

    /** Those worth trying as one branch of a choice: each is right on more of these rows than any cheaper one. */
    List<Leaf> likely(long[] rows, int bound) {
        if (sample.isBool()) {
            return truths;
        }
        List<Leaf> front = new ArrayList<>();
        int most = 0;
        effort.spend(5L * shelf.costing(bound));
        for (int i = 0; i < shelf.costing(bound); i++) {
            int right = shelf.shared(i, rows);
            if (right > most) {
                most = right;
                front.add(new Leaf(formula(i), shelf.get(i)));
            }
        }
        if (front.size() > 2 * LIKELY) {
            front.subList(LIKELY, front.size() - LIKELY).clear();
        }
        front.sort(Comparator.comparingInt(leaf -> -Rows.count(Rows.both(leaf.right, rows))));
        return front;
    }

    private Expression formula(int number) {
        return sample.isBool() ? conditions.formula(number) : numbers.get(number);
    }

    private void shelveConditions() {
        long[] yes = Rows.where(sample.size(), row -> sample.value(row) == 1);
        long[] no = Rows.where(sample.size(), row -> sample.value(row) == 0);
        truths.add(new Leaf(Truth.FALSE, no));
        truths.add(new Leaf(Truth.TRUE, yes));
        RowSetIndex holds = conditions.shelf();
        effort.spend(60L * holds.size());
        for (int i = 0, cost = 0; i < holds.size(); i++) {
            while (i >= holds.costing(cost)) {
                cost++;
            }
            long[] right = holds.get(i);
            long[] fails = holds.get(i ^ 1);
            for (int word = 0; word < right.length; word++) {
                right[word] = (right[word] & yes[word]) | (fails[word] & no[word]);
            }
            shelf.add(right, cost);
        }
    }

    private void shelveTerms(Terms terms) {
        var seen = new Fingerprints();
        effort.spend(2L * sample.size() * terms.all().size());
        for (Evaluated term : terms.all()) {
            long[] right =
                    Rows.both(term.defined, Rows.where(sample.size(), row -> term.values[row] == sample.value(row)));
            if (seen.add(Fingerprints.of(right))) {
                shelf.add(right, term.formula.cost());
                numbers.add(term.formula);
            }
        }
    }
}
