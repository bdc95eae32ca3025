package dev.umpire.prover.translate;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.rules.syntax.Span;
import java.util.List;

/**
 * What must be true, for all values of its symbols, for an expression to have a value. It may ask for more than is
 * needed, so it is only ever proved, and never assumed.
 *
 * @param fault what happens otherwise, to follow "may", as in "divide by zero"
 */
public record Check(Formula holds, Span span, String fault) {
    /** That all of them hold. */
    public static Formula all(List<Check> checks) {
        return Logic.and(checks.stream().map(Check::holds).toList());
    }

    /** The danger, in words. */
    public String words() {
        return Translator.quote(span) + " may " + fault;
    }
}
