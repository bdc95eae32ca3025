package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Convention;
import dev.umpire.bruteforce.Game;
import dev.umpire.bruteforce.Moves;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;

/** Compiled moves and endings. It plays the game with one set of constants at a time. */
public abstract class CompiledGame extends Unit implements Game {
    /** Where a move writes the position that it leaves. */
    protected final Row next;
    /** Entry i says that rule i has given a move. */
    protected boolean[] applied;

    private final Encoding encoding;
    private final Convention convention;
    private final List<ValueType> inRow;

    /** The rule that a forced pass is counted under. */
    private final int firstAgain;

    private List<Value> bound = List.of();

    protected CompiledGame(Linkage linkage, Rules rules) {
        super(linkage);
        Mechanics mechanics = rules.mechanics();
        next = new Row(budget);
        applied = new boolean[mechanics.moves().size()];

        encoding = new Encoding(rules);
        convention = mechanics.convention();
        inRow = mechanics.moving().stream().map(Variable::type).toList();
        firstAgain = mechanics.moves().stream().map(Move::again).toList().indexOf(true);
    }

    protected abstract void setConstants(Value[] values);

    protected abstract void list(long[] position, Moves out);

    /** From now on, plays with the constants of this position. */
    public final void bind(List<Value> values) {
        bound = values;
        setConstants(values.toArray(new Value[0]));
    }

    public final Encoding encoding() {
        return encoding;
    }

    public final void reportMovesTo(boolean[] flags) {
        applied = flags;
    }

    @Override
    public final int width() {
        return encoding.width();
    }

    @Override
    public final Convention convention() {
        return convention;
    }

    @Override
    public final void moves(long[] position, Moves moves) {
        depth = 0;
        if (encoding.isPass(position)) {
            pass(position, moves);
            return;
        }
        try {
            list(position, moves);
        } catch (EvaluationError error) {
            throw located(error).inPosition(encoding.describe(position, bound));
        }
    }

    private void pass(long[] position, Moves moves) {
        int end = 1;
        for (ValueType type : inRow) {
            end = Packing.end(position, end, type);
        }
        next.clear();
        next.add(position[0] - Encoding.PASS);
        next.addSlice(position, 1, end);
        moves.rule(firstAgain);
        moves.to(next.items(), next.size());
    }

    /** The result for the player to move of an ending that names its winner. */
    protected final Outcome wonBy(long winner, long turn) {
        return winner == Rules.DRAW ? Outcome.DRAW : winner == turn ? Outcome.WIN : Outcome.LOSS;
    }
}
