package dev.umpire.verifier.guess;

import dev.umpire.verifier.Verdict;

/**
 * A proposed claim, and what the ordinary check says of it.
 *
 * @param name one that the file does not use
 * @param claim all that follows the colon
 * @param fitted how many cases the formula was chosen to fit
 * @param tested how many larger ones it then got right
 */
public record Guess(String name, String claim, int fitted, int tested, Verdict verdict) {
    /** The line to paste into the file. */
    String statement() {
        return statement(name, claim);
    }

    static String statement(String name, String claim) {
        return "claim " + name + ": " + claim;
    }
}
