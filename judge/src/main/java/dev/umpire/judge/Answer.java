package dev.umpire.judge;

/**
 * What a program should print for one case.
 *
 * @param oracle how that is known: "sample", "search", or words that name a claim
 */
public record Answer(String text, String oracle) {
    static final String SAMPLE = "sample";
    static final String SEARCH = "search";
}
