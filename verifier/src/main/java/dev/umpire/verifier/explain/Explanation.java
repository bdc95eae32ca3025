package dev.umpire.verifier.explain;

import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.Value;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.oracle.Answer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What is known of one position.
 *
 * @param given the values that the user named
 * @param turn the player to move
 * @param parts one, unless the position is a sum; none if it could not be set up
 * @param worth empty if a limit or an error stopped the search
 * @param reason why the position is worth that, or what stopped the search
 * @param answer what a judge would accept and how that is known, if the position is where an input starts
 * @param moves best first, each effect once
 * @param allMoves whether those are all the legal moves
 * @param play best play, or the line that search was on when it was stopped
 * @param notes what was left out, and why
 * @param errors those met while evaluating the rules
 */
public record Explanation(
        Map<String, Value> given,
        String turn,
        List<Part> parts,
        Optional<Worth> worth,
        Optional<String> winner,
        String reason,
        Optional<Answer> answer,
        List<Candidate> moves,
        boolean allMoves,
        Optional<Play> play,
        List<String> notes,
        List<Diagnostic> errors) {
    /** The position variables of one part. */
    public record Part(Map<String, Value> values, OptionalLong grundy) {}

    /**
     * One legal move.
     *
     * @param rule the name of its rule, if that has one
     * @param leaves what becomes of the part that it is made in
     * @param worth to the player who makes it; empty if search was stopped
     */
    public record Candidate(Optional<String> rule, String action, List<Part> leaves, Optional<Worth> worth) {}

    /** The claim that the answer rests on and its standing, if search did not give it. */
    public Optional<String> claim() {
        return answer.map(Answer::oracle).filter(oracle -> !oracle.equals(Answer.SEARCH));
    }

    public boolean isSum() {
        return parts.size() > 1;
    }

    /** Undecided if any move that is listed is, or if the position is and no claim gives its answer. */
    public Status status() {
        if (!errors.isEmpty()) {
            return Status.BAD_INPUT;
        }
        return (worth.isPresent() || answer.isPresent())
                        && moves.stream().allMatch(move -> move.worth().isPresent())
                ? Status.AS_EXPECTED
                : Status.UNDECIDED;
    }
}
