package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.indexed.Kernel;
import java.util.List;
import java.util.Optional;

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
}
