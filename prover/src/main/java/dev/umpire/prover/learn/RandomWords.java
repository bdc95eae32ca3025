package dev.umpire.prover.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Draws words that an automaton accepts, evenly among those of one length. */
public final class RandomWords {
    private final int letters;
    private final IntBinaryOperator next;

    /** Entry r says how many words of length r lead from each state to acceptance. */
    private final List<double[]> ways = new ArrayList<>();

    public RandomWords(int states, int letters, IntBinaryOperator next, IntPredicate accepts) {
        this.letters = letters;
        this.next = next;
        ways.add(IntStream.range(0, states)
                .mapToDouble(state -> accepts.test(state) ? 1 : 0)
                .toArray());
    }

    /** Empty if it accepts no word of that length. */
    public Optional<int[]> draw(int length, Random random) {
        while (ways.size() <= length) {
            double[] shorter = ways.get(ways.size() - 1);
            ways.add(IntStream.range(0, shorter.length)
                    .mapToDouble(state -> IntStream.range(0, letters)
                            .mapToDouble(letter -> shorter[next.applyAsInt(state, letter)])
                            .sum())
                    .toArray());
        }
        if (ways.get(length)[0] == 0) {
            return Optional.empty();
        }
        int[] word = new int[length];
        for (int at = 0, state = 0; at < length; state = next.applyAsInt(state, word[at++])) {
            double left = random.nextDouble() * ways.get(length - at)[state];
            for (int letter = 0; letter < letters && left >= 0; letter++) {
                double share = ways.get(length - at - 1)[next.applyAsInt(state, letter)];
                word[at] = share > 0 ? letter : word[at];
                left -= share;
            }
        }
        return Optional.of(word);
    }
}
