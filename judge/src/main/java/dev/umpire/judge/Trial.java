package dev.umpire.judge;

import dev.umpire.judge.program.Execution;
import java.util.List;

/**
 * One run of a program on a batch of cases.
 *
 * @param firstWrong the index of the first case whose answer is not in the output; the last, if they all are
 */
record Trial(List<Case> cases, Ruling ruling, int firstWrong, Execution execution) {
    boolean passed() {
        return ruling == Ruling.AC;
    }
}
