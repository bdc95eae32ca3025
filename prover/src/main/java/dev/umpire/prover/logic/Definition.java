package dev.umpire.prover.logic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A named function: one with a body, or an opaque one of which a solver knows only that it is a function. */
public final class Definition {
    private final String name;
    private final String comment;
    private final List<Formula> parameters;
    private final @Nullable Formula body;
    private final @Nullable ToLongFunction<long[]> meaning;
    private @Nullable String spelling;
    private @Nullable Formula length;
    private boolean ascends;

    private Definition(
            String name,
            String comment,
            List<Formula> parameters,
            @Nullable Formula body,
            @Nullable ToLongFunction<long[]> meaning) {
        this.name = name;
        this.comment = comment;
        this.parameters = List.copyOf(parameters);
        this.body = body;
        this.meaning = meaning;
    }

    /** A function whose body uses no symbol but its parameters. */
    public static Definition of(String name, String comment, List<Formula> parameters, Formula body) {
        if (body.usesList()) {
            throw new OutOfReach("the rules need more of a list than its totals");
        }
        if (!parameters.containsAll(body.free())) {
            throw new IllegalArgumentException(name + " uses more than its parameters: " + body.free());
        }
        return new Definition(name, comment, parameters, body, null);
    }

    /**
     * An opaque function to the ints.
     *
     * @param meaning the function that it stands for, if that can be computed
     */
    public static Definition opaque(
            String name, String comment, List<Formula> parameters, @Nullable ToLongFunction<long[]> meaning) {
        return new Definition(name, comment, parameters, null, meaning);
    }

    /**
     * The elements of a list or text, as a function of their place. Its values beyond the ends mean nothing.
     *
     * @param length a symbol
     * @param ascends whether the list is sorted; the function then ascends everywhere
     */
    public static Definition list(String name, Formula length, boolean ascends) {
        var list = opaque(
                name,
                "The elements of a list whose length is " + length + ".",
                List.of(Names.parameter("place")),
                null);
        list.length = length;
        list.ascends = ascends;
        return list;
    }

    /** This function as one of the language's own, which a file writes in this way. */
    Definition spelt(String word) {
        var same = new Definition(name, comment, parameters, body, meaning);
        same.spelling = word;
        return same;
    }

    /** How a {@code .game} file writes it, if it is one of the language's functions or operators. */
    public Optional<String> spelling() {
        return Optional.ofNullable(spelling);
    }

    boolean isList() {
        return length != null;
    }

    /** The symbol for a list's length. */
    public Formula length() {
        return Objects.requireNonNull(length);
    }

    public boolean ascends() {
        return ascends;
    }

    /** Whether a call's value can depend on this argument. */
    boolean uses(int argument) {
        return body == null || body.free().contains(parameters.get(argument));
    }

    public Formula of(Formula... args) {
        return of(List.of(args));
    }

    public Formula of(List<Formula> args) {
        if (args.size() != parameters.size()) {
            throw new IllegalArgumentException(name + " takes " + parameters.size() + " arguments");
        }
        return new Formula(Formula.Head.CALL, args, body != null && body.isBool(), this);
    }

    public String name() {
        return name;
    }

    public Optional<Formula> body() {
        return Optional.ofNullable(body);
    }

    String comment() {
        return comment;
    }

    List<Formula> parameters() {
        return parameters;
    }

    Optional<ToLongFunction<long[]>> meaning() {
        return Optional.ofNullable(meaning);
    }

    /** Pairs each formula of one list with that of another, for {@link Formula#with}. */
    public static Map<Formula, Formula> pairing(List<Formula> from, List<Formula> to) {
        Map<Formula, Formula> pairs = new HashMap<>();
        for (int i = 0; i < from.size(); i++) {
            pairs.put(from.get(i), to.get(i));
        }
        return pairs;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    // By name, so that no order of iteration depends on an address.
    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
