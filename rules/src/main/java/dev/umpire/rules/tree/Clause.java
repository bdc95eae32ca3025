package dev.umpire.rules.tree;

import java.util.List;

/** One clause of a move, claim or comprehension. Its variable is in scope for the clauses after it. */
public sealed interface Clause {
    <R> R accept(Visitor<R> visitor);

    /** A pass over the tree. It has no defaults, so a new kind of node must be handled by every pass. */
    interface Visitor<R> {
        R loop(For loop);

        R test(If test);

        R let(Let let);
    }

    /**
     * Runs the later clauses for each value.
     *
     * @param names the variables that the file names. If it unpacks, the variable is a temporary, and the next clauses are the
     *     lets that give these their parts.
     */
    record For(Variable variable, Domain domain, List<Variable> names) implements Clause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.loop(this);
        }

        public For(Variable variable, Domain domain) {
            this(variable, domain, List.of(variable));
        }
    }

    record If(Expr condition) implements Clause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.test(this);
        }
    }

    record Let(Variable variable, Expr value) implements Clause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.let(this);
        }
    }
}
