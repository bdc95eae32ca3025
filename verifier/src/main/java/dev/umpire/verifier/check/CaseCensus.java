package dev.umpire.verifier.check;

import dev.umpire.bruteforce.StopSignal;
import dev.umpire.prover.Provers;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds out whether a claim has cases that its search did not meet. Each question is put as another claim over the same
 * cases, which needs no position to be solved, and is settled by search and then by proof.
 */
final class CaseCensus {
    /** These questions are asked of many claims, so search spends only a few milliseconds on each. */
    private static final long EFFORT = 3_000_000;

    private final Provers provers;
    private final Arena arena;
    private final FileClaim claim;
    private final CheckOptions options;

    /** An error beyond the caps leaves a question open, and is not reported. */
    private final Diagnostics ignored = new Diagnostics(List.of());

    CaseCensus(Provers provers, FileClaim claim, CheckOptions options) {
        this.provers = provers;
        arena = provers.arena();
        this.claim = claim;
        this.options = options.effort(EFFORT).effortBindsCaps(true);
    }

    /** Whether it is shown that the caps left out no case, given how many lie within them. */
    boolean showsNoneBeyond(Caps caps, Coverage coverage, long cases) {
        // Without a filter, each value that a cap left out belongs to a case.
        if (claim.clauses().stream().noneMatch(Clause.If.class::isInstance)
                && arena.rules().requires().isEmpty()) {
            return false;
        }
        Verdict counted = search(over(constant(Value.of(true))));
        if (counted.cases() > cases || counted instanceof Verdict.Proved) {
            return counted.cases() == cases;
        }
        return !coverage.endsAt64Bits()
                && withinCaps(caps, coverage.variables())
                        .filter(bounded -> prove(bounded, counted) instanceof Verdict.Proved)
                        .isPresent();
    }

    /** The claim that every case is within the caps, if they are all on ints. */
    private Optional<FileClaim> withinCaps(Caps caps, List<Variable> variables) {
        Expr all = constant(Value.of(true));
        for (Variable variable : variables) {
            long cap = caps.size(variable);
            if (cap == Caps.UNCAPPED && caps.length(variable) == Caps.UNCAPPED) {
                continue;
            }
            if (variable.type() != ValueType.INT) {
                return Optional.empty();
            }
            var value = new Expr.Ref(variable, claim.span());
            all = test(Op.AND, all, test(Op.AT_MOST, value, constant(Value.of(cap))));
            all = test(Op.AND, all, test(Op.AT_LEAST, value, constant(Value.of(-cap))));
        }
        return Optional.of(over(all));
    }

    private Verdict search(FileClaim question) {
        return new ClaimSearch(arena, question, Caps.NONE, ignored).run(options);
    }

    private Verdict prove(FileClaim question, Verdict searched) {
        StopSignal.check();
        return options.proofs() ? new Proofs(provers, ignored).strengthen(question, searched, EFFORT) : searched;
    }

    private FileClaim over(Expr condition) {
        return new FileClaim(
                claim.name(),
                "",
                FileClaim.Expectation.TRUE,
                Map.of(),
                claim.clauses(),
                condition,
                claim.overInputs(),
                Optional.empty(),
                claim.span());
    }

    private Expr constant(Value value) {
        return new Expr.Constant(value, claim.span());
    }

    private Expr test(Op op, Expr left, Expr right) {
        return new Expr.Apply(op, List.of(left, right), ValueType.BOOL, claim.span());
    }
}
