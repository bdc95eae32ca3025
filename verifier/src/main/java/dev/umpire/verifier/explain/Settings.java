package dev.umpire.verifier.explain;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Diagnostic;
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
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.rules.types.TypedFile;
import dev.umpire.verifier.check.Replay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The position that a command line's {@code name=value} words describe. Read it on the arena's thread. */
public final class Settings {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*";
    private static final Pattern STARTS = Pattern.compile("\\s*" + NAME + "\\s*=(?!=).*", Pattern.DOTALL);
    private static final Pattern BETWEEN = Pattern.compile(",\\s*(?=" + NAME + "\\s*=(?!=))");
    private static final Pattern BARE = Pattern.compile("\\s*(" + NAME + ")\\s*=\\s*([^\"'“‘]*)");

    private final Map<Variable, Value> values;
    private final Place place;

    /** Throws {@link InvalidGame} for words that do not describe one position. */
    public Settings(TypedFile file, Arena arena, List<String> words) {
        Rules rules = arena.rules();
        var source = new Source("arguments", spelt(rules, words));
        TypedFile.Settings parsed =
                words.isEmpty() ? new TypedFile.Settings(Map.of(), rules.start()) : file.settings(rules, source);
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
            throw new InvalidGame(Diagnostic.about(
                    rules.source().name(),
                    "the position needs a value for "
                            + inputs.stream()
                                    .map(input -> "`" + input.name() + "`")
                                    .collect(Collectors.joining(", ")),
                    "add, say, " + inputs.stream().map(Settings::example).collect(Collectors.joining(" "))));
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
                            file.settings(rules, new Source("arguments", spelt(rules, words))),
                            new Arena(rules, new Budget(), true)))
                    .forEach((variable, value) -> {
                        if (variable.role() != Variable.Role.INPUT) {
                            throw new InvalidGame(Diagnostic.about(
                                    rules.source().name(),
                                    "`" + variable.name() + "` is not an input, so it cannot be fixed",
                                    "the inputs are "
                                            + rules.inputVariables().stream()
                                                    .map(Variable::name)
                                                    .collect(Collectors.joining(", "))));
                        }
                        inputs.put(variable.name(), value);
                    });
        }
        return inputs;
    }

    private static Map<Variable, Value> evaluated(TypedFile.Settings parsed, Arena arena) {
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

    private static String example(Variable input) {
        String value =
                input.type() == ValueType.TEXT ? "TEXT" : input.type() == ValueType.INT ? "4" : example(input.type());
        String setting = input.name() + "=" + value;
        return input.type().isList() || input.type().isTuple() ? "'" + setting + "'" : setting;
    }

    private static String example(ValueType type) {
        return switch (type.kind()) {
            case INT, UNKNOWN -> "1";
            case BOOL -> "true";
            case PLAYER -> "PLAYER";
            case TEXT -> "\"TEXT\"";
            case TUPLE ->
                type == ValueType.PAIR
                        ? "(1,2)"
                        : type.parts().stream().map(Settings::example).collect(Collectors.joining(",", "(", ")"));
            case LIST ->
                type == ValueType.LIST
                        ? "[1,2,3]"
                        : type == ValueType.GRAPH
                                ? "[(1,2),(2,3)]"
                                : "[" + example(type.element()) + "," + example(type.element()) + "]";
        };
    }

    /** The words in the language's syntax. A shell has cut them at spaces, and may have taken the quotes off a text. */
    private static String spelt(Rules rules, List<String> words) {
        List<String> settings = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            boolean isName = word.matches(NAME)
                    && i + 1 < words.size()
                    && words.get(i + 1).startsWith("=");
            if (i == 0 || isName || STARTS.matcher(word).matches()) {
                settings.add(word);
            } else {
                settings.add(settings.remove(settings.size() - 1) + " " + word);
            }
        }
        Map<String, ValueType> types = new HashMap<>();
        Stream.concat(rules.inputVariables().stream(), rules.mechanics().position().stream())
                .forEach(variable -> types.put(variable.name(), variable.type()));
        return settings.stream()
                .map(setting -> setting.replaceFirst(",$", ""))
                .flatMap(setting ->
                        BARE.matcher(setting).matches() ? BETWEEN.splitAsStream(setting) : Stream.of(setting))
                .map(setting -> quotingText(setting, types))
                .collect(Collectors.joining(", "));
    }

    /** Puts back the quotes of a text, or of each text in a list of them, whose brackets may be left out too. */
    private static String quotingText(String setting, Map<String, ValueType> types) {
        Matcher bare = BARE.matcher(setting);
        ValueType type = bare.matches() ? types.get(bare.group(1)) : null;
        if (type == ValueType.TEXT) {
            return bare.group(1) + "=\"" + bare.group(2) + "\"";
        }
        if (type == ValueType.GRID) {
            String rows = bare.group(2).strip().replaceFirst("(?s)^\\[(.*)]$", "$1");
            return bare.group(1) + "=[" + rows.replaceAll("[^,\\s]+", "\"$0\"").replaceAll("\"\\s+\"", "\",\"") + "]";
        }
        return setting;
    }
}
