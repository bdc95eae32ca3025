package dev.umpire.verifier.explain;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import dev.umpire.rules.types.TypedFile;
import dev.umpire.verifier.check.Replay;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The position that a command line's {@code name=value} words describe. Read it on the arena's thread. */
public final class Settings {

    private final Map<Variable, Value> values;
    private final Place place;

    /** Throws {@link InvalidGame} for words that do not describe one position. */
    public Settings(TypedFile file, Arena arena, List<String> words) {
        Rules rules = arena.rules();
        var source = new Source("arguments", SettingWords.spelt(rules, words));
        TypedFile.Described parsed =
                words.isEmpty() ? new TypedFile.Described(Map.of(), rules.start()) : file.settings(rules, source);
        Map<Variable, Value> given = evaluated(parsed, arena);
        values = new LinkedHashMap<>(given);
        rules.inputs().stream()
                .filter(input -> input.limits() instanceof Domain.Graphs graphs
                        && !graphs.kind().isDirected())
                .forEach(input ->
                        values.computeIfPresent(input.variable(), (variable, graph) -> withEdgesTurned(graph)));
        place = (values.equals(given)
                        ? parsed
                        : file.settings(rules, new Source("arguments", String.join(", ", Replay.arguments(named())))))
                .place();
        Set<Variable> missing = Uses.free(place.lets(), place.results());
        if (!missing.isEmpty()) {
            List<Variable> inputs =
                    rules.inputVariables().stream().filter(missing::contains).toList();
            throw rules.error(
                    "the position needs a value for "
                            + inputs.stream()
                                    .map(input -> "`" + input.name() + "`")
                                    .collect(Collectors.joining(", ")),
                    "add, say, " + inputs.stream().map(SettingWords::example).collect(Collectors.joining(" ")));
        }
    }

    /** As in a sample, an edge may be given either way round. */
    private static Value withEdgesTurned(Value graph) {
        return Value.listOf(graph.elements().stream()
                .map(edge -> Value.tuple(edge.elements().stream().sorted().toList()))
                .sorted()
                .toList());
    }

    /** The inputs that such words fix, by name. They need not give all of them, and may give nothing else. */
    public static Map<String, Value> inputs(TypedFile file, Rules rules, List<String> words) {
        Map<String, Value> inputs = new LinkedHashMap<>();
        if (!words.isEmpty()) {
            DeepStack.call(() -> evaluated(
                            file.settings(rules, new Source("arguments", SettingWords.spelt(rules, words))),
                            new Arena(rules, new Budget(), true)))
                    .forEach((variable, value) -> {
                        if (variable.role() != Variable.Role.INPUT) {
                            throw rules.error(
                                    "`" + variable.name() + "` is not an input, so it cannot be fixed",
                                    "the inputs are "
                                            + rules.inputVariables().stream()
                                                    .map(Variable::name)
                                                    .collect(Collectors.joining(", ")));
                        }
                        inputs.put(variable.name(), value);
                    });
        }
        return inputs;
    }

    private static Map<Variable, Value> evaluated(TypedFile.Described parsed, Arena arena) {
        Map<Variable, Value> values = new LinkedHashMap<>();
        arena.evaluator().prepare(List.copyOf(parsed.values().values()));
        parsed.values()
                .forEach((variable, value) ->
                        values.put(variable, arena.evaluator().setting(value)));
        return values;
    }

    /** Evaluates the position, which may reach a limit or meet an error. */
    public Position position(Arena arena) {
        return arena.evaluator().position(place, new Bindings());
    }

    /** The values given, by name. */
    Map<String, Value> named() {
        Map<String, Value> named = new LinkedHashMap<>();
        values.forEach((variable, value) -> named.put(variable.name(), value));
        return named;
    }

    /** The problem's input, if the words give all of it. */
    Optional<Bindings> input(Rules rules) {
        return values.keySet().containsAll(rules.inputVariables())
                ? Optional.of(Bindings.of(values))
                : Optional.empty();
    }
}
