package dev.umpire.verifier.guess;

import dev.umpire.prover.fit.Grammar;
import dev.umpire.prover.fit.Vocabulary;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Fold;
import dev.umpire.prover.formula.Point;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Some of a file's variables as formulas see them, and the names that mean something else in that file. */
final class Notation {
    private static final int MOST_CONSTANTS = 8;

    private final Arena arena;
    private final boolean hasMeasures;

    /** The variables, and the measures of nested ones, by their texts. */
    private final Map<String, Expr> ints = new LinkedHashMap<>();

    private final Map<String, Expr> sequences = new LinkedHashMap<>();
    private final Vocabulary words;

    /** A pasted claim stands in every reading, so the defs of all of them count. */
    Notation(Arena arena, List<Variable> variables, Map<String, Expr> measures, List<Rules> readings) {
        this.arena = arena;
        hasMeasures = !measures.isEmpty();
        Rules rules = arena.rules();
        Map<String, Expr> all = new LinkedHashMap<>();
        variables.forEach(variable ->
                all.put(variable.name(), new Expr.Ref(variable, rules.answer().span())));
        all.putAll(measures);
        arena.evaluator().prepare(List.copyOf(measures.values()));
        all.forEach((text, expr) -> {
            if (expr.type() == ValueType.INT || expr.type().isFlat()) {
                (expr.type().isFlat() ? sequences : ints).put(text, expr);
            }
        });
        Set<String> taken = new HashSet<>(rules.players());
        variables.forEach(variable -> taken.add(variable.name()));
        rules.inputVariables().forEach(variable -> taken.add(variable.name()));
        Set<String> hidden = new HashSet<>();
        readings.forEach(reading -> hidden.addAll(reading.defs().keySet()));
        words = new Vocabulary(
                ints.keySet().stream().map(this::number).toList(),
                sequences.keySet().stream().map(this::sequence).toList(),
                constants(rules),
                taken,
                hidden);
    }

    /** A measure is long to read, so it is not folded over merely to repeat something that ignores its elements. */
    Grammar grammar(List<Point> points) {
        Grammar all = Grammar.of(words, points);
        Pattern element = Pattern.compile("\\b" + words.element().text() + "\\b");
        Predicate<Expression> isIdle = number -> number instanceof Fold fold
                && fold.variable().equals(words.element())
                && !element.matcher(fold.element().text()).find();
        return hasMeasures ? all.keeping(isIdle.negate()) : all;
    }

    boolean hasMeasures() {
        return hasMeasures;
    }

    Vocabulary words() {
        return words;
    }

    Expression.Variable number(Variable variable) {
        return number(variable.name());
    }

    Expression.Sequence sequence(Variable variable) {
        return sequence(variable.name());
    }

    Point point(Bindings bindings) {
        return new Point(
                values(ints, bindings)
                        .mapToInt(value -> Expression.narrow(value.number()))
                        .toArray(),
                values(sequences, bindings)
                        .map(value -> Arrays.stream(value.shared())
                                .mapToInt(Expression::narrow)
                                .toArray())
                        .toArray(int[][]::new));
    }

    /** The sum of the absolute values of the ints and of the lengths. */
    double size(Point point) {
        double size = words.ints().stream()
                .mapToDouble(each -> Math.abs((double) each.at(point)))
                .sum();
        for (Expression.Sequence sequence : words.sequences()) {
            for (int item : point.elements(sequence)) {
                size += 1 + (sequence.isText() ? 0 : Math.abs((double) item));
            }
        }
        return size;
    }

    private Expression.Variable number(String text) {
        return new Expression.Variable(
                text, Point.BOUND + List.copyOf(ints.keySet()).indexOf(text));
    }

    private Expression.Sequence sequence(String text) {
        return new Expression.Sequence(
                text,
                List.copyOf(sequences.keySet()).indexOf(text),
                Objects.requireNonNull(sequences.get(text)).type() == ValueType.TEXT);
    }

    private Stream<Value> values(Map<String, Expr> exprs, Bindings bindings) {
        return exprs.values().stream().map(expr -> arena.evaluate(expr, bindings));
    }

    private static List<Integer> constants(Rules rules) {
        List<Expr> all = new ArrayList<>();
        all.addAll(rules.mechanics().within());
        return all.stream()
                .filter(each -> each instanceof Expr.Constant && each.type() == ValueType.INT)
                .map(each -> Expression.narrow(((Expr.Constant) each).value().number()))
                .filter(value -> value > 3)
                .distinct()
                .limit(MOST_CONSTANTS)
                .toList();
    }
}
