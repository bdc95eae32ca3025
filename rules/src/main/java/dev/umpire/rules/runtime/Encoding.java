package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Game;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * How a position is written as a row of numbers for search: the turn, unless the game is impartial, and then each variable
 * that moves change, as {@link Packing} writes it. Constants are not in the row.
 *
 * <p>The solvers take the turn to pass at every move. So a move with {@code again} leaves a row in which the other player
 * can only pass, and whose turn is {@link #PASS} plus the player who then moves.
 */
public final class Encoding {
    public static final int PASS = 2;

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
        boolean varies = moving.stream().anyMatch(variable -> variable.type().width() == ValueType.VARIES);
        width = varies
                ? Game.VARIES
                : moving.stream().mapToInt(variable -> variable.type().width()).sum() + (hasTurn ? 1 : 0);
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
        long room = at;
        for (int i = 0; i < moves.length; i++) {
            room += moves[i] ? Packing.room(values.get(i)) : 0;
        }
        long[] row = new long[Math.toIntExact(room)];
        row[0] = turn;
        for (int i = 0; i < moves.length; i++) {
            at = moves[i] ? Packing.write(values.get(i), row, at) : at;
        }
        return at == row.length ? row : Arrays.copyOf(row, at);
    }

    /** Whether this is the row of the forced pass that follows a move with {@code again}. */
    public boolean isPass(long[] row) {
        return hasTurn && row[0] >= PASS;
    }

    /** Who makes the next real move in a row. An impartial game does not record that, and takes it to be as given. */
    public int mover(long[] row, int otherwise) {
        return hasTurn ? (int) row[0] % PASS : otherwise;
    }

    /** The values in a row, with the constants of another position of the same game. */
    public List<Value> decode(long[] row, List<Value> sameGame) {
        List<Value> values = new ArrayList<>(sameGame);
        var packed = new Packing(row, hasTurn ? 1 : 0, players);
        for (int i = 0; i < moves.length; i++) {
            if (moves[i]) {
                values.set(i, packed.read(variables.get(i).type()));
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
        return words + (hasTurn ? ", " + players.get(mover(row, 0)) + " to move" : "");
    }
}
