package dev.umpire.verifier.check;

import dev.umpire.verifier.Status;
import dev.umpire.verifier.Verdict;
import java.util.Optional;

/**
 * A claim and its verdict.
 *
 * @param words what the file says of it; its condition if the file says nothing
 * @param expected what the file expects, such as "refuted at n = 1"; empty if it says nothing, or for another reading
 * @param line where the claim starts in its file, counted from 1
 */
public record ClaimResult(
        String name, String words, Verdict verdict, Optional<String> expected, boolean asExpected, int line) {
    public Status status() {
        return asExpected
                ? Status.AS_EXPECTED
                : verdict instanceof Verdict.Undecided ? Status.UNDECIDED : Status.UNEXPECTED;
    }
}
