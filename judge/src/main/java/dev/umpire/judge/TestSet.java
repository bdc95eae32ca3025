package dev.umpire.judge;

import dev.umpire.judge.input.InputSizes;
import java.util.List;
import java.util.Map;

/**
 * The tests of a problem package.
 *
 * @param reach how large their inputs are, beside the limits
 * @param needsChecker whether some input has more than the one right output that its answer file gives
 * @param notes what a setter should know of the set
 */
public record TestSet(List<TestFile> tests, InputSizes reach, boolean needsChecker, List<String> notes) {
    /**
     * One input file with its answers.
     *
     * @param name its path within the data folder, with no extension, such as {@code secret/03-random}
     * @param kills the programs that fail it, by name, and how
     */
    public record TestFile(
            String name, String input, String answers, int cases, String oracle, Map<String, Ruling> kills) {
        public TestFile named(String other) {
            return new TestFile(other, input, answers, cases, oracle, kills);
        }
    }

    /** The names of the tests that a program fails. */
    public List<String> killing(String program) {
        return tests.stream()
                .filter(test -> test.kills().containsKey(program))
                .map(TestFile::name)
                .toList();
    }
}
