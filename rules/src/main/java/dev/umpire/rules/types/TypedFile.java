package dev.umpire.rules.types;

import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.layout.PastedSamples;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Parser;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Spelling;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A {@code .game} file that has passed the type checker. Build and use it on a {@code DeepStack}. */
public final class TypedFile {
    private final List<Rules> readings;
    private final List<ReadingChecker> checkers = new ArrayList<>();

    /** Parses and checks a source, or throws {@link InvalidGame} with every error found. */
    public TypedFile(Source source) {
        Parser.Parsed parsed = Parser.parse(source);
        var errors = new Errors();
        parsed.errors().forEach(errors::add);
        List<Reading> written = Reading.allOf(parsed.statements(), errors);
        requireAGame(source, written.get(0), errors);
        Set<String> position = new HashSet<>();
        for (Reading reading : written) {
            var checker = ReadingChecker.of(source, reading, errors);
            errors.within(reading, () -> position.addAll(checker.checkRules()));
            checkers.add(checker);
        }
        List<Rules> checked = new ArrayList<>();
        boolean whole = checkers.stream().allMatch(ReadingChecker::rulesAreWhole);
        for (int i = 0; i < written.size(); i++) {
            ReadingChecker checker = checkers.get(i);
            errors.within(
                    written.get(i), () -> checker.checkRest(position, whole).ifPresent(checked::add));
        }
        errors.throwIfAny();
        readings = PastedSamples.addedTo(checked);
    }

    private static void requireAGame(Source source, Reading stated, Errors errors) {
        var top = new Span(source, 0, 0);
        if (!errors.isEmpty()) {
            return;
        }
        if (stated.all(Statement.Declare.class).stream().noneMatch(Statement.Declare::isInput)) {
            throw top.error("the file has no `input`", "add one, such as `input n in 1..100`");
        }
        if (stated.all(Statement.MoveOf.class).isEmpty()) {
            throw top.error("the file has no `move`", "add one, such as `move n -> n - 1 if n > 0`");
        }
    }

    /** The stated rules, and then each other reading. */
    public List<Rules> readings() {
        return Collections.unmodifiableList(readings);
    }

    public Rules stated() {
        return readings.get(0);
    }

    /** The reading with this name, or {@link InvalidGame}. */
    public Rules reading(String name) {
        List<String> names = readings.stream().map(Rules::reading).toList();
        if (!names.contains(name)) {
            throw stated().error(
                            "there is no reading `" + name + "`", Spelling.suggest(name, names, "the readings are"));
        }
        return readings.get(names.indexOf(name));
    }

    /** What looks wrong without any search. */
    public List<Diagnostic> warnings() {
        return readings.stream()
                .flatMap(rules -> BagIndices.warnings(rules.mechanics()).stream())
                .distinct()
                .toList();
    }

    /** Caps as a command line gives them, such as {@code n=14, len(a)=3}. They must bind something in this file. */
    public synchronized List<Cap> caps(Source text) {
        ReadingChecker checker = checkers.get(0);
        List<Cap> caps = new ArrayList<>();
        for (Statement statement : Parser.caps(text)) {
            checker.claims().requireTarget((Statement.CapOf) statement, checker.cappable(stated().claims()));
            caps.add(checker.claims().cap((Statement.CapOf) statement));
        }
        return caps;
    }

    /**
     * Constant values as a command line gives them, such as {@code n=4, turn=Ehab}.
     *
     * @param values what each named input or state, or {@link Variable#TURN}, is given
     * @param place the position that they describe; its free variables are the inputs that it still needs
     */
    public record Described(Map<Variable, Expr> values, Place place) {}

    /** Reads settings against one of this file's readings. */
    public synchronized Described settings(Rules rules, Source text) {
        ReadingChecker checker =
                checkers.get(readings.stream().map(Rules::reading).toList().indexOf(rules.reading()));
        List<Node.Binding> bindings = Parser.settings(text);
        Place place = checker.place(bindings, new Span(text, 0, text.text().length()));
        Map<Variable, Expr> values = new LinkedHashMap<>();
        for (Node.Binding binding : bindings) {
            Variable variable = checker.variable(binding.name());
            values.put(variable, checker.constant(variable, binding.value()));
        }
        return new Described(values, place);
    }
}
