package dev.umpire.judge.cases;

/** The kinds of input, in the order in which they are sent. */
public enum Stage {
    SAMPLES,
    /** Every input in size order, as far as the budget goes. */
    ORDERED,
    /** Larger inputs that search can still solve. */
    RANDOM,
    /** Inputs up to the true limits, or as near to them as can be answered. */
    LIMITS
}
