package dev.umpire.rules.runtime;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Term;
import java.util.List;

/** Answers a claim's questions about the game. */
public interface Oracle {
    /** The remoteness of a drawn position. */
    long ENDLESS = Long.MAX_VALUE;

    /** For expressions that ask nothing. */
    Oracle NONE = new Oracle() {
        @Override
        public long ask(Term term, Position position) {
            throw new IllegalStateException("there is no game to ask");
        }

        @Override
        public boolean canMove(Position from, List<Value> to) {
            throw new IllegalStateException("there is no game to ask");
        }
    };

    /** A term's value: 0 or 1 for {@code wins}, a player's index for {@code winner}, or a number. */
    long ask(Term term, Position position);

    /** The same for a position that is not a sum, with no need to box it. */
    default long ask(Term term, Question question) {
        return ask(term, question.position());
    }

    /** Whether one move leaves exactly these values of the position variables. */
    boolean canMove(Position from, List<Value> to);
}
