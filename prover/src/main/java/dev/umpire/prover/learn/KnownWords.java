package dev.umpire.prover.learn;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All the words of one length in the set, leading zeros included, as a tree in which equal subtrees are one node. Two
 * prefixes of one length then have the same continuations just if they lead to the same node.
 */
final class KnownWords {
    private static final int NO_WORD = 0;
    private static final int END_OF_WORD = 1;

    final int length;
    final int letters;
    private final List<int[]> children = new ArrayList<>();
    private final Map<IntBuffer, Integer> nodes = new HashMap<>();
    private final int root;

    KnownWords(List<int[]> words, int length, int letters) {
        this.length = length;
        this.letters = letters;
        children.add(new int[letters]);
        children.add(new int[letters]);
        List<int[]> sorted = new ArrayList<>(words);
        sorted.sort(Arrays::compare);
        root = node(sorted, 0);
    }

    private int node(List<int[]> sorted, int at) {
        if (sorted.isEmpty() || at == length) {
            return sorted.isEmpty() ? NO_WORD : END_OF_WORD;
        }
        int[] below = new int[letters];
        for (int from = 0, to = 0; from < sorted.size(); from = to) {
            int letter = sorted.get(from)[at];
            while (to < sorted.size() && sorted.get(to)[at] == letter) {
                to++;
            }
            below[letter] = node(sorted.subList(from, to), at + 1);
        }
        return nodes.computeIfAbsent(IntBuffer.wrap(below), key -> {
            children.add(below);
            return children.size() - 1;
        });
    }

    /** Entry r stands for the continuations of length r of a prefix, as far as they are known. */
    int[] continuations(int[] prefix) {
        int[] found = new int[length - prefix.length + 1];
        for (int rest = found.length - 1, start = root; rest >= 0; rest--, start = children.get(start)[0]) {
            found[rest] = start;
            for (int letter : prefix) {
                found[rest] = children.get(found[rest])[letter];
            }
        }
        return found;
    }

    static boolean isMember(int[] continuations) {
        return continuations[0] == END_OF_WORD;
    }

    /** A shortest word, of at most this length, on which a guess is wrong. */
    Optional<int[]> mistakeOf(Hypothesis guess) {
        int[] starts = continuations(new int[0]);
        Set<List<Integer>> seen = new HashSet<>();
        for (int rest = 0; rest <= length; rest++) {
            int[] word = new int[rest];
            if (errs(guess, 0, starts[rest], word, 0, seen)) {
                return Optional.of(word);
            }
        }
        return Optional.empty();
    }

    private boolean errs(Hypothesis guess, int state, int node, int[] word, int at, Set<List<Integer>> seen) {
        if (at == word.length) {
            return guess.accepting().get(state) != (node == END_OF_WORD);
        }
        if (!seen.add(List.of(state, node, word.length - at))) {
            return false;
        }
        for (int letter = 0; letter < letters; letter++) {
            word[at] = letter;
            if (errs(guess, guess.next(state, letter), children.get(node)[letter], word, at + 1, seen)) {
                return true;
            }
        }
        return false;
    }
}
