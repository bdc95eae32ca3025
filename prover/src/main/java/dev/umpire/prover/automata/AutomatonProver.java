package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Findings;
import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.proof.CaseMembership;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.prover.proof.Prover;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides a claim with an automaton that is proved to solve the game. */
public final class AutomatonProver implements Prover {
    /** The method of a verdict that is proved here. */
    public static final String METHOD = "automaton";

    private static final long STEPS_A_CLAIM = 40_000_000;

    /** Once a claim is known to be false, finding its first false case is worth more. */
    private static final long STEPS_A_REFUTATION = 200_000_000;

    private final Arena arena;
    private final AutomatonSolver solver;

    public AutomatonProver(Arena arena, AutomatonSolver solver) {
        this.arena = arena;
        this.solver = solver;
    }

    @Override
    public Optional<ProofResult> attempt(FileClaim claim, long effort) {
        return solver.ofClaim(claim)
                .flatMap(automaton -> solver.attempt(STEPS_A_CLAIM, () -> decide(claim, automaton)));
    }

    private Optional<ProofResult> decide(FileClaim claim, ProvedAutomaton automaton) {
        Quantities ints = automaton.rules.reader.ints;
        var cases = new DigitClaim(arena, claim, automaton.rules.layout, ints, Optional.of(automaton));
        Findings ofClaim = cases.requireMeaning(automaton.domain);
        if (!cases.isAlwaysTrue()) {
            return arena.budget()
                    .apart(() -> solver.attempt(STEPS_A_REFUTATION, () -> falseCase(claim, cases, automaton)));
        }
        var findings = new Findings();
        findings.addAll(automaton.findings);
        findings.addAll(ofClaim);
        Rules rules = arena.rules();
        List<String> heading = List.of(
                "Claim " + claim.name() + " of \"" + rules.title() + "\", reading " + rules.reading() + ":",
                "  "
                        + claim.condition()
                                .span()
                                .to(claim.clauses().stream()
                                        .flatMap(clause -> Uses.evaluatedBy(clause).stream())
                                        .map(Expr::span)
                                        .max(Comparator.comparingInt(Span::end))
                                        .orElse(claim.condition().span()))
                                .text(),
                "Proved by r0, " + automaton.words() + ".");
        return Optional.of(new ProofResult.Proof(
                METHOD, automaton.words(), findings.written(heading, ints.relations.numeration(), automaton.values)));
    }

    /** The first false case in size order, if the compiled claim is false there too when it asks the automaton. */
    private Optional<ProofResult> falseCase(FileClaim claim, DigitClaim cases, ProvedAutomaton automaton) {
        Quantities ints = automaton.rules.reader.ints;
        List<Variable> variables = cases.variables();
        int inputs = claim.overInputs() ? arena.rules().inputs().size() : 0;
        int[] tracks =
                IntStream.generate(ints::newTrack).limit(variables.size()).toArray();
        List<Quantity> order = new ArrayList<>(List.of(ints.of(IntStream.of(tracks)
                .limit(inputs)
                .mapToObj(LinearForm::track)
                .reduce(LinearForm.of(0), LinearForm::plus))));
        IntStream.of(tracks).forEach(track -> order.add(ints.on(track)));
        boolean isFirst = cases.hasNoNegativeFalseCase()
                && claim.clauses().stream()
                        .noneMatch(clause ->
                                clause instanceof Clause.For loop && !(loop.domain() instanceof Domain.Range));
        var source = new AutomatonSource(arena, automaton);
        return new LeastValues(ints, ints.relations.reading(cases.falseValues(), tracks))
                .of(order)
                .map(least -> AutomatonSolver.bindings(variables, Arrays.copyOfRange(least, 1, least.length)))
                .filter(bindings -> arena.answering(
                        source,
                        () -> CaseMembership.isCase(arena, claim, bindings)
                                && !arena.isTrue(claim.condition(), bindings)))
                .map(bindings -> new ProofResult.FalseCase(
                        bindings.named(variables), bindings, isFirst, "a proved automaton", Optional.of(source)));
    }
}
