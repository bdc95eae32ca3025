package dev.umpire.judge;

import dev.umpire.judge.cases.Stage;
import dev.umpire.judge.cases.TestCase;
import dev.umpire.judge.input.InputSizes;
import dev.umpire.judge.program.Submission;
import dev.umpire.verifier.Status;
import java.util.List;
import java.util.Optional;

/**
 * What a judge says of one program.
 *
 * @param failure for WA, RTE, TLE and OLE
 * @param compilerMessages for CE
 * @param notes what else a reader should know, such as a stage that was cut short
 */
public record Judgement(
        Submission submission,
        Ruling ruling,
        Evidence evidence,
        Optional<Failure> failure,
        String compilerMessages,
        List<String> notes) {
    /** How many cases of one stage were passed whose answers came from one oracle. */
    public record PassCount(Stage stage, String oracle, int cases) {}

    /**
     * What the program was tried on.
     *
     * @param passed the cases that it passed, by stage and oracle
     * @param isExhaustive whether those are all the inputs within the limits
     * @param largest of the cases whose answers were known
     * @param unchecked the cases with no known answer that it ran to the end
     */
    public record Evidence(List<PassCount> passed, boolean isExhaustive, InputSizes largest, List<TestCase> unchecked) {
        static final Evidence NONE = new Evidence(List.of(), false, InputSizes.NONE, List.of());

        public boolean reachedLimits() {
            return isExhaustive || (!passed.isEmpty() && largest.reachLimits());
        }

        public InputSizes largestUnchecked() {
            return unchecked.stream().map(TestCase::sizes).reduce(InputSizes.NONE, InputSizes::max);
        }
    }

    /** How many different cases it passed. */
    public int cases() {
        return evidence.passed().stream().mapToInt(PassCount::cases).sum();
    }

    public Status status() {
        return ruling == Ruling.AC
                ? Status.AS_EXPECTED
                : ruling == Ruling.UNDECIDED ? Status.UNDECIDED : Status.UNEXPECTED;
    }
}
