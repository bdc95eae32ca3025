package dev.umpire.rules.tree;

import dev.umpire.rules.syntax.Span;
import java.util.List;
import java.util.Optional;

/**
 * How a judge's input text is written.
 *
 * @param lastLine for {@code UNTIL}, the line after the last case
 * @param count how many cases one input may hold, if the file says; it is constant
 * @param pasted the samples that are written in this layout, and are still to be read by it
 */
public record Layout(
        Framing framing,
        String lastLine,
        Optional<Domain.Range> count,
        List<Total> totals,
        List<Line> lines,
        List<Pasted> pasted,
        Span span) {
    /** How cases are put together. */
    public enum Framing {
        ONE,
        /** A count, and then that many. */
        CASES,
        EOF,
        UNTIL
    }

    /** A constant bound on the sum of an int over the cases of one input. */
    public record Total(Expr measure, Expr most) {}

    /** One line of spaced items for each way through the clauses. */
    public record Line(List<Clause> clauses, List<Expr> items) {}

    /** The text of a judge's input and of its output. */
    public record Pasted(Span input, Span output) {}
}
