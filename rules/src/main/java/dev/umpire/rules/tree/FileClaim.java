package dev.umpire.rules.tree;

import dev.umpire.rules.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A statement about the game: the condition is true for each way through the clauses.
 *
 * @param words the file's words for it, or else its condition and clauses as written
 * @param at with {@code REFUTED}, constant values that the counterexample must have
 * @param overInputs whether it ranges over all inputs, and within each over its clauses
 * @param meaningless why the claim cannot be asked in this reading; its condition is then {@code false}
 */
public record FileClaim(
        String name,
        String words,
        Expectation expectation,
        Map<Variable, Expr> at,
        List<Clause> clauses,
        Expr condition,
        boolean overInputs,
        Optional<String> meaningless,
        Span span) {
    /** What the file expects under the stated reading. */
    public enum Expectation {
        /** Holds or is proved. */
        TRUE,
        PROVED,
        REFUTED
    }

    /** The variables of its {@code for} clauses. */
    public List<Variable> forVariables() {
        List<Variable> variables = new ArrayList<>();
        for (Clause clause : clauses) {
            if (clause instanceof Clause.For loop) {
                variables.addAll(loop.names());
            }
        }
        return variables;
    }

    /** Every expression in its clauses and its condition. */
    public List<Expr> within() {
        return Uses.within(clauses, List.of(condition));
    }
}
