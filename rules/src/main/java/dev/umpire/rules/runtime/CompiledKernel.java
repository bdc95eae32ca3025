package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.indexed.CellType;
import dev.umpire.bruteforce.indexed.Declined;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Rules;
import java.util.Arrays;

/** What a generated kernel inherits. It plays the game with one set of constants at a time. */
public abstract class CompiledKernel extends Unit implements Kernel {
    public static final long SAME_GAME = Long.MAX_VALUE;

    /** A loop of more passes is left to plain search, since a kernel cannot be stopped within one. */
    private static final int LONGEST_LOOP = 1 << 26;

    /** A question of the current game. */
    public final Question game;

    /** For a coding of the kind {@code TOTAL}. */
    public final BitWeights weights = new BitWeights();

    /** Gives values from the table in use. */
    public ValueLine.Source lines = (question, slot, count, solves, ahead, into) -> 0;

    /** Entry i says that rule i has given a move. */
    protected boolean[] applied = {};

    /** Entry v + 1 equals {@link #stamp} when a move is worth v. It has room for the xor of any values so far. */
    protected int[] seen = new int[65];

    private final boolean isMisere;
    private int stamp;

    protected CompiledKernel(Linkage linkage, Rules rules) {
        super(linkage);
        game = new Question(rules.mechanics().position(), rules.players());
        isMisere = rules.mechanics().misere();
    }

    /** Reads the constants from {@link #game}. */
    protected abstract void loadConstants();

    /**
     * The value of a position of the current game, if that takes one look in the table, and otherwise {@link #PAUSED}.
     */
    public long peek(Question question) {
        return PAUSED;
    }

    /** Writes a question's coordinates. Throws {@link Declined} for a value that the plan cannot hold. */
    public abstract void locate(Question question, long[] point);

    /**
     * The least first coordinate at which the values of two questions' games may differ, or {@link #SAME_GAME}.
     */
    public abstract long firstChange(Question one, Question other);

    /** Whether a question's constants are as the plan assumes. */
    public abstract boolean suits(Question question);

    /** From now on, plays the game of this question. */
    public final void bind(Question question) {
        game.set(question);
        loadConstants();
    }

    public final void reportMovesTo(boolean[] flags) {
        applied = flags;
    }

    @Override
    public final int whenStuck() {
        return isMisere ? CellType.WIN : CellType.LOSS;
    }

    @Override
    public final boolean isRuleError(RuntimeException thrown) {
        return thrown instanceof EvaluationError;
    }

    protected final int nextStamp() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(seen, 0);
            stamp = 1;
        }
        return stamp;
    }

    /** Makes room in {@link #seen} for a Grundy value that is about to be stored. */
    protected final long admit(long grundy) {
        if (grundy >= seen.length - 1) {
            seen = new int[2 * (int) Long.highestOneBit(grundy) + 1];
        }
        return grundy;
    }

    protected static int passes(long count) {
        if (count > LONGEST_LOOP) {
            throw new Declined(Declined.Reason.UNSUITED);
        }
        return (int) count;
    }

    /** Plain search will say what the error is, and where. */
    protected static EvaluationError noValue() {
        return new EvaluationError(0, "");
    }

    protected final long[] slice(long[] array, long start, long length) {
        budget.spend(8 + length / 8);
        return Arrays.copyOfRange(array, (int) start, (int) (start + length));
    }

    protected final long[] unpack(WordCode code, long word, long length) {
        budget.spend(6 + length);
        return code.unpack(word, length);
    }

    protected final Value unpack(WordCode code, long word, long height, long width) {
        budget.spend(6 + height * (12 + width));
        return code.unpack(word, height, width);
    }

    protected static Declined outgrown(long element) {
        return new Declined(Declined.Reason.ELEMENT, element);
    }

    protected static Declined tooLarge() {
        return new Declined(Declined.Reason.VALUE);
    }
}
