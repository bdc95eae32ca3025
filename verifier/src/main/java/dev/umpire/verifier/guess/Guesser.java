package dev.umpire.verifier.guess;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.prover.Provers;
import dev.umpire.prover.fit.Observations;
import dev.umpire.prover.fit.Periodicity;
import dev.umpire.prover.periods.ProvedPeriod;
import dev.umpire.rules.Activity;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.Checks;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.guess.Proposals.Proposal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** Guesses claims about one reading of a file, without a look at the file's own. */
public final class Guesser {
    /** What was found before any check. It holds on to no solved positions, so the checks have all the memory. */
    private record Draft(GuessReport report, List<Proposal> proposals) {}

    private final GameFile file;
    private final CheckOptions options;
    private final Rules rules;
    private final Map<String, Value> fixed;

    /** The options name the reading, and say how the guesses are checked. */
    public Guesser(GameFile file, CheckOptions options) {
        this(file, options, Map.of());
    }

    /** Guesses only for the inputs in which these ints have these values. */
    public Guesser(GameFile file, CheckOptions options, Map<String, Value> fixed) {
        this.file = file;
        this.fixed = fixed;
        rules = file.typed().reading(options.reading());
        // The check must reach the fixed values, whatever the file's caps are, and need not go further.
        var upto = new StringJoiner(", ");
        if (!options.upto().isBlank()) {
            upto.add(options.upto());
        }
        fixed.forEach((name, value) -> {
            if (value.type() != Type.INT) {
                throw new InvalidGame(Diagnostic.about(
                        rules.source().name(),
                        "a guess can fix only ints, and `" + name + "` is a " + value.type(),
                        ""));
            }
            upto.add(name + "=" + IntSet.magnitude(value.number()));
        });
        this.options = options.upto(upto.toString());
    }

    /**
     * Guesses who wins.
     *
     * @throws InvalidGame for an error while solving a case within the caps
     */
    public GuessReport wins(GuessListener listener) {
        return checked(DeepStack.call(this::draftWins), listener);
    }

    /** The same, with no listener. */
    public GuessReport wins() {
        return wins(new GuessListener() {});
    }

    /**
     * Guesses the Grundy value: of one part, if the game is a sum of parts that are one int each.
     *
     * @throws InvalidGame also if the game has no Grundy values
     */
    public GuessReport grundy(GuessListener listener) {
        String name = rules.source().name();
        rules.mechanics().whyNoGrundy().ifPresent(why -> {
            throw new InvalidGame(Diagnostic.about(
                    name, "--grundy needs an impartial game in normal play, and " + why, "leave out --grundy"));
        });
        file.typed().stated().mechanics().whyNoGrundy().ifPresent(why -> {
            throw new InvalidGame(Diagnostic.about(
                    name,
                    "a claim about `grundy` must make sense under the stated rules too, and there " + why,
                    "make the reading `" + rules.reading() + "` the stated one"));
        });
        return checked(DeepStack.call(this::draftGrundy), listener);
    }

    /** The same, with no listener. */
    public GuessReport grundy() {
        return grundy(new GuessListener() {});
    }

    private Draft draftWins() {
        Arena arena = provers().arena();
        Notation notation = notation(free());
        boolean isScoring = rules.mechanics().isScoring();
        Survey survey = Survey.ofInputs(
                arena, notation, isScoring ? Term.SCORE : Term.WINNER, file.caps(options.upto()), fixed);
        boolean mayAskScore = file.typed().stated().mechanics().isScoring();
        return draft(report("wins", survey, free(), Optional.empty(), Optional.empty()), () -> {
            var proposals = new Proposals(arena, notation, survey);
            return isScoring ? proposals.scores(mayAskScore) : proposals.outcomes();
        });
    }

    private Draft draftGrundy() {
        Provers provers = provers();
        Arena arena = provers.arena();
        Optional<Variable> part = rules.mechanics().heapOfSum().filter(heap -> fixed.isEmpty());
        List<Variable> variables = part.map(List::of).orElse(free());
        Notation notation = notation(variables);
        Optional<ProvedPeriod> proved = variables.size() == 1 && fixed.isEmpty()
                ? provers.period(variables.get(0), options.effort())
                : Optional.empty();
        Survey survey = part.isPresent()
                ? Survey.ofParts(arena, notation, part.get())
                : Survey.ofInputs(arena, notation, Term.GRUNDY, file.caps(options.upto()), fixed);
        Observations cases = survey.cases();
        Optional<Periodicity> periodicity =
                variables.size() == 1 && variables.get(0).type() == ValueType.INT
                        ? Periodicity.of(cases, cases.size(), notation.number(variables.get(0)))
                        : Optional.empty();
        GuessReport report = report(
                "grundy",
                survey,
                variables,
                proved.map(Guesser::periodicity).or(() -> periodicity),
                proved.map(ProvedPeriod::code));
        return draft(report, () -> {
            var proposals = new Proposals(arena, notation, survey);
            return part.isPresent() ? proposals.grundyOfPart(notation.number(part.get())) : proposals.grundy();
        });
    }

    private static Periodicity periodicity(ProvedPeriod proved) {
        return new Periodicity(proved.period().preperiod(), 0, proved.pattern(), proved.exceptions());
    }
    /** If the run is stopped, the report has no proposal and gives the stop as its obstacle. */
    private static Draft draft(GuessReport report, Supplier<List<Proposal>> fitting) {
        try {
            StopSignal.check();
            return new Draft(
                    report,
                    Activity.during(() -> "fitting a formula to " + Words.count(report.cases(), "case"), fitting));
        } catch (LimitReached stop) {
            return new Draft(report.stoppedBy(String.valueOf(stop.getMessage())), List.of());
        }
    }

    private List<Variable> free() {
        return rules.inputVariables().stream()
                .filter(input -> !fixed.containsKey(input.name()))
                .toList();
    }

    private String withFixed(String claim) {
        var clause = new StringJoiner(" and ", " if ", "").setEmptyValue("");
        fixed.forEach((name, value) -> clause.add(name + " == " + value));
        return claim + clause;
    }

    private Provers provers() {
        var provers = new Provers(rules, new Budget(), options.shortcuts());
        provers.arena().prepare(List.of());
        return provers;
    }

    private Notation notation(List<Variable> variables) {
        return new Notation(variables, rules, file.typed().readings());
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
                periodicity,
                provedAs,
                List.of());
    }

    private GuessReport checked(Draft draft, GuessListener listener) {
        Set<String> names = new HashSet<>();
        rules.claims().forEach(claim -> names.add(claim.name()));
        List<Guess> guesses = new ArrayList<>();
        List<Diagnostic> errors = new ArrayList<>();
        for (Proposal proposal : draft.proposals()) {
            String claim = withFixed(proposal.claim());
            String name = "guess";
            for (int number = 2; !names.add(name); number++) {
                name = "guess_" + number;
            }
            listener.proposed(Guess.statement(name, claim));
            GameReport check = Checks.pasted(file, name, claim, options);
            check.diagnostics().stream().filter(Diagnostic::isError).forEach(errors::add);
            guesses.add(new Guess(
                    name,
                    claim,
                    proposal.fit().fitted(),
                    proposal.fit().tested(),
                    check.claim(name).verdict()));
            listener.checked(guesses.get(guesses.size() - 1));
        }
        guesses.sort(Comparator.comparing(guess -> guess.verdict() instanceof Verdict.Refuted));
        return draft.report()
                .with(List.copyOf(guesses), errors.stream().distinct().toList());
    }
}
