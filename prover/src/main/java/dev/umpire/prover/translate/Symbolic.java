package dev.umpire.prover.translate;

import dev.umpire.prover.logic.Formula;
import java.util.List;

/** What an expression stands for. */
sealed interface Symbolic {
    /** An int, a bool, a player's index, or the serial number of a constant text. */
    record Scalar(Formula formula) implements Symbolic {}

    /** A list whose length is known. */
    record Items(List<Formula> items) implements Symbolic {}

    /** The divisors of a positive int. */
    record Divisors(Formula of) implements Symbolic {}

    /** So many copies of one int; the count is not negative. */
    record Copies(Formula item, Formula count) implements Symbolic {}

    /**
     * A list in no known order, with a value for each element of an input that is kept. Both formulas are in terms of
     * the input's {@link Piles#element}.
     */
    record Mapped(Piles piles, Formula kept, Formula value) implements Symbolic {}
}
