package dev.umpire.prover.learn;

import dev.umpire.prover.digits.Dfa;
import java.util.Optional;

/** Says which tuples of numbers are in the set to be learnt: the losing positions, or the positions with their values. */
public interface Teacher {
    /** How many numbers a tuple has. */
    int width();

    /** The positions, on the first tracks. No tuple of any other is in the set. */
    Dfa positions();

    /** The one tuple in the set that starts with this position, if there is one. It may search, and so reach a limit. */
    Optional<long[]> member(long[] position);
}
