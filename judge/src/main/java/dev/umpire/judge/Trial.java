package dev.umpire.judge;

import dev.umpire.judge.cases.TestCase;
import dev.umpire.judge.program.Execution;
import java.util.List;

/**
 * One run of a program on a batch of cases.
 *
 * @param firstWrong the index of the first case whose answers are not in the output; the last, if they all are
 * @param wrongQuery the index of that case's first query whose answer is not
 */
record Trial(List<TestCase> cases, Ruling ruling, int firstWrong, int wrongQuery, Execution execution) {
    boolean passed() {
        return ruling == Ruling.AC;
    }

    TestCase lastCase() {
        return cases.get(cases.size() - 1);
    }
}
