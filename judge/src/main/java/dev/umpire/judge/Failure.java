package dev.umpire.judge;

/**
 * An input on which a program fails.
 *
 * @param reason a few words, such as "exit status 1"
 * @param cases how many the input holds
 * @param culprit the last of them, without which the others pass
 * @param isSmallest whether the program passed every input that comes before it in size order
 * @param input the whole input file
 * @param expected the whole answer file
 * @param errors the end of standard error
 */
public record Failure(
        Ruling ruling,
        String reason,
        Scope scope,
        int cases,
        Case culprit,
        boolean isSmallest,
        String input,
        String expected,
        String printed,
        String errors) {
    /** The reason when only an exact comparison finds fault. */
    public static final String ONLY_IN_FORM = "wrong case or spacing";

    /** What it takes to make the program fail. */
    public enum Scope {
        /** One case by itself. */
        ALONE,
        /** The case passes by itself. */
        AFTER_OTHERS,
        /** Several cases, and no one of them was found to blame. */
        TOGETHER,
        /** It failed on this input, but passed when it was run on it again. */
        SOMETIMES
    }
}
