package dev.umpire.prover.proof;

import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.FileClaim;
import java.util.List;

/** Says by evaluation whether values that a prover offers are a case of a claim. */
public final class CaseMembership {
    private CaseMembership() {}

    /** The bindings hold the inputs and the {@code for} variables, and gain the values of the claim's lets. */
    public static boolean isCase(Arena arena, FileClaim claim, Bindings bindings) {
        return (!claim.overInputs() || arena.brokenLimit(bindings).isEmpty())
                && passes(arena, claim.clauses(), bindings);
    }

    /** Whether the values that the bindings give the {@code for} variables are a way through these clauses. */
    public static boolean passes(Arena arena, List<Clause> clauses, Bindings bindings) {
        return clauses.stream()
                .allMatch(clause -> clause.accept(new Clause.Visitor<Boolean>() {
                    @Override
                    public Boolean loop(Clause.For loop) {
                        return bindings.has(loop.variable())
                                && arena.evaluator()
                                        .values(loop.domain(), bindings, arena.oracle())
                                        .contains(bindings.get(loop.variable()));
                    }

                    @Override
                    public Boolean test(Clause.If test) {
                        return arena.isTrue(test.condition(), bindings);
                    }

                    @Override
                    public Boolean let(Clause.Let let) {
                        bindings.set(let.variable(), arena.evaluate(let.value(), bindings));
                        return true;
                    }
                }));
    }
}
