package dev.umpire.rules.tree;

import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Span;
import java.util.List;
import java.util.Map;

/** A typed expression. A player is 0 for the first, 1 for the second and 2 for a draw. */
public sealed interface Expr {
    <R> R accept(Visitor<R> visitor);

    /** A pass over the tree. It has no defaults, so a new kind of node must be handled by every pass. */
    interface Visitor<R> {
        R constant(Constant constant);

        R ref(Ref ref);

        R apply(Apply apply);

        R let(Let let);

        R fold(Fold fold);

        R inRange(InRange inRange);

        R call(Call call);

        R query(Query query);

        R canMove(CanMove canMove);
    }

    ValueType type();

    Span span();

    record Constant(Value value, ValueType type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }

        /** A constant with no empty list in it but of ints. */
        public Constant(Value value, Span span) {
            this(value, ValueType.of(value), span);
        }
    }

    record Ref(Variable variable, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.ref(this);
        }

        @Override
        public ValueType type() {
            return variable.type();
        }
    }

    /** Arguments are evaluated from left to right. */
    record Apply(Op op, List<Expr> args, ValueType type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.apply(this);
        }
    }

    /** Names a value that the body uses. A chain of comparisons needs one, and {@code answer} stands in one. */
    record Let(Variable variable, Expr value, Expr body, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.let(this);
        }

        @Override
        public ValueType type() {
            return body.type();
        }
    }

    /** Combines one element for each way through the clauses. {@code sum(a)} is the sum of x for x in a. */
    record Fold(Reducer reducer, List<Clause> clauses, Expr element, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fold(this);
        }

        @Override
        public ValueType type() {
            return reducer.result(element.type());
        }
    }

    record InRange(Expr value, Domain.Range range, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.inRange(this);
        }

        @Override
        public ValueType type() {
            return ValueType.BOOL;
        }
    }

    /** A call of the {@link Def} with this name. */
    record Call(String def, List<Expr> args, ValueType type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.call(this);
        }
    }

    /** What a term, such as {@code wins}, comes to in a position. */
    record Query(Term term, Place place, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.query(this);
        }

        @Override
        public ValueType type() {
            return term.type();
        }
    }

    /**
     * Whether one move makes these changes and no other.
     *
     * @param from never a sum
     * @param changes new values of position variables, evaluated outside the place's {@code lets}
     */
    record CanMove(Place from, Map<Variable, Expr> changes, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.canMove(this);
        }

        @Override
        public ValueType type() {
            return ValueType.BOOL;
        }
    }
}
