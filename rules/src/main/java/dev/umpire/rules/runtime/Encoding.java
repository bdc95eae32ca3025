package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Game;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * How a position is written as a row of numbers for search: the turn, unless the game is impartial, and then each
 * variable that moves change, a sequence as its length and its elements. Constants are not in the row.
 */
public final class Encoding {
    private final List<Variable> variables;
    private final List<String> players;
    private final boolean[] moves;
    private final boolean hasTurn;
    private final int width;

    public Encoding(Rules rules) {
        variables = rules.mechanics().position();
        players = rules.players();
        hasTurn = !rules.mechanics().isImpartial();
        List<Variable> moving = rules.mechanics().moving();
        moves = new boolean[variables.size()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = moving.contains(variables.get(i));
        }
        boolean varies = moving.stream().anyMatch(variable -> variable.type().isSequence());
        width = varies ? Game.VARIES : moving.size() + (hasTurn ? 1 : 0);
    }

    public int width() {
        return width;
    }

    public boolean hasTurn() {
        return hasTurn;
    }

    /** Whether the position variable at this index is in the row. */
    public boolean moves(int index) {
        return moves[index];
    }

    /** The values that are not in the row. Positions with different constants are in different games. */
    public List<Value> constantsOf(List<Value> values) {
        List<Value> constants = new ArrayList<>();
        for (int i = 0; i < moves.length; i++) {
            if (!moves[i]) {
                constants.add(values.get(i));
            }
        }
        return constants;
    }

    public boolean haveSameConstants(List<Value> one, List<Value> other) {
        for (int i = 0; i < moves.length; i++) {
            if (!moves[i] && !one.get(i).equals(other.get(i))) {
                return false;
            }
        }
        return true;
    }

    public long[] encode(int turn, List<Value> values) {
        int at = hasTurn ? 1 : 0;
        int length = at;
        for (int i = 0; i < moves.length; i++) {
            length += !moves[i]
                    ? 0
                    : values.get(i).type().isSequence() ? 1 + values.get(i).shared().length : 1;
        }
        long[] row = new long[length];
        row[0] = turn;
        for (int i = 0; i < moves.length; i++) {
            Value value = values.get(i);
            if (moves[i] && value.type().isSequence()) {
                row[at++] = value.shared().length;
                System.arraycopy(value.shared(), 0, row, at, value.shared().length);
                at += value.shared().length;
            } else if (moves[i]) {
                row[at++] = value.number();
            }
        }
        return row;
    }

    /** The values in a row, with the constants of another position of the same game. */
    public List<Value> decode(long[] row, List<Value> sameGame) {
        List<Value> values = new ArrayList<>(sameGame);
        int at = hasTurn ? 1 : 0;
        for (int i = 0; i < moves.length; i++) {
            if (moves[i]) {
                ValueType type = variables.get(i).type();
                long number = row[at++];
                values.set(
                        i,
                        switch (type.kind()) {
                            case INT -> Value.of(number);
                            case BOOL -> Value.of(number != 0);
                            case PLAYER -> Value.player((int) number, players.get((int) number));
                            default ->
                                Value.sharing(
                                        type == ValueType.TEXT ? Type.TEXT : Type.LIST,
                                        Arrays.copyOfRange(row, at, at + (int) number));
                        });
                at += type.isSequence() ? (int) number : 0;
            }
        }
        return values;
    }

    /** A row in words, such as "n = 3, k = 2, Bob to move". */
    public String describe(long[] row, List<Value> sameGame) {
        List<Value> values = decode(row, sameGame);
        var words = new StringJoiner(", ");
        for (int i = 0; i < moves.length; i++) {
            words.add(variables.get(i).name() + " = " + EvaluationError.brief(values.get(i)));
        }
        return words + (hasTurn ? ", " + players.get((int) row[0]) + " to move" : "");
    }
}
