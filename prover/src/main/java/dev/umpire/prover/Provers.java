package dev.umpire.prover;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.automata.AutomatonProver;
import dev.umpire.prover.automata.AutomatonSolver;
import dev.umpire.prover.induction.CaseFinder;
import dev.umpire.prover.induction.InductionProver;
import dev.umpire.prover.induction.LengthsProver;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.prover.periods.PeriodProver;
import dev.umpire.prover.periods.ProvedPeriod;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.prover.proof.Prover;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** An arena, and the provers that try claims about it. */
public final class Provers {
    private final Arena arena;
    private final Optional<HeapOracle> heaps;

    /** If all fail, the reason that is reported is that of the earliest which gave one. */
    private final List<Prover> provers = new ArrayList<>();

    /** With {@code shortcuts} off, no value comes from the heap solver. */
    public Provers(Rules rules, Budget budget, boolean shortcuts) {
        arena = new Arena(rules, budget, shortcuts);
        heaps = shortcuts ? HeapOracle.serving(arena) : Optional.empty();
        heaps.ifPresent(oracle -> provers.add(new PeriodProver(arena, oracle)));
        provers.add(new InductionProver(arena));
        provers.add(new LengthsProver(arena));
        provers.add(new AutomatonProver(arena, new AutomatonSolver(arena)));
    }

    public Arena arena() {
        return arena;
    }

    /**
     * The first result that settles the claim, or else {@code Nothing}. A claim with no case is not proved, since that would mislead.
     *
     * @param hasCase whether search has met a case of the claim
     * @param effort the steps that search may spend on a claim
     * @throws LimitReached only if the run is stopped
     */
    public ProofResult attempt(FileClaim claim, boolean hasCase, long effort) {
        if (claim.meaningless().isPresent()) {
            return new ProofResult.Nothing(claim.meaningless().get());
        }
        if (!hasCase && !CaseFinder.findsCase(arena, claim, effort / 2)) {
            return new ProofResult.Nothing("no case of it was found");
        }
        List<Prover> inTurn = new ArrayList<>(provers);
        inTurn.sort(Comparator.comparing(prover -> !prover.suits(arena.rules())));
        SortedMap<Integer, String> reasons = new TreeMap<>();
        var partly = new StringBuilder();
        for (Prover prover : inTurn) {
            ProofResult result = attempt(prover, claim, effort).orElse(null);
            if (result instanceof ProofResult.Nothing nothing) {
                reasons.put(provers.indexOf(prover), nothing.reason());
            } else if (result instanceof ProofResult.Partial partial) {
                partly.append("; but it is proved for ").append(partial.cases());
            } else if (result != null) {
                return result;
            }
        }
        return new ProofResult.Nothing(reasons.values().iterator().next() + partly);
    }

    private static Optional<ProofResult> attempt(Prover prover, FileClaim claim, long effort) {
        try {
            return prover.attempt(claim, effort);
        } catch (OutOfReach e) {
            return Optional.of(new ProofResult.Nothing(e.reason()));
        }
    }

    /**
     * The period of the rules, if they are an octal game whose only position variable is this heap. Once they are
     * recognised the arena answers from the heap solver, even if no period is proved within the effort.
     */
    public Optional<ProvedPeriod> period(Variable heap, long effort) {
        return heaps.filter(oracle -> arena.rules().mechanics().position().equals(List.of(heap)))
                .flatMap(oracle -> arena.budget().attempt(Long.MAX_VALUE, () -> ProvedPeriod.of(oracle, effort)))
                .flatMap(period -> period);
    }
}
