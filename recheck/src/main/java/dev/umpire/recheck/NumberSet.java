package dev.umpire.recheck;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.MinimizationOperations;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A set of tuples of natural numbers. A character of the automaton holds one digit for each track, with the first track's
 * as its least significant.
 *
 * @param tracks ascending
 */
record NumberSet(int base, boolean isZeckendorf, List<Integer> tracks, Automaton words) {
    NumberSet {
        MinimizationOperations.minimizeValmari(words);
    }

    int letters(int count) {
        return (int) Math.pow(base, count);
    }

    int digit(int letter, int place) {
        return letter / letters(place) % base;
    }

    private NumberSet with(List<Integer> others, Automaton automaton) {
        return new NumberSet(base, isZeckendorf, others, automaton);
    }

    /** Every tuple on these tracks. In Zeckendorf's numeration, no track has two ones in a row. */
    NumberSet everything(List<Integer> others) {
        List<State> after = Stream.generate(State::new)
                .limit(isZeckendorf ? letters(others.size()) : 1)
                .toList();
        for (int last = 0; last < after.size(); last++) {
            after.get(last).setAccept(true);
            for (int letter = 0; letter < letters(others.size()); letter++) {
                if ((last & letter) == 0) {
                    after.get(last).addTransition(new Transition((char) letter, after.get(isZeckendorf ? letter : 0)));
                }
            }
        }
        return with(others, from(after.get(0)));
    }

    static Automaton from(State start) {
        var automaton = new Automaton();
        automaton.setInitialState(start);
        automaton.setDeterministic(false);
        return automaton;
    }

    NumberSet and(NumberSet other) {
        return widenedFor(other).meet(other.widenedFor(this).words);
    }

    NumberSet or(NumberSet other) {
        NumberSet wide = widenedFor(other);
        return wide.with(wide.tracks, wide.words.union(other.widenedFor(this).words));
    }

    NumberSet not() {
        return with(tracks, everything(tracks).words.minus(words));
    }

    NumberSet meet(Automaton other) {
        return with(tracks, words.intersection(other));
    }

    private NumberSet widenedFor(NumberSet other) {
        return reading(
                tracks,
                Stream.concat(tracks.stream(), other.tracks.stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    /** The set on some tracks whose numbers on {@code sources}, in that order, make a tuple of this one. */
    NumberSet reading(List<Integer> sources, List<Integer> all) {
        if (sources.size() != tracks.size()) {
            throw new IllegalArgumentException(
                    "it reads " + sources.size() + " tracks, of a relation that has " + tracks.size());
        }
        int[] own = IntStream.range(0, letters(all.size()))
                .map(letter -> seen(letter, all, sources))
                .toArray();
        return everything(all).meet(relettered(own.length, letter -> own[letter], letter -> letter));
    }

    NumberSet exists(int track) {
        List<Integer> rest = tracks.stream().filter(each -> each != track).toList();
        Automaton shorter = relettered(letters(tracks.size()), letter -> letter, letter -> seen(letter, tracks, rest));
        // The dropped number may have been the longest, so words also start wherever leading zeros lead.
        Set<State> reached = new HashSet<>(Set.of(shorter.getInitialState()));
        for (int before = 0; before < reached.size(); ) {
            before = reached.size();
            List.copyOf(reached).forEach(state -> state.step((char) 0, reached));
        }
        var start = new State();
        for (State state : reached) {
            start.setAccept(start.isAccept() || state.isAccept());
            state.getTransitions().forEach(start::addTransition);
        }
        return with(rest, from(start));
    }

    private int seen(int letter, List<Integer> all, List<Integer> some) {
        return IntStream.range(0, some.size())
                .map(i -> digit(letter, all.indexOf(some.get(i))) * letters(i))
                .sum();
    }

    /** A copy in which, for each i below a count, a step on the letter {@code old(i)} is one on {@code fresh(i)}. */
    private Automaton relettered(int count, IntUnaryOperator old, IntUnaryOperator fresh) {
        Map<State, State> copies = new HashMap<>();
        for (State state : words.getStates()) {
            State copy = copies.computeIfAbsent(state, key -> new State());
            copy.setAccept(state.isAccept());
            for (int i = 0; i < count; i++) {
                State to = state.step((char) old.applyAsInt(i));
                if (to != null) {
                    copy.addTransition(
                            new Transition((char) fresh.applyAsInt(i), copies.computeIfAbsent(to, key -> new State())));
                }
            }
        }
        return from(copies.computeIfAbsent(words.getInitialState(), key -> new State()));
    }
}
