package dev.umpire.rules.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What a built-in takes and gives.
 *
 * @param function the name by which a file calls it; empty for an operator
 * @param names the parameters' names, for messages
 */
public record Signature(String function, List<String> names, List<Slot> parameters, Slot result) {
    /** The type of a parameter or a result. */
    public enum Slot {
        INT,
        BOOL,
        TEXT,
        INTS,
        PAIRS,
        TEXTS,
        /** Any list or text. As a result, the type of the first argument, as the next two are too. */
        SEQUENCE,
        LIST,
        /** A list of lists or of texts. */
        ROWS,
        /** An element of the sequence among the arguments. */
        ELEMENT,
        /** An element of a row of the first argument. */
        CELL,
        /** Any type. */
        ANY
    }

    /** Reads the form {@code "binom n:int k:int -> int"}. An operator's form starts with its first parameter. */
    static Signature of(String form) {
        String[] words = form.split(" ", -1);
        boolean isNamed = !words[0].contains(":") && words.length > 2;
        List<String> names = new ArrayList<>();
        List<Slot> parameters = new ArrayList<>();
        for (int i = isNamed ? 1 : 0; i < words.length - 2; i++) {
            String[] parameter = words[i].split(":", -1);
            names.add(parameter[0]);
            parameters.add(slot(parameter[1]));
        }
        return new Signature(isNamed ? words[0] : "", names, parameters, slot(words[words.length - 1]));
    }

    private static Slot slot(String word) {
        return Slot.valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** Such as {@code binom(n, k)}. */
    public String usage() {
        return function + "(" + String.join(", ", names) + ")";
    }
}
