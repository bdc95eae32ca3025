package dev.umpire.rules.play;

import dev.umpire.rules.compile.Evaluator;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Uses;
import java.util.List;

/**
 * Whether a variable counts as capped, given that all before it do.
 *
 * @param capsSize whether {@code upto} bounds its ints and letters
 * @param capsLength whether {@code upto} bounds its lengths
 */
record Narrowness(boolean capsSize, boolean capsLength, Evaluator evaluator) implements Domain.Visitor<Boolean> {
    /** A limit that depends on capped inputs counts as a cap, unless its other end is a constant beyond this. */
    private static final long NEAR = 1_000_000;

    /** Beyond this constant n, a search through all permutations or graphs would never end. */
    private static final long FEW_VERTICES = 10;

    @Override
    public Boolean range(Domain.Range range) {
        return capsSize || isNarrow(range);
    }

    @Override
    public Boolean elements(Domain.Elements elements) {
        return true;
    }

    @Override
    public Boolean product(Domain.Product product) {
        return product.factors().stream().allMatch(factor -> factor.accept(this));
    }

    @Override
    public Boolean family(Domain.Family family) {
        return family.values().accept(this)
                && (capsLength || family.lengths().isSingle() || isNarrow(family.lengths()));
    }

    @Override
    public Boolean permutations(Domain.Permutations permutations) {
        return capsSize || capsLength || isFew(permutations.n());
    }

    @Override
    public Boolean graphs(Domain.Graphs graphs) {
        return capsSize || isFew(graphs.n());
    }

    private boolean isFew(Expr n) {
        return depends(n) || evaluator.constant(n).number() <= FEW_VERTICES;
    }

    private boolean isNarrow(Domain.Range range) {
        if (range.high().isEmpty()) {
            return false;
        }
        List<Expr> ends = List.of(range.low(), range.high().get());
        return ends.stream()
                        .allMatch(end -> depends(end)
                                || IntSet.magnitude(evaluator.constant(end).number()) <= NEAR)
                && ends.stream().anyMatch(Narrowness::depends);
    }

    private static boolean depends(Expr expr) {
        return !Uses.free(expr).isEmpty() || Uses.asks(expr);
    }
}
