package dev.umpire.rules.tree;

import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Span;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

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

    /** Whether this node applies that operation. Its operands are then {@link #arg}. */
    default boolean is(Op op) {
        return this instanceof Apply apply && apply.op() == op;
    }

    /** Whether this node is a fold with that reducer. */
    default boolean is(Reducer reducer) {
        return this instanceof Fold fold && fold.reducer() == reducer;
    }

    /** Whether this node asks for that term, of any position. */
    default boolean is(Term term) {
        return this instanceof Query query && query.term() == term;
    }

    /** Whether this node is that variable. */
    default boolean is(Variable variable) {
        return this instanceof Ref ref && ref.variable().equals(variable);
    }

    /** Whether this node is that int, written out. */
    default boolean is(long number) {
        return isInt(literal -> literal == number);
    }

    /** Whether this node is an int, written out, that passes the test. */
    default boolean isInt(LongPredicate test) {
        return this instanceof Constant constant
                && type() == ValueType.INT
                && test.test(constant.value().number());
    }

    /** Whether this node is a variable that is held sorted. */
    default boolean isBag() {
        return this instanceof Ref ref && ref.variable().isBag();
    }

    /** Whether this node is the word {@code answer}, which stands in a {@link Let} that gives what it names. */
    default boolean isAnswerWord() {
        return this instanceof Let let && let.body() instanceof Ref;
    }

    /** An operand of this node, which must apply an operation. */
    default Expr arg(int index) {
        return ((Apply) this).args().get(index);
    }

    /** The operands of a chain such as {@code a and b and c}, however it is bracketed; or else this node alone. */
    default Stream<Expr> chained(Op op) {
        return is(op) ? ((Apply) this).args().stream().flatMap(each -> each.chained(op)) : Stream.of(this);
    }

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
