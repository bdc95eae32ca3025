package dev.umpire.verifier.guess;

import dev.umpire.prover.fit.Vocabulary;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Point;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Some of a file's variables as formulas see them, and the names that mean something else in that file. */
final class Notation {
    private static final int MOST_CONSTANTS = 8;

    private final List<Variable> ints;
    private final List<Variable> sequences;
    private final Vocabulary words;

    /** A pasted claim stands in every reading, so the defs of all of them count. */
    Notation(List<Variable> variables, Rules rules, List<Rules> readings) {
        ints = variables.stream().filter(each -> each.type() == ValueType.INT).toList();
        sequences = variables.stream().filter(each -> each.type().isFlat()).toList();
        Set<String> taken = new HashSet<>(rules.players());
        variables.forEach(variable -> taken.add(variable.name()));
        Set<String> hidden = new HashSet<>();
        readings.forEach(reading -> hidden.addAll(reading.defs().keySet()));
        words = new Vocabulary(
                ints.stream().map(this::number).toList(),
                sequences.stream().map(this::sequence).toList(),
                constants(rules),
                taken,
                hidden);
    }

    Vocabulary words() {
        return words;
    }

    Expression.Variable number(Variable variable) {
        return new Expression.Variable(variable.name(), Point.BOUND + ints.indexOf(variable));
    }

    Expression.Sequence sequence(Variable variable) {
        return new Expression.Sequence(variable.name(), sequences.indexOf(variable), variable.type() == ValueType.TEXT);
    }

    Point point(Bindings bindings) {
        int[] numbers = new int[ints.size()];
        Arrays.setAll(numbers, i -> Expression.narrow(bindings.get(ints.get(i)).number()));
        int[][] elements = new int[sequences.size()][];
        for (int i = 0; i < elements.length; i++) {
            long[] items = bindings.get(sequences.get(i)).shared();
            elements[i] = new int[items.length];
            Arrays.setAll(elements[i], j -> Expression.narrow(items[j]));
        }
        return new Point(numbers, elements);
    }

    /** The sum of the absolute values of the ints and of the lengths. */
    double size(Bindings bindings) {
        double size = 0;
        for (Variable variable : ints) {
            size += Math.abs((double) bindings.get(variable).number());
        }
        for (Variable variable : sequences) {
            Value value = bindings.get(variable);
            for (long item : value.shared()) {
                size += 1 + (value.type() == Type.TEXT ? 0 : Math.abs((double) item));
            }
        }
        return size;
    }

    private static List<Integer> constants(Rules rules) {
        List<Expr> all = new ArrayList<>();
        rules.mechanics().moves().forEach(move -> all.addAll(Uses.within(move.clauses(), move.results())));
        rules.mechanics().endings().forEach(ending -> all.addAll(Uses.within(List.of(), ending.expressions())));
        return all.stream()
                .filter(each -> each instanceof Expr.Constant && each.type() == ValueType.INT)
                .map(each -> Expression.narrow(((Expr.Constant) each).value().number()))
                .filter(value -> value > 3)
                .distinct()
                .limit(MOST_CONSTANTS)
                .toList();
    }
}
