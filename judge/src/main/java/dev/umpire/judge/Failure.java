package dev.umpire.judge;

import dev.umpire.judge.cases.TestCase;
import dev.umpire.rules.Value;
import dev.umpire.verifier.oracle.Answer;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An input on which a program fails.
 *
 * @param reason a few words, such as "exit status 1"
 * @param cases those that the input holds; without the last, the others pass
 * @param isSmallest whether the program passed every input that comes before it in size order
 * @param input the whole input file
 * @param expected the whole answer file; empty if no answer is known
 * @param errors the end of standard error
 */
public record Failure(
        Ruling ruling,
        String reason,
        Circumstance scope,
        List<TestCase> cases,
        Culprit culprit,
        boolean isSmallest,
        String input,
        String expected,
        String printed,
        String errors) {
    /** The reason when only an exact comparison finds fault. */
    public static final String ONLY_IN_FORM = "wrong case or spacing";

    /**
     * The inputs of the last case, with the query that was answered wrongly.
     *
     * @param words the inputs as they are sent, such as {@code n = 3, a = [2, 1]}
     * @param values the inputs by name, as the rules see them
     */
    public record Culprit(String words, Map<String, Value> values, Optional<Answer> answer) {
        /** How the answer is known. */
        public String oracle() {
            return answer.map(Answer::oracle).orElse("none");
        }
    }

    /** What it takes to make the program fail. */
    public enum Circumstance {
        /** One case by itself. */
        ALONE,
        /** The case passes by itself. */
        AFTER_OTHERS,
        /** Several cases, which all pass in smaller batches. */
        TOGETHER,
        /** It failed on this input, but passed when it was run on it again. */
        SOMETIMES
    }
}
