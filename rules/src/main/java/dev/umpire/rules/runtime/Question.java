package dev.umpire.rules.runtime;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position that is not a sum, as generated code holds values, so that asking about it allocates nothing. Position
 * variable i is at index i of the array for its type. It is changed for each question, so nobody may keep it.
 */
public final class Question {
    /** Ints, bools and players. */
    public final long[] numbers;

    /** Lists of ints, and texts. */
    public final long[][] rows;

    /** Tuples and other lists. */
    public final Value[] nested;

    public int turn;

    /** The kernel that answered last, if one did, and the term that it was asked for. Its table is worth a look first. */
    public @Nullable CompiledKernel lastKernel;

    public @Nullable Term lastTerm;

    private final List<Variable> variables;
    private final List<String> players;

    public Question(List<Variable> variables, List<String> players) {
        this.variables = variables;
        this.players = players;
        numbers = new long[variables.size()];
        rows = new long[variables.size()][0];
        nested = new Value[variables.size()];
        Arrays.fill(nested, Value.of(0));
    }

    /** Becomes the position with these values, and returns itself. */
    public Question set(int mover, List<Value> values) {
        turn = mover;
        for (int i = 0; i < numbers.length; i++) {
            ValueType type = variables.get(i).type();
            if (type.isScalar()) {
                numbers[i] = values.get(i).number();
            } else if (type.isFlat()) {
                rows[i] = values.get(i).shared();
            } else {
                nested[i] = values.get(i);
            }
        }
        return this;
    }

    /** Becomes the same position as another question. */
    @SuppressWarnings("ReferenceEquality")
    public void set(Question other) {
        turn = other.turn;
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = other.numbers[i];
            // Storing a reference costs more than comparing one.
            if (rows[i] != other.rows[i]) {
                rows[i] = other.rows[i];
            }
            if (nested[i] != other.nested[i]) {
                nested[i] = other.nested[i];
            }
        }
    }

    public Question copy() {
        var copy = new Question(variables, players);
        copy.set(this);
        return copy;
    }

    /** The values of the position variables, in order. */
    public List<Value> values() {
        List<Value> values = new ArrayList<>(numbers.length);
        for (int i = 0; i < numbers.length; i++) {
            values.add(value(i));
        }
        return values;
    }

    public Position position() {
        return Position.of(turn, values());
    }

    private Value value(int i) {
        ValueType type = variables.get(i).type();
        if (type.isNested()) {
            return nested[i];
        }
        if (type.isFlat()) {
            return Value.sharing(type == ValueType.TEXT ? Type.TEXT : Type.LIST, rows[i]);
        }
        if (type == ValueType.PLAYER) {
            return Value.player((int) numbers[i], players.get((int) numbers[i]));
        }
        return type == ValueType.BOOL ? Value.of(numbers[i] != 0) : Value.of(numbers[i]);
    }
}
