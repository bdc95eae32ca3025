package dev.umpire.rules.syntax;

import dev.umpire.rules.syntax.Node.Binding;
import dev.umpire.rules.syntax.Node.ClauseNode;
import dev.umpire.rules.syntax.Node.Name;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A statement as written. Its span is its keyword, except for a move, whose span is all of it. */
public sealed interface Statement {
    Span span();

    record Title(String text, Span span) implements Statement {}

    record Players(Name first, Name second, Span span) implements Statement {}

    /** One variable of an {@code input}, {@code query} or {@code state} statement, which is its keyword. */
    record Declare(String keyword, Name name, Node value, Span span) implements Statement {
        public boolean isInput() {
            return !keyword.equals("state");
        }

        public boolean isQuery() {
            return keyword.equals("query");
        }
    }

    /** The end of a {@code query} statement: how many queries a case holds. */
    record Times(Node count, Span span) implements Statement {}

    record Accept(List<Node> values, List<ClauseNode> clauses, Span span) implements Statement {}

    /** {@code maximise} or {@code minimise}. With no condition, it applies when there is no move. */
    record Aim(boolean isHigh, Node result, Optional<Node> condition, Span span) implements Statement {}

    record Require(Node condition, Span span) implements Statement {}

    record Answer(Node value, Span span) implements Statement {}

    /** The framing is empty, {@code cases}, {@code eof} or {@code until}. */
    record LayoutOf(
            String framing, String lastLine, Optional<Node> count, List<Node> totals, List<LayoutLine> lines, Span span)
            implements Statement {}

    record LayoutLine(List<Node> items, List<ClauseNode> clauses) {}

    record SampleOf(List<Binding> inputs, Node answer, Span span) implements Statement {}

    /** A sample in the judge's own text. */
    record PastedSample(Span input, Span output, Span span) implements Statement {}

    /** Each parameter is bound to its type, written as an expression. */
    record Define(Name name, List<Binding> parameters, Node body, Span span) implements Statement {}

    record MoveOf(
            Optional<Name> name,
            List<Node> targets,
            List<Node> values,
            Optional<Node> gain,
            boolean again,
            List<ClauseNode> clauses,
            Span span)
            implements Statement {}

    /** The keyword is {@code win}, {@code lose}, {@code draw}, or, with a value, {@code winner} or {@code payoff}. */
    record EndingOf(String keyword, Optional<Node> value, Node condition, Span span) implements Statement {}

    record WhenStuck(boolean misere, Span span) implements Statement {}

    record ReadingOf(Name name, String words, List<Statement> body, Span span) implements Statement {}

    /** What is expected is empty, {@code proved} or {@code refuted}. The body is all after the colon. */
    record ClaimOf(
            Name name,
            String words,
            String expected,
            List<Binding> at,
            Node condition,
            List<ClauseNode> clauses,
            Span body,
            Span span)
            implements Statement {}

    /** One cap of an {@code upto} statement. */
    record CapOf(Name name, boolean ofLength, Node value, Span span) implements Statement {}

    /** A statement that could not be parsed. The words in it may have been meant as declarations. */
    record Broken(Set<String> words, Span span) implements Statement {}
}
