package dev.umpire.judge;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Variable;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One input within the true limits, with its answer.
 *
 * @param written the inputs in the order declared, each bag in the order in which it is sent
 * @param text its lines of the judge's input
 */
public record Case(Map<Variable, Value> written, String text, Answer answer, Stage stage, Load load) {
    /** The inputs by name, as the rules see them. */
    public Map<String, Value> values() {
        Map<String, Value> values = new LinkedHashMap<>();
        Limits.sorted(written).forEach((variable, value) -> values.put(variable.name(), value));
        return values;
    }

    /** The inputs as they are sent, such as {@code n = 3, a = [2, 1]}. */
    public String describe() {
        return Problem.describe(written);
    }
}
