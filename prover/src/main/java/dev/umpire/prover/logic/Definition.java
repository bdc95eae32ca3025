package dev.umpire.prover.logic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
