package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that a kernel is compiled for, besides the rules. Two plans that print alike give the same kernel.
 *
 * @param codings one for each position variable, in the order of their axes
 * @param idleRules the rules that have given no move yet, which the kernel must report when they do
 */
public record KernelPlan(Kernel.Shape shape, List<Coding> codings, List<Integer> idleRules) {
    /** The coding of the int that follows from a mask, if there is one. */
    public Optional<Coding> total() {
        return codings.stream()
                .filter(coding -> coding.kind() == Coding.Kind.TOTAL)
                .findAny();
    }

    /** A bit for each axis that a rule reads or changes. The ends of a window are checked whatever the rule. */
    public long axesOf(Move move) {
        Set<Variable> used = new HashSet<>(Uses.free(move.clauses(), move.results()));
        move.targets().forEach(target -> used.add(target.variable()));
        return codings.stream()
                .filter(coding -> coding.kind() == Coding.Kind.WINDOW || used.contains(coding.variable()))
                .mapToLong(coding -> ((1L << coding.kind().axes(coding.variable())) - 1) << coding.axis())
                .reduce(0, (some, others) -> some | others);
    }
}
