package dev.umpire.verifier.guess;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.Activity;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Rules;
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
                throw rules.error("a guess can fix only ints, and `" + name + "` is a " + value.type(), "");
            }
            upto.add(name + "=" + IntSet.magnitude(value.number()));
        });
        this.options = options.upto(upto.toString());
    }

    /**
     * Guesses what the judge asks for: the answer if it is a number that play decides, and otherwise who wins.
     *
     * @throws InvalidGame for an error while solving a case within the caps
     */
    public GuessReport wins(GuessListener listener) {
        return checked(DeepStack.call(() -> new Drafter(file, options, fixed).wins()), listener);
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

        rules.mechanics().whyNoGrundy().ifPresent(why -> {
            throw rules.error("--grundy needs an impartial game in normal play, and " + why, "leave out --grundy");
        });
        file.typed().stated().mechanics().whyNoGrundy().ifPresent(why -> {
            throw rules.error(
                    "a claim about `grundy` must make sense under the stated rules too, and there " + why,
                    "make the reading `" + rules.reading() + "` the stated one");
        });
        return checked(DeepStack.call(() -> new Drafter(file, options, fixed).grundy()), listener);
    }

    /** The same, with no listener. */
    public GuessReport grundy() {
        return grundy(new GuessListener() {});
    }

    private String withFixed(String claim) {
        var clause = new StringJoiner(" and ", " if ", "").setEmptyValue("");
        fixed.forEach((name, value) -> clause.add(name + " == " + value));
        return claim + clause;
    }

    private GuessReport checked(Drafter.Unchecked draft, GuessListener listener) {
        List<Guess> guesses = new ArrayList<>();
        List<Diagnostic> errors = new ArrayList<>();
        for (Proposal proposal : draft.proposals()) {
            String name = unusedName(guesses);
            listener.proposed(Guess.statement(name, withFixed(proposal.claim())));
            Guess guess = check(proposal, name, errors);
            listener.checked(guess);
            guesses.add(guess);
            if (options.proofs() && guess.verdict() instanceof Verdict.Holds) {
                provable(proposal, unusedName(guesses)).ifPresent(proved -> {
                    listener.proposed(proved.statement());
                    listener.checked(proved);
                    guesses.add(guesses.size() - 1, proved);
                });
            }
        }
        guesses.sort(Comparator.comparing(guess -> guess.verdict() instanceof Verdict.Refuted));
        GuessReport report = draft.report();
        boolean isProved = !guesses.isEmpty() && guesses.get(0).verdict() instanceof Verdict.Proved;
        Optional<String> automaton = isProved || !options.proofs() || report.isStopped()
                ? Optional.empty()
                : unlessStopped(
                        "looking for an automaton",
                        () -> new Drafter(file, options, fixed).automaton(report.subject()));
        return report.with(
                List.copyOf(guesses), automaton, errors.stream().distinct().toList());
    }

    /** The first of a proposal's retries that is proved. The others add nothing to it, so they are not reported. */
    private Optional<Guess> provable(Proposal unproved, String name) {
        Set<String> tried = new HashSet<>(Set.of(unproved.claim()));
        for (Supplier<Optional<Proposal>> retry : unproved.retries()) {
            Optional<Guess> proved = unlessStopped("fitting a formula that can be proved", retry)
                    .filter(proposal -> tried.add(proposal.claim()))
                    .map(proposal -> check(proposal, name, new ArrayList<>()))
                    .filter(guess -> guess.verdict() instanceof Verdict.Proved);
            if (proved.isPresent()) {
                return proved;
            }
        }
        return Optional.empty();
    }

    private Guess check(Proposal proposal, String name, List<Diagnostic> errors) {
        String claim = withFixed(proposal.claim());
        GameReport check = Checks.pasted(file, name, claim, options);
        check.diagnostics().stream().filter(Diagnostic::isError).forEach(errors::add);
        return new Guess(
                name,
                claim,
                proposal.fit().fitted(),
                proposal.fit().tested(),
                check.claim(name).verdict());
    }

    private String unusedName(List<Guess> guesses) {
        Set<String> names = new HashSet<>();
        rules.claims().forEach(claim -> names.add(claim.name()));
        guesses.forEach(guess -> names.add(guess.name()));
        String name = "guess";
        for (int number = 2; names.contains(name); number++) {
            name = "guess_" + number;
        }
        return name;
    }

    /** A stop ends this extra work, and the report keeps what was found before. */
    private static <T> Optional<T> unlessStopped(String activity, Supplier<Optional<T>> work) {
        return DeepStack.call(() -> {
            try {
                StopSignal.check();
                return Activity.during(() -> activity, work);
            } catch (LimitReached stop) {
                return Optional.empty();
            }
        });
    }
}
