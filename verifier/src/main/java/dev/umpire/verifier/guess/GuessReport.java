package dev.umpire.verifier.guess;

import dev.umpire.prover.fit.Periodicity;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What guessing found for one reading of a file.
 *
 * @param subject the word of a claim that was to be fitted, such as {@code wins} or {@code score}
 * @param cases how many were solved
 * @param largest the largest of them; empty if there is none
 * @param obstacle the first limit that search met, or the stop
 * @param isStopped whether the run was stopped before a formula was found
 * @param guesses best first; empty if nothing fits
 * @param slices if nothing fits, claims that fit single values of a parameter; they have not been checked
 * @param periodicity how the Grundy values of a game of one int were seen to repeat
 * @param provedAs the octal game that the rules are, if that proves the periodicity for every heap from 0
 * @param automaton in words, one that is proved to solve the game, if no guess about the subject is proved
 * @param errors those that the checks met while evaluating
 */
public record GuessReport(
        Rules rules,
        String subject,
        int cases,
        Map<String, Value> largest,
        Optional<String> obstacle,
        boolean isStopped,
        List<Guess> guesses,
        List<String> slices,
        Optional<Periodicity> periodicity,
        Optional<String> provedAs,
        Optional<String> automaton,
        List<Diagnostic> errors) {
    /** That of the best guess. If that says nothing, it depends on whether an automaton solves the game. */
    public Status status() {
        if (!errors.isEmpty()) {
            return Status.BAD_INPUT;
        }
        if (guesses.isEmpty() || guesses.get(0).verdict() instanceof Verdict.Undecided) {
            return automaton.isPresent() ? Status.AS_EXPECTED : Status.UNDECIDED;
        }
        return guesses.get(0).verdict() instanceof Verdict.Refuted ? Status.UNEXPECTED : Status.AS_EXPECTED;
    }

    GuessReport stoppedBy(String reason) {
        return new GuessReport(
                rules,
                subject,
                cases,
                largest,
                Optional.of(reason),
                true,
                guesses,
                slices,
                periodicity,
                provedAs,
                automaton,
                errors);
    }

    GuessReport withSlices(List<String> claims) {
        return new GuessReport(
                rules,
                subject,
                cases,
                largest,
                obstacle,
                isStopped,
                guesses,
                claims,
                periodicity,
                provedAs,
                automaton,
                errors);
    }

    GuessReport with(List<Guess> checked, Optional<String> solvedBy, List<Diagnostic> met) {
        return new GuessReport(
                rules,
                subject,
                cases,
                largest,
                obstacle,
                isStopped,
                checked,
                slices,
                periodicity,
                provedAs,
                solvedBy,
                met);
    }
}
