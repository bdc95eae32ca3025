package dev.umpire.prover.digits;

import dev.umpire.bruteforce.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * Product, complement and projection. Every automaton here accepts only well-formed numerals, and ignores leading zeros,
 * and each operation keeps both true.
 */
final class DfaAlgebra {
    private static final long DEAD = -1;

    private final Numeration numeration;
    private final Budget budget;

    DfaAlgebra(Numeration numeration, Budget budget) {
        this.numeration = numeration;
        this.budget = budget;
    }

    Dfa explore(int[] tracks, long start, Dfa.Transitions transitions, LongPredicate accepts) {
        return Dfa.explore(tracks, numeration.base(), start, transitions, accepts, budget);
    }

    /** The well-formed words among those of any automaton. */
    Dfa wellFormed(Dfa dfa) {
        return !numeration.isFibonacci()
                ? dfa
                : and(
                        dfa,
                        explore(
                                dfa.tracks,
                                0,
                                (last, letter) ->
                                        last != DEAD && numeration.mayFollow((int) last, letter) ? letter : DEAD,
                                last -> last != DEAD));
    }

    Dfa and(Dfa a, Dfa b) {
        return product(a, b, true);
    }

    Dfa or(Dfa a, Dfa b) {
        Dfa union = product(a, b, false);
        return Arrays.equals(a.tracks, b.tracks) ? union : wellFormed(union);
    }

    Dfa not(Dfa dfa) {
        return wellFormed(explore(
                dfa.tracks, 0, (state, letter) -> dfa.next((int) state, letter), state -> !dfa.accepts((int) state)));
    }

    private Dfa product(Dfa a, Dfa b, boolean needsBoth) {
        int[] tracks = IntStream.concat(IntStream.of(a.tracks), IntStream.of(b.tracks))
                .distinct()
                .sorted()
                .toArray();
        int[] ofA = seenBy(a.tracks, tracks);
        int[] ofB = seenBy(b.tracks, tracks);
        int deadA = needsBoth ? deadState(a) : -1;
        int deadB = needsBoth ? deadState(b) : -1;
        long width = b.size();
        return explore(
                tracks,
                0,
                (pair, letter) -> {
                    if (pair == DEAD) {
                        return DEAD;
                    }
                    int first = a.next((int) (pair / width), ofA[letter]);
                    int second = b.next((int) (pair % width), ofB[letter]);
                    return first == deadA || second == deadB ? DEAD : first * width + second;
                },
                pair -> pair != DEAD
                        && (needsBoth
                                ? a.accepts((int) (pair / width)) && b.accepts((int) (pair % width))
                                : a.accepts((int) (pair / width)) || b.accepts((int) (pair % width))));
    }

    private static int deadState(Dfa dfa) {
        return IntStream.range(0, dfa.size()).filter(dfa::isDead).findAny().orElse(-1);
    }

    /** The automaton that reads its i-th track from {@code sources[i]}. Sources may repeat. */
    Dfa reading(Dfa dfa, int[] sources) {
        int[] tracks = IntStream.of(sources).distinct().sorted().toArray();
        if (Arrays.equals(tracks, sources)) {
            return dfa.over(tracks);
        }
        int[] seen = seenBy(sources, tracks);
        return explore(
                tracks, 0, (state, letter) -> dfa.next((int) state, seen[letter]), state -> dfa.accepts((int) state));
    }

    /** Entry i is what letter i of all the tracks comes to on some of them. */
    private int[] seenBy(int[] some, int[] all) {
        int base = numeration.base();
        int[] seen = new int[Dfa.letters(base, all.length)];
        for (int i = some.length - 1; i >= 0; i--) {
            int place = Dfa.letters(base, Arrays.binarySearch(all, some[i]));
            for (int letter = 0; letter < seen.length; letter++) {
                seen[letter] = seen[letter] * base + letter / place % base;
            }
        }
        return seen;
    }

    /** The words for which some number on this track is accepted, by the subset construction. */
    Dfa exists(int track, Dfa dfa) {
        int base = numeration.base();
        int place = Dfa.letters(base, Arrays.binarySearch(dfa.tracks, track));
        int dead = deadState(dfa);
        BiFunction<BitSet, Integer, BitSet> step = (from, letter) -> {
            var to = new BitSet();
            int whole = letter / place * place * base + letter % place;
            for (int state = from.nextSetBit(0); state >= 0; state = from.nextSetBit(state + 1)) {
                for (int digit = 0; digit < base; digit++) {
                    to.set(dfa.next(state, whole + digit * place));
                }
            }
            if (dead >= 0) {
                to.clear(dead);
            }
            budget.spend(8 + (long) from.cardinality() * base + dfa.size() / 64);
            return to;
        };
        // The number may be longer than all the others, which then start with any number of zeros.
        var start = new BitSet();
        start.set(0);
        for (int before = 0; before != start.cardinality(); ) {
            before = start.cardinality();
            start.or(step.apply(start, 0));
        }
        List<BitSet> subsets = new ArrayList<>(List.of(start));
        Map<BitSet, Integer> numbers = new HashMap<>(Map.of(start, 0));
        return explore(
                IntStream.of(dfa.tracks).filter(each -> each != track).toArray(),
                0,
                (subset, letter) -> numbers.computeIfAbsent(step.apply(subsets.get((int) subset), letter), found -> {
                    subsets.add(found);
                    return subsets.size() - 1;
                }),
                subset -> subsets.get((int) subset).stream().anyMatch(dfa::accepts));
    }
}
