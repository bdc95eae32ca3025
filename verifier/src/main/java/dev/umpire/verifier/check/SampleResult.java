package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Internal;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Words;
import dev.umpire.verifier.Play;
import java.util.Map;
import java.util.Optional;

/**
 * An official input held against the rules.
 *
 * @param expected the official answer, as a judge prints it
 * @param answer what the rules give, and of several right outputs the official one if it is among them; empty if a limit or an error stopped the search
 * @param reason what stopped it, if anything did; for a test file that failed, where it did
 * @param play for a sample that failed, best play; for one that was stopped, the line that search was on
 * @param file the test file that it is, if it is not written in the rules. The input and the answers are then those of the
 *     first case that did not pass; if all did, there is no input, and the answers are the first.
 * @param line where the rules' file gives it, counted from 1; 0 for a test file
 */
public record SampleResult(
        Map<String, Value> input,
        String expected,
        Optional<String> answer,
        Optional<String> reason,
        Optional<Play> play,
        Optional<String> file,
        int line) {
    /** A sample that is written in the rules. */
    @Internal
    public SampleResult(
            Map<String, Value> input,
            String expected,
            Optional<String> answer,
            Optional<String> reason,
            Optional<Play> play,
            int line) {
        this(input, expected, answer, reason, play, Optional.empty(), line);
    }

    /** What reports call it, such as "sample n = 3" or "sample data/1.in". */
    public String name() {
        return "sample " + file.orElseGet(() -> Words.values(input));
    }

    /** Whether the rules give the official answer, token by token. */
    public boolean passed() {
        return answer.isPresent() && RightOutputs.tokens(answer.get()).equals(RightOutputs.tokens(expected));
    }

    /** Whether the rules give another answer. A sample that could not be solved has neither passed nor failed. */
    public boolean failed() {
        return answer.isPresent() && !passed();
    }
}
