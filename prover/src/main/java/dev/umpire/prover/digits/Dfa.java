package dev.umpire.prover.digits;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.logic.OutOfReach;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;

/**
 * A minimal deterministic automaton that reads several numbers at once, one on each track. It starts in state 0. Its
 * letters are those of {@link Numeration#word}.
 */
public final class Dfa {
    /** More letters or transitions than these would cost more than any attempt is allowed. */
    private static final int MOST_LETTERS = 1 << 14;

    private static final int MOST_TRANSITIONS = 1 << 22;

    final int[] tracks;
    final int letters;

    /** Entry {@code state * letters + letter} is the state that follows. */
    private final int[] next;

    private final boolean[] accepting;

    /** An automaton whose states are any longs. */
    public interface Transitions {
        long next(long state, int letter);
    }

    private Dfa(int[] tracks, int letters, int[] next, boolean[] accepting) {
        this.tracks = tracks;
        this.letters = letters;
        this.next = next;
        this.accepting = accepting;
    }

    static int letters(int base, int tracks) {
        if (Math.pow(base, tracks) > MOST_LETTERS) {
            throw tooLarge();
        }
        return (int) Math.pow(base, tracks);
    }

    private static OutOfReach tooLarge() {
        return new OutOfReach("its automata grow too large");
    }

    /** The minimal automaton for what can be reached from a start. The tracks ascend. */
    static Dfa explore(
            int[] tracks, int base, long start, Transitions transitions, LongPredicate accepts, Budget budget) {
        int letters = letters(base, tracks.length);
        Map<Long, Integer> numbers = new HashMap<>(Map.of(start, 0));
        List<Long> states = new ArrayList<>(List.of(start));
        int[] next = new int[letters];
        for (int from = 0; from < states.size(); from++) {
            budget.spend(4L * letters);
            if ((from + 1L) * letters > MOST_TRANSITIONS) {
                throw tooLarge();
            }
            next = (from + 1) * letters > next.length ? Arrays.copyOf(next, 2 * next.length) : next;
            long state = states.get(from);
            for (int letter = 0; letter < letters; letter++) {
                Long to = transitions.next(state, letter);
                Integer known = numbers.putIfAbsent(to, states.size());
                next[from * letters + letter] = known == null ? states.size() : known;
                if (known == null) {
                    states.add(to);
                }
            }
        }
        boolean[] accepting = new boolean[states.size()];
        for (int state = 0; state < accepting.length; state++) {
            accepting[state] = accepts.test(states.get(state));
        }
        return new Dfa(tracks, letters, next, accepting).minimal(budget);
    }

    /** Moore's refinement: states stay in one class while their successors do. */
    private Dfa minimal(Budget budget) {
        int[] classes = new int[size()];
        for (int state = 0; state < classes.length; state++) {
            classes[state] = accepting[state] == accepting[0] ? 0 : 1;
        }
        int count = 0;
        for (int before = -1; count != before; ) {
            budget.spend(size() * (12L + letters));
            before = count;
            Map<IntBuffer, Integer> bySignature = new HashMap<>();
            int[] refined = new int[size()];
            for (int state = 0; state < refined.length; state++) {
                int[] signature = new int[letters + 1];
                for (int letter = 0; letter < letters; letter++) {
                    signature[letter] = classes[next[state * letters + letter]];
                }
                signature[letters] = classes[state];
                Integer known = bySignature.putIfAbsent(IntBuffer.wrap(signature), bySignature.size());
                refined[state] = known == null ? bySignature.size() - 1 : known;
            }
            classes = refined;
            count = bySignature.size();
        }
        var minimal = new Dfa(tracks, letters, new int[count * letters], new boolean[count]);
        for (int state = 0; state < classes.length; state++) {
            minimal.accepting[classes[state]] = accepting[state];
            for (int letter = 0; letter < letters; letter++) {
                minimal.next[classes[state] * letters + letter] = classes[next(state, letter)];
            }
        }
        return minimal;
    }

    /** The same automaton over other tracks, in the same order. */
    Dfa over(int[] others) {
        return new Dfa(others, letters, next, accepting);
    }

    public int size() {
        return accepting.length;
    }

    public int letters() {
        return letters;
    }

    public int next(int state, int letter) {
        return next[state * letters + letter];
    }

    public boolean accepts(int state) {
        return accepting[state];
    }

    public boolean accepts(int[] word) {
        int state = 0;
        for (int letter : word) {
            state = next(state, letter);
        }
        return accepting[state];
    }

    /** Whether no word leads from this state to acceptance. A minimal automaton has at most one such state. */
    public boolean isDead(int state) {
        for (int letter = 0; letter < letters; letter++) {
            if (next(state, letter) != state) {
                return false;
            }
        }
        return !accepting[state];
    }

    /** The first word accepted, by length and then by letters. On one track, that is the least number. */
    Optional<int[]> firstWord() {
        int[][] words = new int[size()][];
        words[0] = new int[0];
        for (Deque<Integer> waiting = new ArrayDeque<>(List.of(0)); !waiting.isEmpty(); ) {
            int state = waiting.remove();
            if (accepting[state]) {
                return Optional.of(words[state]);
            }
            for (int letter = 0; letter < letters; letter++) {
                int to = next(state, letter);
                if (words[to] == null) {
                    words[to] = Arrays.copyOf(words[state], words[state].length + 1);
                    words[to][words[state].length] = letter;
                    waiting.add(to);
                }
            }
        }
        return Optional.empty();
    }
}
