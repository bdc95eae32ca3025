package dev.umpire.rules.play;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Values and counts as every report words them. */
public final class Words {
    private Words() {}

    /** Values by the names of their variables, in order. */
    public static Map<String, Value> named(List<Variable> variables, List<Value> values) {
        Map<String, Value> named = new LinkedHashMap<>();
        for (int i = 0; i < variables.size(); i++) {
            named.put(variables.get(i).name(), values.get(i));
        }
        return named;
    }

    /** Named values, such as "n = 3, a = [1, 2]". Long ones are cut short. */
    public static String values(Map<String, Value> values) {
        var words = new StringJoiner(", ");
        values.forEach((name, value) -> words.add(name + " = " + EvaluationError.brief(value)));
        return words.toString();
    }

    /** Such as " at n = 3", to end a sentence; empty for no values. */
    public static String at(Map<String, Value> values) {
        return values.isEmpty() ? "" : " at " + values(values);
    }

    /** Such as "for the input n = 3", to go under an error; empty for no values. */
    public static String forInput(Map<String, Value> values) {
        return values.isEmpty() ? "" : "for the input " + values(values);
    }

    /** A count with its noun, such as "1 case" or "2,046 cases". */
    public static String count(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** A count with commas between its thousands. */
    public static String grouped(long count) {
        var digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }
}
