package dev.umpire.prover.logic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hands out names such as {@code n.1}, which differ from each other and from every word of SMT-LIB. */
public final class Names {
    private final Map<String, Integer> used = new HashMap<>();

    private final String separator;

    public Names() {
        this(".");
    }

    private Names(String separator) {
        this.separator = separator;
    }

    /** A second supply, for drafts. Its names differ from those of a first, whose numbers so stay small. */
    public static Names forDrafts() {
        return new Names("!");
    }

    /** A third supply, for the symbols that stand for totals and their witnesses. */
    static Names forTotals() {
        return new Names("~");
    }

    /** A fourth, for symbols that only shorten a script. */
    static Names forAbbreviations() {
        return new Names("$");
    }

    /** A new name that looks like the hint, which may be any text. */
    public String fresh(String hint) {
        var stem = new StringBuilder();
        for (int i = 0; i < hint.length(); i++) {
            char c = hint.charAt(i);
            boolean isLetter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
            if (isLetter || (stem.length() > 0 && (c == '_' || c == '-' || (c >= '0' && c <= '9')))) {
                stem.append(c);
            }
        }
        String name = stem.length() == 0 ? "v" : stem.toString();
        return name + separator + used.merge(name, 1, Integer::sum);
    }

    public Formula symbol(String hint, boolean isBool) {
        return new Formula(Formula.Head.SYMBOL, List.of(), isBool, fresh(hint));
    }

    public Formula integer(String hint) {
        return symbol(hint, false);
    }

    /** A parameter of a built-in function. Its name has no dot, so it is no other symbol's. */
    static Formula parameter(String name) {
        return new Formula(Formula.Head.SYMBOL, List.of(), false, name);
    }
}
