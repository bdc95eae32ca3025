package dev.umpire.recheck;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds each relation that a certificate defines, and tests those that it calls empty. docs/automata.md gives the form. */
public final class CertificateCheck {
    private final Map<String, NumberSet> defined = new HashMap<>();
    private final List<String> failures = new ArrayList<>();
    private final Scanner words;
    private final NumberSet nothing;
    private int confirmed;

    /** Throws {@link IllegalArgumentException} or {@link java.util.NoSuchElementException} if the text is no certificate. */
    public CertificateCheck(String text) {
        words = new Scanner(text.replaceFirst("^\uFEFF", "").replaceAll("(?m)^#.*", "")).useLocale(Locale.ROOT);
        if (!words.next().equals("umpire-automata") || words.nextInt() != 1) {
            throw new IllegalArgumentException("it does not start with `umpire-automata 1`");
        }
        boolean isZeckendorf = words.next().equals("zeckendorf");
        nothing = new NumberSet(isZeckendorf ? 2 : words.nextInt(), isZeckendorf, List.of(), Automaton.makeEmpty());
        // What is built on a wrong automaton can be huge, so the first failure ends the check.
        while (failures.isEmpty() && words.hasNext()) {
            String name = words.next();
            if (name.equals("empty")) {
                boolean isEmpty = named().words().isEmpty();
                String statement = words.nextLine().replaceFirst("^[\\s#]*", "");
                confirmed += isEmpty ? 1 : 0;
                if (!isEmpty) {
                    failures.add(statement);
                }
            } else {
                words.next("=");
                defined.put(name, definition(words.next()));
            }
        }
    }

    /** How many obligations hold. */
    public int confirmed() {
        return confirmed;
    }

    /** The words of the first that does not. */
    public Optional<String> failure() {
        return failures.stream().findFirst();
    }

    private NumberSet definition(String kind) {
        return switch (kind) {
            case "table" -> table(words.nextInt(), words.nextInt());
            case "zero", "atmost" -> linear(kind.equals("atmost"));
            case "and" -> named().and(named());
            case "or" -> named().or(named());
            case "not" -> named().not();
            case "exists" -> {
                int track = words.nextInt();
                yield named().exists(track);
            }
            case "reading" -> {
                List<Integer> sources = new ArrayList<>();
                while (words.hasNextInt()) {
                    sources.add(words.nextInt());
                }
                yield named().reading(
                                sources, sources.stream().distinct().sorted().toList());
            }
            default -> throw new IllegalArgumentException("there is no definition `" + kind + "`");
        };
    }

    private NumberSet named() {
        String name = words.next();
        return Optional.ofNullable(defined.get(name))
                .orElseThrow(() -> new IllegalArgumentException(name + " is not defined"));
    }

    /** A sum is at most zero if some natural number makes it up to zero. */
    private NumberSet linear(boolean hasSlack) {
        long constant = words.nextLong();
        SortedMap<Integer, Long> terms = new TreeMap<>();
        while (words.hasNextLong()) {
            long coefficient = words.nextLong();
            terms.put(words.nextInt(), coefficient);
        }
        if (!hasSlack) {
            return LinearEquation.of(nothing, constant, terms);
        }
        terms.put(Integer.MAX_VALUE, 1L);
        return LinearEquation.of(nothing, constant, terms).exists(Integer.MAX_VALUE);
    }

    private NumberSet table(int tracks, int size) {
        List<State> states = Stream.generate(State::new).limit(size).toList();
        for (State state : states) {
            state.setAccept(words.next("accept|reject").equals("accept"));
            for (int letter = 0; letter < nothing.letters(tracks); letter++) {
                state.addTransition(new Transition((char) letter, states.get(words.nextInt())));
            }
        }
        if (!states.get(0).equals(states.get(0).step((char) 0))) {
            failures.add("a table ignores leading zeros");
        }
        return nothing.everything(IntStream.range(0, tracks).boxed().toList()).meet(NumberSet.from(states.get(0)));
    }
}
