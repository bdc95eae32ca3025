package dev.umpire.verifier.guess;

/** Hears of each guess as soon as it is known, since checking one can take long. */
public interface GuessListener {
    /** A claim, as a line to paste, that is about to be checked. */
    default void proposed(String statement) {}

    /** The same claim with its verdict. */
    default void checked(Guess guess) {}
}
