package dev.umpire.verifier.table;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a table lists.
 *
 * @param positions positions with their results, instead of inputs with their answers
 * @param grundy Grundy values as well, which the rules must allow
 * @param losing only the rows that the player to move loses
 * @param readings if there are any, each has a column of answers, in place of the one
 */
public record Listing(boolean positions, boolean grundy, boolean losing, List<Rules> readings) {
    /** Every row, under one reading. */
    public Listing(boolean positions, boolean grundy) {
        this(positions, grundy, false, List.of());
    }

    /** The variables that name a row. */
    public List<Variable> keys(Rules rules) {
        if (!positions) {
            return rules.inputVariables();
        }
        List<Variable> keys = new ArrayList<>(rules.mechanics().position());
        if (!rules.mechanics().isImpartial()) {
            keys.add(Variable.TURN);
        }
        return keys;
    }

    /** The names of a row's cells. The last says the most. */
    public List<String> cells(Rules rules) {
        if (!readings.isEmpty()) {
            return readings.stream().map(Rules::reading).toList();
        }
        String first = positions ? "result" : "answer";
        if (grundy) {
            return List.of(first, "grundy");
        }
        if (positions && rules.mechanics().goal().isPresent()) {
            return List.of("final");
        }
        return positions && rules.mechanics().isScoring() ? List.of(first, "score") : List.of(first);
    }

    Map<String, Value> key(Rules rules, Position position) {
        List<Value> values = new ArrayList<>(position.values());
        values.add(rules.player(position.turn()));
        return Words.named(keys(rules), values);
    }
}
