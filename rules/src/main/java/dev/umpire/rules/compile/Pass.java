package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Variable;
import java.util.Optional;
import java.util.Set;

/**
 * A fold to be tallied in any order. An element that settles an {@code all} or an {@code any} is an error in it, since
 * it is the first such element that counts.
 *
 * @param capped the variables of its own loops to which caps apply. Their domains are sets, with no repeats.
 * @param shared the loop whose passes are shared out among threads, if there is one
 */
public record Pass(Expr.Fold fold, Set<Variable> capped, Optional<Clause.For> shared) {}
