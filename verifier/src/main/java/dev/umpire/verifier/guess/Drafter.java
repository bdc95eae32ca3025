package dev.umpire.verifier.guess;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.prover.Provers;
import dev.umpire.prover.automata.AutomatonSolver;
import dev.umpire.prover.automata.ProvedAutomaton;
import dev.umpire.prover.fit.Fit;
import dev.umpire.prover.fit.Observations;
import dev.umpire.prover.fit.Periodicity;
import dev.umpire.prover.periods.ProvedPeriod;
import dev.umpire.rules.Activity;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.guess.Proposals.Proposal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Solves the small cases of one reading and fits claims to them. Use it on a {@code DeepStack}. */
final class Drafter {
    /** What was found before any check. It holds on to no solved positions, so the checks have all the memory. */
    record Unchecked(GuessReport report, List<Proposal> proposals) {}

    private final GameFile file;
    private final CheckOptions options;
    private final Map<String, Value> fixed;
    private final Rules rules;
    private final Map<String, Expr> measures;

    Drafter(GameFile file, CheckOptions options, Map<String, Value> fixed) {
        this.file = file;
        this.options = options;
        this.fixed = fixed;
        NestedMeasures.Measured measured = NestedMeasures.of(file, options.reading());
        rules = measured.rules();
        measures = measured.measures();
    }

    Unchecked wins() {
        Arena arena = provers().arena();
        Notation notation = new Notation(arena, free(), measures, file.typed().readings());
        Optional<String> number = askedNumber();
        boolean isScoring = rules.mechanics().isScoring();
        ToLongFunction<Bindings> value = number.isPresent()
                ? inputs -> arena.answer(inputs).number()
                : asking(arena, isScoring ? Term.SCORE : Term.WINNER);
        Survey survey = Survey.ofInputs(arena, notation, value, file.caps(options.upto()), fixed);
        GuessReport report = report(number.orElse("wins"), survey, free(), Optional.empty(), Optional.empty());
        return draft(report, () -> {
            var proposals = new Proposals(arena, notation, survey);
            List<Proposal> found = number.map(proposals::number)
                    .orElseGet(() -> isScoring
                            ? proposals.scores(file.typed().stated().mechanics().isScoring())
                            : proposals.outcomes());
            if (!found.isEmpty() || !fixed.isEmpty()) {
                return new Unchecked(report, found);
            }
            return Slices.of(rules.mechanics(), free(), notation, survey, (slice, most) -> {
                        Observations cases = Survey.ofSlice(arena, notation, value, slice, most)
                                .cases();
                        return number.isPresent() ? cases : cases.asking(each -> isScoring ? each > 0 : each == 0);
                    })
                    .map(slices -> bySlices(report, slices))
                    .orElse(new Unchecked(report, found));
        });
    }

    private static Unchecked bySlices(GuessReport report, Slices slices) {
        Optional<Fit> fit = slices.together();
        if (fit.isPresent()) {
            return new Unchecked(
                    report,
                    List.of(new Proposal(
                            Proposals.claim(report.subject(), fit.get().formula()), fit.get())));
        }
        List<String> claims = new ArrayList<>();
        slices.apart()
                .forEach((slice, formula) -> claims.add(Proposals.claim(report.subject(), formula) + " if " + slice));
        return new Unchecked(report.withSlices(claims), List.of());
    }

    /** The word by which a claim asks for the answer, if that is an int that says more than who wins. */
    private Optional<String> askedNumber() {
        Expr answer = rules.answer();
        boolean isNumber =
                file.typed().readings().stream().allMatch(each -> each.answer().type() == ValueType.INT)
                        && Uses.within(answer).stream()
                                .anyMatch(each -> each instanceof Expr.Query query && query.type() == ValueType.INT);
        if (!isNumber) {
            return Optional.empty();
        }
        // An answer that is one term without arguments goes by that term's name.
        return Optional.of(
                answer instanceof Expr.Query query
                                && rules.isStated()
                                && !answer.span().text().matches("(?s)[a-z]+\\s*\\(.*")
                        ? query.term().name().toLowerCase(Locale.ROOT)
                        : "answer");
    }

    private static ToLongFunction<Bindings> asking(Arena arena, Term term) {
        return inputs -> arena.oracle().ask(term, arena.start(inputs));
    }

    Unchecked grundy() {
        Provers provers = provers();
        Arena arena = provers.arena();
        Optional<Variable> part = rules.mechanics().heapOfSum().filter(heap -> fixed.isEmpty());
        List<Variable> variables = part.map(List::of).orElse(free());
        Notation notation = new Notation(
                arena,
                variables,
                part.isPresent() ? Map.of() : measures,
                file.typed().readings());
        Optional<ProvedPeriod> proved = variables.size() == 1 && fixed.isEmpty()
                ? provers.period(variables.get(0), options.effort())
                : Optional.empty();
        Survey survey = part.isPresent()
                ? Survey.ofParts(arena, notation, part.get())
                : Survey.ofInputs(arena, notation, asking(arena, Term.GRUNDY), file.caps(options.upto()), fixed);
        Observations cases = survey.cases();
        Optional<Periodicity> periodicity =
                variables.size() == 1 && variables.get(0).type() == ValueType.INT
                        ? Periodicity.of(cases, cases.size(), notation.number(variables.get(0)))
                        : Optional.empty();
        GuessReport report = report(
                "grundy",
                survey,
                variables,
                proved.map(Drafter::periodicity).or(() -> periodicity),
                proved.map(ProvedPeriod::code));
        return draft(report, () -> {
            var proposals = new Proposals(arena, notation, survey);
            return new Unchecked(
                    report,
                    part.isPresent() ? proposals.grundyOfPart(notation.number(part.get())) : proposals.grundy());
        });
    }

    /** In words, an automaton that is proved to give this subject for every input, if one is found. */
    Optional<String> automaton(String subject) {
        boolean isGrundy = subject.equals("grundy");
        if (!isGrundy && !subject.equals("wins")) {
            return Optional.empty();
        }
        var solver = new AutomatonSolver(provers().arena());
        return solver.ofInputs(isGrundy).filter(solver::coversInputs).map(ProvedAutomaton::words);
    }

    private static Periodicity periodicity(ProvedPeriod proved) {
        return new Periodicity(proved.period().preperiod(), 0, proved.pattern(), proved.exceptions());
    }

    /** If the run is stopped, the report has no proposal and gives the stop as its obstacle. */
    private static Unchecked draft(GuessReport report, Supplier<Unchecked> fitting) {
        try {
            StopSignal.check();
            return Activity.during(() -> "fitting a formula to " + Words.count(report.cases(), "case"), fitting);
        } catch (LimitReached stop) {
            return new Unchecked(report.stoppedBy(String.valueOf(stop.getMessage())), List.of());
        }
    }

    private List<Variable> free() {
        return rules.inputVariables().stream()
                .filter(input -> !fixed.containsKey(input.name()))
                .toList();
    }

    private Provers provers() {
        var provers = new Provers(rules, new Budget(), options.shortcuts());
        provers.arena().prepare(List.of());
        return provers;
    }

    private GuessReport report(
            String subject,
            Survey survey,
            List<Variable> variables,
            Optional<Periodicity> periodicity,
            Optional<String> provedAs) {
        List<Bindings> solved = survey.bindings();
        return new GuessReport(
                rules,
                subject,
                solved.size(),
                solved.isEmpty() ? Map.of() : solved.get(solved.size() - 1).named(variables),
                survey.obstacle(),
                false,
                List.of(),
                List.of(),
                periodicity,
                provedAs,
                Optional.empty(),
                List.of());
    }
}
