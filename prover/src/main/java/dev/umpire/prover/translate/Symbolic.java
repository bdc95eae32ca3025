package dev.umpire.prover.translate;

import dev.umpire.prover.logic.Formula;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.ValueType;
import java.util.List;

/** What an expression stands for. A text is the list of its code points. */
sealed interface Symbolic permits Symbolic.Scalar, Symbolic.Items, Symbolic.Group, Symbolic.Divisors, ListView {
    /** An int, a bool or a player's index. */
    record Scalar(Formula formula) implements Symbolic {}

    /** A list of ints, or a text, whose length is known. */
    record Items(List<Formula> items) implements Symbolic {}

    /** A tuple, or a list of known length whose elements are not ints. */
    record Group(List<Symbolic> parts) implements Symbolic {}

    /** The divisors of a positive int. */
    record Divisors(Formula of) implements Symbolic {}

    /** The int or bool that this is. Anything else is refused. */
    default Formula scalar(Span span) {
        if (this instanceof Scalar scalar) {
            return scalar.formula();
        }
        throw Translator.beyond(span);
    }

    /** The elements of a list of ints or a text whose length is known. Anything else is refused. */
    default List<Formula> items(Span span) {
        if (this instanceof Items items) {
            return items.items();
        }
        throw Translator.beyond(span);
    }

    /** The int that this is, or the code point of a text of one character. */
    default Formula element(Span span) {
        return this instanceof Items text && text.items().size() == 1
                ? text.items().get(0)
                : scalar(span);
    }

    /** An element of a list of ints, or of a text. */
    static Symbolic elementOf(ValueType sequence, Formula element) {
        return sequence == ValueType.TEXT ? new Items(List.of(element)) : new Scalar(element);
    }
}
