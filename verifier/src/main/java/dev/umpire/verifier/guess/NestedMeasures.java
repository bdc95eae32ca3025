package dev.umpire.verifier.guess;

import dev.umpire.rules.tree.Children;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.verifier.check.GameFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ints and flat sequences by which formulas see a tree, a graph, a grid or any other nested input. Each is an expression
 * of the language, so a formula can name it by its text.
 */
final class NestedMeasures {
    private static final Pattern CALL = Pattern.compile("(\\w+)\\(");

    private final Rules rules;
    private final List<String> texts = new ArrayList<>();

    /** The variables of the measures' own comprehensions. */
    private final String item;

    private final String row;

    private NestedMeasures(Rules rules) {
        this.rules = rules;
        item = unused("e", "z", "c");
        row = unused("r", "row");
    }

    /**
     * A reading with its measures, which are typed as claims that are added to the file.
     *
     * @param measures by their texts
     */
    record Measured(Rules rules, Map<String, Expr> measures) {}

    static Measured of(GameFile file, String reading) {
        Rules rules = file.typed().reading(reading);
        var found = new NestedMeasures(rules);
        rules.inputs().forEach(found::add);
        Set<String> defs = file.typed().readings().stream()
                .flatMap(each -> each.defs().keySet().stream())
                .collect(Collectors.toSet());
        List<String> texts = found.texts.stream()
                .filter(text -> CALL.matcher(text).results().noneMatch(call -> defs.contains(call.group(1))))
                .toList();
        if (texts.isEmpty()) {
            return new Measured(rules, Map.of());
        }
        var source = new StringBuilder(rules.source().text());
        for (int i = 0; i < texts.size(); i++) {
            source.append("\nclaim umpire_measure_" + i + ": " + texts.get(i) + " == " + texts.get(i));
        }
        Rules measured =
                GameFile.parse(rules.source().name(), source.toString()).typed().reading(reading);
        Map<String, Expr> measures = new LinkedHashMap<>();
        for (int i = 0; i < texts.size(); i++) {
            Expr condition = measured.claims().get(rules.claims().size() + i).condition();
            measures.put(texts.get(i), Children.of(condition).outside().get(0));
        }
        return new Measured(measured, measures);
    }

    private void add(Input input) {
        String name = input.variable().name();
        ValueType type = input.variable().type();
        if (input.limits() instanceof Domain.Graphs graphs) {
            addGraph(name, graphs);
        } else if (type.isTuple()) {
            flatParts(type).forEach(part -> texts.add(name + "[" + part + "]"));
        } else if (type == ValueType.GRID) {
            texts.add("join(" + row + " for " + row + " in " + name + ")");
            texts.add(each("len(" + item + ")", name));
        } else if (type == ValueType.listOf(ValueType.LIST)) {
            texts.add("[" + item + " for " + row + " in " + name + " for " + item + " in " + row + "]");
            texts.add(each("sum(" + item + ")", name));
        } else if (type.isList() && type.element().isTuple()) {
            flatParts(type.element())
                    .filter(part -> type.element().parts().get(part) == ValueType.INT)
                    .forEach(part -> texts.add(each(item + "[" + part + "]", name)));
        } else if (type.isNested()) {
            texts.add("len(" + name + ")");
        }
    }

    /** An int input that ranges up to the number of vertices is taken for a vertex, and vertex 1 for a tree's root. */
    private void addGraph(String graph, Domain.Graphs family) {
        String n = family.n().span().text();
        List<String> marked = rules.inputs().stream()
                .filter(input -> input.limits() instanceof Domain.Range range
                        && range.low().span().text().equals("1")
                        && range.high()
                                .filter(high -> high.span().text().equals(n))
                                .isPresent())
                .map(input -> input.variable().name())
                .toList();
        String vertices = "1.." + n;
        String degree = family.kind().isDirected() ? "len(successors(%s, %s))" : "degree(%s, %s)";
        texts.add(each(String.format(Locale.ROOT, degree, graph, item), vertices));
        if (!family.kind().isTree()) {
            texts.add("len(" + graph + ")");
            texts.add(each("len(component(" + graph + ", " + item + "))", vertices));
        }
        for (String root : marked.isEmpty() ? List.of("1") : marked) {
            texts.add(String.format(Locale.ROOT, degree, graph, root));
            texts.add(each("distance(" + graph + ", " + root + ", " + item + ")", vertices));
            marked.subList(marked.indexOf(root) + 1, marked.size())
                    .forEach(other -> texts.add("distance(" + graph + ", " + root + ", " + other + ")"));
        }
        marked.forEach(vertex -> texts.add("distance(" + graph + ", " + vertex + ", 1)"));
    }

    private static IntStream flatParts(ValueType tuple) {
        return IntStream.range(0, tuple.parts().size())
                .filter(part -> tuple.parts().get(part) == ValueType.INT
                        || tuple.parts().get(part).isFlat());
    }

    private String each(String element, String domain) {
        return "[" + element + " for " + item + " in " + domain + "]";
    }

    /** The first of these names that the file nowhere uses as a word, or else the first with a number. */
    private String unused(String... names) {
        Set<String> words = Set.copyOf(List.of(rules.source().text().split("[^\\p{L}\\p{N}_]+", -1)));
        return Stream.concat(Stream.of(names), Stream.iterate(1, i -> i + 1).map(i -> names[0] + i))
                .filter(name -> !words.contains(name))
                .findFirst()
                .orElseThrow();
    }
}
