package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Internal;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The position that a false case is about.
 *
 * @param isAsked whether the claim asked about it, as against its being merely where the case's inputs start
 * @param arguments what {@code umpire explain} takes to show it; empty if no arguments can name it
 */
public record Replay(Position position, boolean isAsked, List<String> arguments) {
    /** Named values as {@code umpire explain} takes them, such as {@code a=[1,2]}. */
    @Internal
    public static List<String> arguments(Map<String, Value> values) {
        List<String> arguments = new ArrayList<>();
        values.forEach((name, value) -> arguments.add(name + "=" + compact(value)));
        return arguments;
    }

    /** A value as a file would write it, less the spaces between its elements. */
    public static String compact(Value value) {
        if (value.type() != Type.LIST) {
            return value.toString();
        }
        return value.elements().stream()
                .map(Replay::compact)
                .collect(Collectors.joining(",", value.isTuple() ? "(" : "[", value.isTuple() ? ")" : "]"));
    }

    /** The first position that these expressions ask about, or else where the inputs start, if there are any. */
    static Optional<Replay> of(Arena arena, List<Expr> exprs, Bindings bindings, boolean hasInputs) {
        Rules rules = arena.rules();
        Optional<Position> start = hasInputs ? Optional.of(arena.start(bindings)) : Optional.empty();
        for (Expr expr : exprs) {

            // `winning` asks about the positions after each move, but it is about the one before them.
            Optional<String> winning = Uses.within(expr).stream()
                    .filter(each ->
                            each instanceof Expr.Fold && each.span().text().matches("(?s)winning\\s*\\(.*"))
                    .map(each -> each.span().text())
                    .findFirst();
            Optional<Position> asked = winning.isEmpty()
                    ? arena.evaluator().firstAsked(expr, bindings)
                    : start.filter(position -> !winning.get().contains(","));
            if (asked.isPresent()) {
                List<String> arguments = asked.equals(start)
                        ? arguments(bindings.named(rules.inputVariables()))
                        : naming(arena, asked.get(), expr, bindings);
                return Optional.of(new Replay(asked.get(), true, arguments));
            }
        }
        return start.map(position -> new Replay(position, false, arguments(bindings.named(rules.inputVariables()))));
    }

    private static List<String> naming(Arena arena, Position position, Expr asker, Bindings bindings) {
        Rules rules = arena.rules();
        Map<String, Value> values = new LinkedHashMap<>();
        if (position.parts().size() == 1) {
            for (int i = 0; i < position.values().size(); i++) {
                values.put(
                        rules.mechanics().position().get(i).name(),
                        position.values().get(i));
            }
        } else {
            values.putAll(inputsOfSum(arena, position, asker, bindings));
        }
        if (position.turn() != 0 && !values.isEmpty()) {
            values.put(Variable.TURN.name(), rules.player(position.turn()));
        }
        return arguments(values);
    }

    /** A sum can be named only by inputs that start at it, so this looks for them in the term that asked. */
    private static Map<String, Value> inputsOfSum(Arena arena, Position sum, Expr asker, Bindings bindings) {
        Place start = arena.rules().start();
        List<Variable> needed = List.copyOf(Uses.free(start.lets(), start.results()));
        for (Expr expr : Uses.within(asker)) {
            if (expr instanceof Expr.Query query && Uses.free(query).stream().allMatch(bindings::has)) {
                Bindings inputs = bindings.copy();
                query.place().lets().forEach(let -> inputs.set(let.variable(), arena.evaluate(let.value(), inputs)));
                if (needed.stream().allMatch(inputs::has)
                        && arena.start(inputs).parts().equals(sum.parts())) {
                    return inputs.named(needed);
                }
            }
        }
        return Map.of();
    }
}
