package dev.umpire.rules.tree;

import java.util.List;

/**
 * A file's {@code query}. Its variables are the last inputs, and only a judge's text treats them apart.
 *
 * @param times how many queries one case may hold, in terms of the other inputs
 * @param list what a layout calls {@code queries}: a list of tuples, or of plain values if there is one variable
 */
public record Queries(List<Variable> variables, Domain.Range times, Variable list) {}
