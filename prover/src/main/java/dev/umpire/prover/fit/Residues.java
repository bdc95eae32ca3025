package dev.umpire.prover.fit;

import dev.umpire.prover.fit.Terms.Evaluated;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Lookup;
import dev.umpire.prover.formula.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Formulas that list a value for each residue of one term, or for each pair of residues of two. */
final class Residues {
    private static final int TERMS = 12;
    private static final int LARGEST_MODULUS = 12;
    private static final int LARGEST_PAIRED_MODULUS = 9;

    /** A list is believed only if there are this many rows for each entry. */
    private static final int ROWS_AN_ENTRY = 3;

    /** A formula with values from 0 to below a count, and its value in each row. */
    private static final class Index {
        final Expression formula;
        final int cost;
        final int count;
        final int[] values;

        Index(Expression formula, int count, int[] values) {
            this.formula = formula;
            cost = formula.cost();
            this.count = count;
            this.values = values;
        }
    }

    private final Observations sample;
    private final Effort effort;
    private final List<Index> indices = new ArrayList<>();
    private final int[] table = new int[LARGEST_PAIRED_MODULUS * LARGEST_PAIRED_MODULUS];

    Residues(Observations sample, Terms terms, Effort effort) {
        this.sample = sample;
        this.effort = effort;
        for (Evaluated term : terms.first(TERMS)) {
            for (int modulus = 2; modulus <= LARGEST_MODULUS; modulus++) {
                int[] residues = new int[sample.size()];
                for (int row = 0; row < residues.length; row++) {
                    residues[row] = Operator.MODULO.apply(term.values[row], modulus);
                }
                indices.add(new Index(Operator.MODULO.of(term.formula, modulus), modulus, residues));
            }
        }
    }

    /** The cheapest list by one residue that is right on these rows, if one costs at most the bound. */
    Optional<Expression> rightOn(int[] rows, int bound) {
        Optional<Expression> best = Optional.empty();
        int most = bound;
        for (Index index : indices) {
            if (index.cost + 3 <= most && fills(rows, index.count, index.values, index.values, 0)) {
                Expression listed = listed(index.formula, index.count);
                if (listed.cost() <= most) {
                    best = Optional.of(listed);
                    most = listed.cost() - 1;
                }
            }
        }
        return best;
    }

    /** The same for the residues of two terms. */
    Optional<Expression> pairRightOn(int[] rows, int bound) {
        Optional<Expression> best = Optional.empty();
        int most = bound;
        int perTerm = LARGEST_MODULUS - 1;
        for (int i = 0; i < indices.size(); i++) {
            for (Index minor : indices.subList((i / perTerm + 1) * perTerm, indices.size())) {
                Index major = indices.get(i);
                int count = major.count * minor.count;
                if (Math.max(major.count, minor.count) <= LARGEST_PAIRED_MODULUS
                        && fills(rows, count, minor.values, major.values, minor.count)) {
                    Expression listed = listed(
                            Operator.ADD.of(Operator.MULTIPLY.of(major.formula, minor.count), minor.formula), count);
                    if (listed.cost() <= most) {
                        best = Optional.of(listed);
                        most = listed.cost() - 1;
                    }
                }
            }
        }
        return best;
    }

    private Expression listed(Expression index, int count) {
        return Lookup.of(Arrays.copyOf(table, count), index, sample.isBool());
    }

    /** Fills the table, indexed by {@code minor + weight * major}, and says whether no two rows disagreed. */
    private boolean fills(int[] rows, int count, int[] minor, int[] major, int weight) {
        if (rows.length < ROWS_AN_ENTRY * count) {
            return false;
        }
        effort.spend(40);
        Arrays.fill(table, 0, count, Expression.UNDEFINED);
        for (int row : rows) {
            if (minor[row] == Expression.UNDEFINED || major[row] == Expression.UNDEFINED) {
                return false;
            }
            int entry = minor[row] + weight * major[row];
            if (table[entry] != Expression.UNDEFINED && table[entry] != sample.value(row)) {
                return false;
            }
            table[entry] = sample.value(row);
        }
        return true;
    }
}
