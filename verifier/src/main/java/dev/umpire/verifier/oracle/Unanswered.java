package dev.umpire.verifier.oracle;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Term;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;

/** A claim does not say what an expression asks of the game. */
final class Unanswered extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Unanswered() {
        super(null, null, false, false);
    }

    /** An oracle that knows these values, and throws this for any other question. */
    static Oracle oracle(BiFunction<Term, Position, OptionalLong> known) {
        return new Oracle() {
            @Override
            public long ask(Term term, Position position) {
                return known.apply(term, position).orElseThrow(Unanswered::new);
            }

            @Override
            public boolean canMove(Position from, List<Value> to) {
                throw new Unanswered();
            }
        };
    }
}
