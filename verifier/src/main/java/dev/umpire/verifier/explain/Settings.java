package dev.umpire.verifier.explain;

import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.rules.types.TypedFile;
import java.util.ArrayList;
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

    private final Map<Variable, Value> values = new LinkedHashMap<>();
    private final Place place;

    /** Throws {@link InvalidGame} for words that do not describe one position. */
    public Settings(TypedFile file, Arena arena, List<String> words) {
        Rules rules = arena.rules();
        var source = new Source("arguments", spelt(rules, words));
        TypedFile.Settings parsed =
                words.isEmpty() ? new TypedFile.Settings(Map.of(), rules.start()) : file.settings(rules, source);
        place = parsed.place();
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
        arena.evaluator().prepare(List.copyOf(parsed.values().values()));
        parsed.values()
                .forEach((variable, value) ->
                        values.put(variable, arena.evaluator().setting(value)));
    }

    Place place() {
        return place;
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
        return switch (input.type().kind()) {
            case LIST -> "'" + input.name() + "=[1,2,3]'";
            case TEXT -> input.name() + "=TEXT";
            default -> input.name() + "=4";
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
        Set<String> texts = Stream.concat(rules.inputVariables().stream(), rules.mechanics().position().stream())
                .filter(variable -> variable.type() == ValueType.TEXT)
                .map(Variable::name)
                .collect(Collectors.toSet());
        return settings.stream()
                .map(setting -> setting.replaceFirst(",$", ""))
                .flatMap(setting ->
                        BARE.matcher(setting).matches() ? BETWEEN.splitAsStream(setting) : Stream.of(setting))
                .map(setting -> quotingText(setting, texts))
                .collect(Collectors.joining(", "));
    }

    private static String quotingText(String setting, Set<String> texts) {
        Matcher bare = BARE.matcher(setting);
        return bare.matches() && texts.contains(bare.group(1)) ? bare.group(1) + "=\"" + bare.group(2) + "\"" : setting;
    }
}
