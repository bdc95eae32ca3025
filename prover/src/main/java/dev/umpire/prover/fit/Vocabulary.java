package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Expression;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The names that a formula may use.
 *
 * @param constants ints that the rules mention
 * @param taken names that a fold's variable must not hide
 * @param hidden functions that are not the built-in ones of their name
 */
public record Vocabulary(
        List<Expression.Variable> ints,
        List<Expression.Sequence> sequences,
        List<Integer> constants,
        Set<String> taken,
        Set<String> hidden) {
    private static final Pattern CALL = Pattern.compile("(\\w+)\\(");

    /** The variable with which a fold ranges over elements. */
    public Expression.Variable element() {
        return fresh(0, "x", "y", "v");
    }

    Expression.Variable index() {
        return fresh(1, "i", "p", "u");
    }

    Expression.Variable innerIndex() {
        return fresh(2, "j", "q", "w");
    }

    /** The same constants and reserved names, with these ints as the only variables. */
    public Vocabulary ofOnly(List<Expression.Variable> variables) {
        return new Vocabulary(variables, List.of(), constants, taken, hidden);
    }

    /** Whether a formula means in the file what it means here. */
    public boolean canSay(Expression formula) {
        Matcher calls = CALL.matcher(hidden.isEmpty() ? "" : formula.text());
        return calls.results().noneMatch(call -> hidden.contains(call.group(1)));
    }

    private Expression.Variable fresh(int slot, String... names) {
        for (int i = 0; ; i++) {
            String name = i < names.length ? names[i] : names[0] + i;
            if (!taken.contains(name)) {
                return new Expression.Variable(name, slot);
            }
        }
    }
}
