package dev.umpire.prover.fit;

import dev.umpire.prover.fit.Leaves.Leaf;
import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Truth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Joins leaves with {@code and}, {@code or} and {@code if}, by branch and bound. It peels off rows that one leaf gets
 * right, behind any condition; or it splits the rows by a cheap condition and solves both sides.
 */
final class Choices {
    /** The least that a condition costs. */
    private static final int CHEAPEST = 3;

    /** Entry d is how many conditions are tried as a split when choices nest d deep. */
    private static final int[] SPLITS = {0, 3000, 150, 25, 0};

    /** Entry d is how many guards of each cost are tried when choices nest d deep. */
    private static final int[] GUARDS = {0, 12, 6, 4, 2};

    private final RowSetIndex holds;
    private final Conditions conditions;
    private final Leaves leaves;
    private final Residues residues;
    private final Effort effort;
    private long stopAt;

    Choices(Conditions conditions, Leaves leaves, Residues residues, Effort effort) {
        this.conditions = conditions;
        holds = conditions.shelf();
        this.leaves = leaves;
        this.residues = residues;
        this.effort = effort;
    }

    /** The cheapest formula found for these rows within a depth of choices, a cost and a number of steps. */
    Optional<Expression> find(long[] rows, int depth, int bound, long steps) {
        // Peeling and splitting get half each, so that neither starves the other.
        stopAt = Math.max(0, effort.left() - steps / 2);
        Optional<Expression> peeled = peel(rows, depth, bound);
        stopAt = Math.max(0, effort.left() - steps / 2);
        return split(rows, depth, below(peeled, bound)).or(() -> peeled);
    }

    private Optional<Expression> peel(long[] rows, int depth, int bound) {
        int[] listed = Rows.list(rows);
        effort.spend(300L + listed.length);
        Optional<Expression> best = leaves.rightOn(listed, bound);
        Optional<Expression> table = residues.rightOn(listed, below(best, bound));
        best = table.isPresent() ? table : best;
        if (depth == 0 || below(best, bound) <= CHEAPEST + 1) {
            return best;
        }
        for (Leaf leaf : leaves.likely(rows, below(best, bound) - CHEAPEST - 1)) {
            int spent = 1 + Conditional.costOfBranch(leaf.formula);
            int leastRest = leaf.formula instanceof Truth ? CHEAPEST : 0;
            for (int guard : guards(rows, leaf, below(best, bound) - spent - leastRest, GUARDS[depth])) {
                Expression condition = conditions.formula(guard);
                int left = below(best, bound) - spent - condition.cost();
                if (left < leastRest || effort.left() <= stopAt) {
                    break;
                }
                Optional<Expression> rest = peel(Rows.both(rows, holds.get(guard)), depth - 1, left);
                if (rest.isPresent()) {
                    best = Optional.of(Conditional.of(condition, rest.get(), leaf.formula));
                }
            }
        }
        return best;
    }

    /** Conditions that are true wherever a leaf is wrong, and leave fewer rows than cheaper ones do. Cheapest first. */
    private List<Integer> guards(long[] rows, Leaf leaf, int bound, int width) {
        int[] wrong = Rows.list(Rows.without(rows, leaf.right));
        List<Integer> guards = new ArrayList<>();
        List<long[]> remainders = new ArrayList<>();
        for (int cost = CHEAPEST - 1; cost <= bound && wrong.length > 0; cost++) {
            int kept = 0;
            for (long ranked : tightest(rows, wrong, cost, 4 * width)) {
                long[] remainder = Rows.both(rows, holds.get((int) ranked));
                if (kept < width && remainders.stream().noneMatch(other -> Rows.isWithin(other, remainder))) {
                    guards.add((int) ranked);
                    remainders.add(remainder);
                    kept++;
                }
            }
        }
        return guards;
    }

    /** The guards of one cost that leave the fewest rows, each with that count in its high half. */
    private long[] tightest(long[] rows, int[] wrong, int cost, int most) {
        long[] best = new long[most];
        int count = 0;
        int all = Rows.count(rows);
        int from = holds.costing(cost - 1);
        int to = holds.costing(cost);
        for (int block = from / Long.SIZE; from < to && block * Long.SIZE < to; block++) {
            long found = holds.holders(wrong, block, from, to);
            effort.spend(12L * Long.bitCount(found));
            for (; found != 0; found &= found - 1) {
                int guard = block * Long.SIZE + Long.numberOfTrailingZeros(found);
                int left = holds.shared(guard, rows);
                long ranked = (long) left << Integer.SIZE | guard;
                if (left < all
                        && (count < most || ranked < best[most - 1])
                        && left + holds.shared(guard ^ 1, rows) == all) {
                    int i = count < most ? count++ : most - 1;
                    for (; i > 0 && best[i - 1] > ranked; i--) {
                        best[i] = best[i - 1];
                    }
                    best[i] = ranked;
                }
            }
        }
        effort.spend(100L * count);
        return Arrays.copyOf(best, count);
    }

    private Optional<Expression> split(long[] rows, int depth, int bound) {
        Optional<Expression> best = Optional.empty();
        int all = Rows.count(rows);
        for (int i = 0; i < Math.min(holds.size(), 2 * SPLITS[depth]) && effort.left() > stopAt; i += 2) {
            int yes = holds.shared(i, rows);
            // The larger side goes first, since it is the more likely to fail.
            int larger = 2 * yes >= all ? i : i + 1;
            Expression condition = conditions.formula(larger);
            int left = below(best, bound) - 1 - condition.cost();
            if (left >= 2 && yes > 0 && yes < all && yes + holds.shared(i + 1, rows) == all) {
                Optional<Expression> then = peel(Rows.both(rows, holds.get(larger)), depth - 1, left - 1);
                if (then.isPresent()) {
                    Optional<Expression> otherwise = peel(
                            Rows.both(rows, holds.get(larger ^ 1)),
                            depth - 1,
                            left - Conditional.costOfBranch(then.get()));
                    if (otherwise.isPresent()) {
                        best = Optional.of(Conditional.of(condition, then.get(), otherwise.get()));
                    }
                }
            }
        }
        return best;
    }

    /** The most that a formula may cost if it is to beat the best so far. */
    static int below(Optional<Expression> best, int bound) {
        return best.isPresent() ? Math.min(bound, best.get().cost() - 1) : bound;
    }
}
