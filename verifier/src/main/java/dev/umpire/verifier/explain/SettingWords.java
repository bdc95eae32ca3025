package dev.umpire.verifier.explain;

import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How {@code name=value} settings are written on a command line. */
final class SettingWords {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*";
    private static final Pattern STARTS = Pattern.compile("\\s*" + NAME + "\\s*=(?!=).*", Pattern.DOTALL);
    private static final Pattern BETWEEN = Pattern.compile(",\\s*(?=" + NAME + "\\s*=(?!=))");
    private static final Pattern BARE = Pattern.compile("\\s*(" + NAME + ")\\s*=\\s*([^\"'“‘]*)");

    private SettingWords() {}

    /** The words in the language's syntax. A shell has cut them at spaces, and may have taken the quotes off a text. */
    static String spelt(Rules rules, List<String> words) {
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

    /** A setting of this input, to suggest in a message, quoted for a shell. */
    static String example(Variable input) {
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
                        : type.parts().stream().map(SettingWords::example).collect(Collectors.joining(",", "(", ")"));
            case LIST ->
                type == ValueType.LIST
                        ? "[1,2,3]"
                        : type == ValueType.GRAPH
                                ? "[(1,2),(2,3)]"
                                : "[" + example(type.element()) + "," + example(type.element()) + "]";
        };
    }
}
