package dev.umpire.rules.runtime;

import dev.umpire.rules.tree.Term;

/**
 * The answers to the questions that a loop is about to ask, when they differ only in one int that counts up. Generated
 * code reads them from an array, so such a question costs a few instructions.
 */
public final class ValueLine {
    /** So that the answers stay in the first-level cache. */
    private static final int LONGEST = 1024;

    /** Copying this many answers costs about as much as one question. */
    private static final int SHORTEST = 32;

    private static final int LONGEST_REST = 256;

    /** What has values to give. */
    public interface Source {
        /**
         * Copies the values of the positions after this one, up to the first that it cannot cheaply give, and returns
         * how many they are.
         *
         * @param slot the position variable that counts up
         * @param solves how many of the positions are likely to be asked about, and so are worth solving
         * @param ahead how far the loop may go on
         */
        int readAfter(Question question, int slot, int count, int solves, long ahead, long[] into);
    }

    public final long[] values = new long[LONGEST];

    /** It doubles while the loop uses what is read, so work that is done for nothing is a bounded share. */
    private int trust;

    /** How many more questions go by before the next read, and how many did after the last one that gave nothing. */
    private int rest;

    private int lastRest;

    /**
     * Fills {@link #values} for the positions after one that has just been answered, and returns how many it has.
     *
     * @param follows whether the loop has come to this position from the one before it, or starts with it
     */
    int fill(Question question, int slot, long ahead, boolean follows, TermValues terms) {
        CompiledKernel kernel = question.lastKernel;
        Term term = question.lastTerm;
        if (kernel == null || term == null || ahead <= 0 || (rest > 0 && --rest > 0)) {
            return 0;
        }
        trust = follows ? Math.min(LONGEST, 2 * trust + 1) : 0;
        int wanted = (int) Math.min(ahead, Math.max(SHORTEST, trust));
        int solves = Math.min(wanted, trust);
        int count = kernel.lines.readAfter(question, slot, wanted, solves, ahead, values);
        trust = count < solves ? count / 2 : trust;
        lastRest = count > 0 ? 0 : Math.min(LONGEST_REST, 2 * lastRest + 1);
        rest = lastRest;
        terms.convert(term, values, count, question.turn);
        return count;
    }
}
