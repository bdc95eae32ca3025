package dev.umpire.bruteforce;

import java.util.Arrays;

/** Grundy values by the mex of every move's value, where a move to several parts is worth their xor. */
final class GrundySearch extends Search {
    /** Entry v equals {@code stamp} when this scan has a move worth v. Its length, a power of two, bounds each xor. */
    private int[] seen;

    private int stamp;
    private int partsValue;
    private boolean partsUnsolved;
    private boolean batchFull;

    GrundySearch(Game game, Allowance memory) {
        super(game, memory);
        seen = memory.ints(4);
    }

    @Override
    public boolean to(long first) {
        int next = table.near(first);
        return next >= 0 ? see(next) : super.to(first);
    }

    @Override
    public boolean to(long first, long second) {
        int next = table.near(first, second);
        return next >= 0 ? see(next) : super.to(first, second);
    }

    @Override
    public boolean to(long first, long second, long third) {
        int next = table.near(first, second, third);
        return next >= 0 ? see(next) : super.to(first, second, third);
    }

    @Override
    public boolean to(long[] next, int length) {
        long value = table.get(next, length);
        return value >= 0 ? see((int) value) : postpone(next, length, 0);
    }

    @Override
    public boolean split(long left, long right) {
        int one = table.near(left);
        int other = table.near(right);
        return (one | other) >= 0 ? see(one ^ other) : super.split(left, right);
    }

    @Override
    public void part(long[] part, int length) {
        long value = table.get(part, length);
        if (value >= 0) {
            partsValue ^= (int) value;
        } else {
            partsUnsolved = true;
            batchFull = postpone(part, length, 0);
        }
    }

    @Override
    public boolean split() {
        if (!partsUnsolved) {
            see(partsValue);
        }
        partsValue = 0;
        partsUnsolved = false;
        return batchFull;
    }

    private boolean see(int value) {
        seen[value & (seen.length - 1)] = stamp; // The mask changes nothing, but spares a bounds check.
        return false;
    }

    @Override
    public void end(Outcome outcome) {
        if (outcome != Outcome.LOSS) {
            throw new IllegalStateException("a game that can end in a " + outcome + " has no Grundy values");
        }
    }

    @Override
    void beginScan() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(seen, 0);
            stamp = 1;
        }
        partsValue = 0;
        partsUnsolved = false;
        batchFull = false;
    }

    @Override
    long endScan() {
        int mex = 0;
        while (mex < seen.length && seen[mex] == stamp) {
            mex++;
        }
        if (mex == seen.length) {
            seen = memory.ints(2L * mex);
            memory.drop((long) mex * Integer.BYTES);
        }
        return mex;
    }

    @Override
    boolean combines() {
        return false;
    }

    @Override
    long combine(long best, long next, long gain) {
        return best;
    }
}
