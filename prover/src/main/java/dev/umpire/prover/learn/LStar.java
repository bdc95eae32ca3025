package dev.umpire.prover.learn;

import dev.umpire.bruteforce.Budget;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Angluin's L*, with Rivest and Schapire's use of a mistake. States are told apart by a list of suffixes, and each word on
 * which a guess is wrong adds one. It asks about few words, so it suits automata too deep for a whole table.
 */
final class LStar {
    private final int letters;
    private final Predicate<int[]> search;
    private final Budget budget;
    private final Map<IntBuffer, Boolean> asked = new HashMap<>();
    private final List<int[]> suffixes = new ArrayList<>(List.of(new int[0]));

    /** For each state of the last guess, the first word that leads to it. */
    private final List<int[]> prefixes = new ArrayList<>();

    LStar(int letters, Predicate<int[]> search, Budget budget) {
        this.budget = budget;
        this.letters = letters;
        this.search = search;
    }

    static int[] joined(int[] first, int[] second) {
        int[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    boolean isMember(int[] word) {
        budget.spend(40L + word.length);
        return asked.computeIfAbsent(IntBuffer.wrap(word), key -> search.test(word));
    }

    /** Empty if it needs more states than allowed. */
    Optional<Hypothesis> guess(int mostStates) {
        prefixes.clear();
        Map<List<Boolean>, Integer> states = new HashMap<>();
        stateOf(new int[0], states);
        List<int[]> next = new ArrayList<>();
        for (int state = 0; state < prefixes.size(); state++) {
            if (prefixes.size() > mostStates) {
                return Optional.empty();
            }
            int[] prefix = prefixes.get(state);
            next.add(IntStream.range(0, letters)
                    .map(letter -> stateOf(joined(prefix, new int[] {letter}), states))
                    .toArray());
        }
        return Optional.of(
                new Hypothesis(next, prefixes.stream().map(this::isMember).toList()));
    }

    private int stateOf(int[] prefix, Map<List<Boolean>, Integer> states) {
        return states.computeIfAbsent(
                suffixes.stream()
                        .map(suffix -> isMember(joined(prefix, suffix)))
                        .toList(),
                row -> {
                    prefixes.add(prefix);
                    return prefixes.size() - 1;
                });
    }

    /** Adds the shortest end of the word that tells apart two prefixes which the last guess took for one state. */
    void learnFrom(Hypothesis last, int[] mistake) {
        for (int at = mistake.length - 1; at >= 0; at--) {
            int[] standIn =
                    joined(prefixes.get(last.after(mistake, at)), Arrays.copyOfRange(mistake, at, mistake.length));
            if (isMember(standIn) != last.accepts(mistake)) {
                suffixes.add(Arrays.copyOfRange(mistake, at + 1, mistake.length));
                return;
            }
        }
        throw new IllegalArgumentException("the guess is right about " + Arrays.toString(mistake));
    }
}
