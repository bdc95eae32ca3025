package dev.umpire.rules.tree;

import dev.umpire.rules.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A rule that gives one move for each way through its clauses. Indices and values are all computed from the old
 * position. A bag is sorted after it is assigned.
 *
 * @param again whether the same player moves next
 * @param parts what the targets become; unless the move splits, one listed part
 */
public record Move(
        Optional<String> name,
        List<Clause> clauses,
        List<Target> targets,
        Parts parts,
        boolean splits,
        Optional<Expr> gain,
        boolean again,
        Span span) {
    /** A variable, or what these indices lead to within it. An index into a tuple is a constant from 0. */
    public record Target(Variable variable, List<Expr> indices, Span span) {}

    /** The targets' new values, for a move that does not split. */
    public List<Expr> values() {
        if (splits) {
            throw new IllegalStateException("a split has parts, not values");
        }
        return parts.expressions();
    }

    /** The expressions that are evaluated after the clauses: indices, values and the gain. */
    public List<Expr> results() {
        List<Expr> results = new ArrayList<>();
        targets.forEach(target -> results.addAll(target.indices()));
        results.addAll(parts.expressions());
        gain.ifPresent(results::add);
        return results;
    }
}
