package dev.umpire.rules.syntax;

import dev.umpire.rules.Value;
import java.util.List;
import java.util.Optional;

/** An expression as written, before names and types are known. */
public sealed interface Node {
    Span span();

    /** An int, bool or text. */
    record Literal(Value value, Span span) implements Node {}

    /** A variable, a player, or a word such as {@code wins}. Also a name being declared. */
    record Name(String text, Span span) implements Node {}

    record Brackets(Node inner, Span span) implements Node {}

    /** A tuple of values, of domains, of types, or of the names that a clause unpacks to. */
    record Tuple(List<Node> items, Span span) implements Node {}

    record ListOf(List<Node> items, Span span) implements Node {}

    /** A comprehension, which is a list, or a generator, which is only an argument. */
    record Generator(Node element, List<ClauseNode> clauses, boolean isList, Span span) implements Node {}

    record Unary(String operator, Node operand, Span span) implements Node {}

    record Binary(Name operator, Node left, Node right, Span span) implements Node {}

    /** One comparison or several chained: there is one operator fewer than there are operands. */
    record Comparison(List<Node> operands, List<Name> operators, Span span) implements Node {}

    record Conditional(Node then, Node condition, Node otherwise, Span span) implements Node {}

    record Range(Node low, Optional<Node> high, Optional<Node> step, Span span) implements Node {}

    record Index(Node sequence, Node index, Span span) implements Node {}

    record Slice(Node sequence, Optional<Node> from, Optional<Node> to, Span span) implements Node {}

    record Call(Name function, List<Argument> arguments, Span span) implements Node {}

    /** {@code [name =] value [-> becomes]}. */
    record Argument(Optional<Name> name, Node value, Optional<Node> becomes) {}

    /**
     * {@code for names in value}, {@code let names = value}, or {@code if value}.
     *
     * @param names a name, or a tuple of such; for {@code if}, the keyword
     */
    record ClauseNode(String keyword, Node names, Node value) {}

    /** {@code name = value}, or {@code name in value}. */
    record Binding(Name name, Node value) {}

    /** This expression without the brackets round it. */
    default Node bare() {
        return this instanceof Brackets brackets ? brackets.inner().bare() : this;
    }
}
