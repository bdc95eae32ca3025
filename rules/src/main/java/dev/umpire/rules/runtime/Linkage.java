package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Variable;
import java.util.List;

/**
 * What generated code refers to by number, so that nothing a user wrote is ever part of its source.
 *
 * @param sites the places that errors name
 * @param constants texts and lists of ints
 * @param objects nested values, types and families
 * @param variables the variables that errors name
 * @param players the names of the players and of a draw
 */
public record Linkage(
        List<Span> sites,
        List<long[]> constants,
        List<Object> objects,
        List<Variable> variables,
        List<String> players,
        Budget budget) {}
