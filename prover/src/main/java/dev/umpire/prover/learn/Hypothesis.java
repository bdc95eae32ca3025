package dev.umpire.prover.learn;

import java.util.List;

/**
 * A guessed automaton, which starts in state 0.
 *
 * @param next for each state, the state that follows each letter
 */
public record Hypothesis(List<int[]> next, List<Boolean> accepting) {
    public int next(int state, int letter) {
        return next.get(state)[letter];
    }

    int after(int[] word, int length) {
        int state = 0;
        for (int at = 0; at < length; at++) {
            state = next(state, word[at]);
        }
        return state;
    }

    boolean accepts(int[] word) {
        return accepting.get(after(word, word.length));
    }
}
