package dev.umpire.judge;

import dev.umpire.judge.program.Submission;
import dev.umpire.verifier.Status;
import java.util.List;
import java.util.Optional;

/**
 * What a judge says of one program.
 *
 * @param passed the cases that it passed, by stage and oracle
 * @param isExhaustive whether those are all the inputs within the limits
 * @param failure for WA, RTE, TLE and OLE
 * @param compilerMessages for CE
 * @param notes what else a reader should know, such as a stage that was left out
 */
public record Judgement(
        Submission submission,
        Ruling ruling,
        List<Tally> passed,
        boolean isExhaustive,
        Optional<Failure> failure,
        String compilerMessages,
        List<String> notes) {
    /** How many cases of one stage were passed whose answers came from one oracle. */
    public record Tally(Stage stage, String oracle, int cases) {}

    /** How many different cases it passed. */
    public int cases() {
        return passed.stream().mapToInt(Tally::cases).sum();
    }

    public Status status() {
        return ruling == Ruling.AC ? Status.AS_EXPECTED : Status.UNEXPECTED;
    }
}
