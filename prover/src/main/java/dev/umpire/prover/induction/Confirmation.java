package dev.umpire.prover.induction;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.prover.proof.CaseMembership;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Searches the cases that a failed proof points to. It takes nothing from Z3 on trust, not even that they are cases. */
final class Confirmation {
    private final Arena arena;
    private final FileClaim claim;

    Confirmation(Arena arena, FileClaim claim) {
        this.arena = arena;
        this.claim = claim;
    }

    /** The first case that is false or has an error, or else the reason that there is no proof. */
    ProofResult search(Suspects suspects, long steps, Supplier<String> method, String reason) {
        List<Map<Variable, Value>> cases = suspects.cases();
        return arena.budget().within(steps, () -> {
            for (Map<Variable, Value> each : cases) {
                Bindings bindings = Bindings.of(each);
                try {
                    if (arena.withinMemory(() -> CaseMembership.isCase(arena, claim, bindings)
                            && !arena.isTrue(claim.condition(), bindings))) {
                        return new ProofResult.FalseCase(named(each), bindings, suspects.isFirst(each), method.get());
                    }
                } catch (LimitReached e) {
                    e.rethrowIfStop();
                    return unreached(each, reason);
                } catch (EvaluationError e) {
                    // Proofs are about unbounded ints, so a case that overflows is only out of search's reach.
                    return String.valueOf(e.getMessage()).startsWith("overflow")
                            ? unreached(each, reason)
                            : new ProofResult.Undefined(named(each), e);
                }
            }
            return new ProofResult.Nothing(reason);
        });
    }

    /** Whether evaluation shows one of these to be a case of the claim, within so many steps for each. */
    boolean includesCase(List<Map<Variable, Value>> offered, long steps) {
        return offered.stream().anyMatch(values -> {
            try {
                return arena.budget()
                        .attempt(
                                steps,
                                () -> arena.withinMemory(
                                        () -> CaseMembership.isCase(arena, claim, Bindings.of(values))))
                        .orElse(false);
            } catch (EvaluationError e) {
                return false;
            }
        });
    }

    private Map<String, Value> named(Map<Variable, Value> values) {
        List<Variable> inOrder =
                new ArrayList<>(claim.overInputs() ? arena.rules().inputVariables() : List.of());
        inOrder.addAll(claim.forVariables());
        Map<String, Value> named = new LinkedHashMap<>();
        inOrder.forEach(variable -> named.put(variable.name(), Objects.requireNonNull(values.get(variable))));
        return named;
    }

    private ProofResult unreached(Map<Variable, Value> values, String reason) {
        return new ProofResult.Nothing(reason + "; search could not reach "
                + (values.isEmpty() ? "its one case" : Words.values(named(values))));
    }
}
