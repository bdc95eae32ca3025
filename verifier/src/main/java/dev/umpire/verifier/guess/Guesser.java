package dev.umpire.verifier.guess;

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
import java.util.Set;
import java.util.StringJoiner;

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

    private GuessReport checked(Drafter.Draft draft, GuessListener listener) {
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
