package dev.umpire.prover.automata;

import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.digits.Relation;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * An int that depends on the numbers on some tracks. Where it has a value, just one of its branches applies.
 *
 * <p>A branch may also use hidden tracks, whose numbers its guard fixes, such as that of a quotient.
 */
record Quantity(List<Branch> branches) {
    record Branch(Relation guard, LinearForm form) {}

    boolean isConstantInEachBranch() {
        return branches.stream().allMatch(branch -> branch.form().isConstant());
    }

    Quantity map(UnaryOperator<LinearForm> change) {
        return new Quantity(branches.stream()
                .map(branch -> new Branch(branch.guard(), change.apply(branch.form())))
                .toList());
    }
}
