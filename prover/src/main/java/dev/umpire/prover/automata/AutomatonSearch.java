package dev.umpire.prover.automata;

import dev.umpire.bruteforce.Outcome;
import dev.umpire.prover.digits.Dfa;
import dev.umpire.prover.digits.Findings;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.learn.Hypothesis;
import dev.umpire.prover.learn.Learner;
import dev.umpire.prover.learn.Teacher;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.tree.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Looks for a game's automaton in one numeration: it settles the domain, and then proves or rejects what is learnt. */
final class AutomatonSearch implements Teacher {
    /** The steps for the obligations on one guess. A wrong one may explode. */
    private static final long STEPS_A_GUESS = 20_000_000;

    private static final int MOST_OPTIONS = 100_000;

    private final Arena arena;
    private final DigitRules rules;
    private final Relations relations;
    private final Findings findings = new Findings();
    private final ValueEquations equations;
    private final Learner learner;

    /** Throws {@link OutOfReach} unless there is a domain in which the rules have no error and play ends. */
    AutomatonSearch(Arena arena, DigitRules rules, Relation asked, boolean withGrundy) {
        this.arena = arena;
        this.rules = rules;
        relations = rules.reader.relations;
        Relation domain;
        try {
            domain = sound(DomainGuess.of(rules, asked, false));
        } catch (OutOfReach e) {
            domain = sound(DomainGuess.of(rules, asked, true));
        }
        equations = new ValueEquations(rules, domain, withGrundy);
        learner = new Learner(this, rules.layout.width(), relations.numeration(), arena.budget());
    }

    private Relation sound(Relation domain) {
        var shown = new Findings();
        shown.addAll(rules.reader.findings);
        shown.require("the rules were read for the whole domain", relations.without(domain, rules.frame));
        rules.reader.errors.forEach(error -> shown.require("the rules have no error", relations.and(domain, error)));
        shown.require("no ending is a draw", relations.and(domain, rules.endedIn(Outcome.DRAW)));
        rules.steps.forEach(step -> shown.require(
                "no move leaves the domain",
                relations.and(List.of(domain, step.passage().guard(), rules.leaves(step, domain)))));
        PlayEnds.prove(rules, domain, shown);
        findings.addAll(shown);
        return domain;
    }

    @Override
    public int width() {
        return rules.layout.width() + (equations.withGrundy() ? 1 : 0);
    }

    @Override
    public Dfa positions() {
        return equations.domain().dfa();
    }

    @Override
    public Optional<long[]> member(long[] numbers) {
        long value = arena.game().ask(equations.withGrundy() ? Term.GRUNDY : Term.WINS, rules.layout.position(numbers));
        if (!equations.withGrundy()) {
            return value == 0 ? Optional.of(numbers) : Optional.empty();
        }
        long[] member = Arrays.copyOf(numbers, numbers.length + 1);
        member[numbers.length] = value;
        return Optional.of(member);
    }

    Optional<ProvedAutomaton> byMerging(long mostPositions) {
        for (Optional<Hypothesis> guess = learner.byMerging(mostPositions);
                guess.isPresent();
                guess = learner.byMerging(mostPositions)) {
            Optional<ProvedAutomaton> proved = proved(guess.get(), exceptions -> {});
            if (proved.isPresent()) {
                return proved;
            }
        }
        return Optional.empty();
    }

    /** Where an obligation fails, the guess is wrong about that position or about one that a move leaves. */
    Optional<ProvedAutomaton> byQuestions() {
        for (Optional<Hypothesis> guess = learner.byQuestions(); guess.isPresent(); guess = learner.byQuestions()) {
            List<long[]> suspects = new ArrayList<>();
            Optional<ProvedAutomaton> proved = proved(
                    guess.get(),
                    exceptions -> relations
                            .first(relations.widened(exceptions, width()))
                            .ifPresent(suspects::add));
            if (proved.isPresent() || suspects.stream().flatMap(this::near).noneMatch(learner::learnsFrom)) {
                return proved;
            }
        }
        return Optional.empty();
    }

    private Stream<long[]> near(long[] tuple) {
        long[] numbers = Arrays.copyOf(tuple, rules.layout.width());
        Stream<long[]> options = arena.game().choices(rules.layout.position(numbers), MOST_OPTIONS).stream()
                .map(Choice::leaves)
                .flatMap(left ->
                        left.parts().stream().flatMap(part -> rules.layout.numbers(left.turn(), part).stream()));
        return Stream.concat(
                Stream.of(tuple),
                Stream.concat(Stream.of(numbers), options)
                        .map(each -> equations.withGrundy() ? member(each).orElseThrow() : each));
    }

    private Optional<ProvedAutomaton> proved(Hypothesis guess, Consumer<Relation> onFailure) {
        return relations
                .table(
                        width(),
                        0,
                        (state, letter) -> guess.next((int) state, letter),
                        state -> guess.accepting().get((int) state))
                .flatMap(values -> {
                    var shown = new Findings();
                    shown.addAll(findings);
                    Optional<Optional<Relation>> failure =
                            arena.budget().attempt(STEPS_A_GUESS, () -> equations.failure(values, shown));
                    failure.ifPresent(found -> found.ifPresent(onFailure));
                    return failure.filter(Optional::isEmpty).map(none -> new ProvedAutomaton(equations, values, shown));
                });
    }
}
