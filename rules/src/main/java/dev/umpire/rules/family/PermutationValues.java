package dev.umpire.rules.family;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.LongStream;

/** The lists of 1 to n in some order. There are none if n is negative. */
public final class PermutationValues extends ValueSet {
    private final long n;

    public PermutationValues(long n) {
        this.n = n;
    }

    public long n() {
        return n;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.permutations(this);
    }

    @Override
    public boolean isEmpty() {
        return n < 0;
    }

    @Override
    public Optional<String> flaw(Value value) {
        return wrongCount("its length", value.length(), IntSet.range(Math.max(0, n), n, 1))
                .or(() -> misplaced(value.shared()))
                .map(flaw -> "it is not a permutation of 1.." + n + ": " + flaw);
    }

    private Optional<String> misplaced(long[] numbers) {
        boolean[] seen = new boolean[numbers.length + 1];
        for (long number : numbers) {
            if (number < 1 || number > n) {
                return Optional.of("it holds " + number);
            }
            if (seen[(int) number]) {
                return Optional.of("it holds " + number + " twice");
            }
            seen[(int) number] = true;
        }
        return Optional.empty();
    }

    @Override
    public long size(Value member) {
        return leastSize();
    }

    @Override
    public PermutationValues capped(long largest, long longest) {
        return exceeds(largest, longest) ? new PermutationValues(-1) : this;
    }

    @Override
    public boolean exceeds(long largest, long longest) {
        return n > Math.min(largest, longest);
    }

    @Override
    long leastSize() {
        return isEmpty() ? 0 : Sizes.plus(Sizes.times(2, n), Sizes.pairs(n));
    }

    @Override
    long greatestSize() {
        return leastSize();
    }

    @Override
    long mostMembers() {
        return LongStream.rangeClosed(1, Math.min(n, Long.SIZE)).reduce(isEmpty() ? 0 : 1, Sizes::times);
    }

    @Override
    MemberWalk walk(Enumeration enumeration) {
        return new PermutationWalk(enumeration);
    }

    private final class PermutationWalk extends MemberWalk {
        private long[] order = {};

        PermutationWalk(Enumeration enumeration) {
            super(enumeration);
            size = leastSize();
        }

        @Override
        boolean first() {
            if (size < least || !fits(size)) {
                return false;
            }
            enumeration.makeRoom(n - order.length);
            enumeration.budget.spend(n);
            order = LongStream.rangeClosed(1, n).toArray();
            return true;
        }

        /** Raises the element before the descending tail as little as it can, and makes the tail ascend. */
        @Override
        boolean next() {
            int tail = order.length - 1;
            while (tail > 0 && order[tail - 1] > order[tail]) {
                tail--;
            }
            if (tail <= 0) {
                return false;
            }
            Arrays.sort(order, tail, order.length);
            long raised = order[tail - 1];
            int greater = -Arrays.binarySearch(order, tail, order.length, raised) - 1;
            order[tail - 1] = order[greater];
            order[greater] = raised;
            return true;
        }

        @Override
        Value value() {
            return Value.list(order);
        }

        @Override
        int rankLength() {
            return 1 + order.length;
        }

        @Override
        int writeRank(long[] rank, int at) {
            rank[at] = n;
            System.arraycopy(order, 0, rank, at + 1, order.length);
            return at + rankLength();
        }
    }
}
