package dev.umpire.judge;

/** The kinds of input, in the order in which they are sent. */
public enum Stage {
    SAMPLES,
    /** Every input in size order, as far as the budget goes. */
    ORDERED,
    /** Larger inputs that search can still solve. */
    RANDOM,
    /** Inputs up to the true limits, answered by a claim. */
    LIMITS
}
