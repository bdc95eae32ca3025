package dev.umpire.rules.tree;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Source;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A whole file under one reading.
 *
 * @param words what the reading says of itself; may be empty
 * @param players the names of the first player, the second, and a draw
 * @param requires further limits on the inputs
 * @param start the starting position, in terms of the inputs
 * @param answer what the judge wants printed, in terms of the inputs
 * @param accepted under {@code accept}, the list of every right output as a text; the answer is its first
 */
public record Rules(
        Source source,
        String title,
        String reading,
        String words,
        List<String> players,
        List<Input> inputs,
        Optional<Queries> queries,
        List<Expr> requires,
        Map<String, Def> defs,
        Mechanics mechanics,
        Place start,
        Expr answer,
        Optional<Expr> accepted,
        Optional<Layout> layout,
        List<Sample> samples,
        List<FileClaim> claims,
        List<Cap> caps) {
    /** The name of the rules outside any reading. */
    public static final String STATED = "stated";

    /** The index of a draw among the players. */
    public static final int DRAW = 2;

    public boolean isStated() {
        return reading.equals(STATED);
    }

    /** The same problem played another way, without the samples, claims and caps. */
    public Rules playedBy(Mechanics other) {
        return new Rules(
                source, title, reading, words, players, inputs, queries, requires, defs, other, start, answer, accepted,
                layout, List.of(), List.of(), List.of());
    }

    public Rules withSamples(List<Sample> others) {
        return new Rules(
                source, title, reading, words, players, inputs, queries, requires, defs, mechanics, start, answer,
                accepted, layout, others, claims, caps);
    }

    public Value player(int index) {
        return Value.player(index, players.get(index));
    }

    public Def def(String name) {
        return Objects.requireNonNull(defs.get(name), name);
    }

    /** These rules without samples, and without any claim but the one of this name. */
    public Rules withOnlyClaim(String name) {
        List<FileClaim> kept =
                claims.stream().filter(claim -> claim.name().equals(name)).toList();
        return new Rules(
                source, title, reading, words, players, inputs, queries, requires, defs, mechanics, start, answer,
                accepted, layout, List.of(), kept, caps);
    }

    public List<Variable> inputVariables() {
        return inputs.stream().map(Input::variable).toList();
    }

    /** An error about the file as a whole. The mend may be empty. */
    public InvalidGame error(String cause, String mend) {
        return InvalidGame.about(source.name(), cause, mend);
    }
}
