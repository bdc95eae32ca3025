package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Joined;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What formulas are built from.
 *
 * @param numbers the ints that search starts with: inputs, constants, and measures of sequences
 * @param tests ready-made bools
 * @param dialect narrows the ways in which the operators may be applied
 */
public record Grammar(
        List<Expression> numbers, List<Expression> tests, List<Operator> operators, Optional<Dialect> dialect) {
    private static final int LARGEST_CONSTANT = 10;

    /** A constant that the rules mention costs no more than this. */
    private static final int MENTIONED = 2;

    /** The grammar over some inputs. The points show which elements and letters their sequences hold. */
    public static Grammar of(Vocabulary words, List<Point> points) {
        Grammar plain = over(words.ints(), words);
        List<Expression> numbers = new ArrayList<>(words.ints());
        List<Expression> tests = new ArrayList<>();
        for (Operator operator : List.of(Operator.ADD, Operator.MAX, Operator.MIN, Operator.XOR)) {
            if (words.ints().size() > 2 && plain.operators.contains(operator)) {
                numbers.add(Joined.of(operator, words.ints()));
            }
        }
        for (Expression.Sequence sequence : words.sequences()) {
            var measures = new Measures(words, sequence, points);
            measures.numbers().stream().filter(words::canSay).forEach(numbers::add);
            measures.tests().stream().filter(words::canSay).forEach(tests::add);
        }
        numbers.addAll(plain.numbers.subList(words.ints().size(), plain.numbers.size()));
        return new Grammar(numbers, tests, plain.operators, Optional.empty());
    }

    /** The grammar over some ints and tests, with only these operators. */
    public static Grammar narrowed(List<Expression> ints, List<Expression> tests, Set<Operator> allowed) {
        Grammar all = over(ints, new Vocabulary(List.of(), List.of(), List.of(), Set.of(), Set.of()));
        return new Grammar(
                all.numbers,
                tests,
                all.operators.stream().filter(allowed::contains).toList(),
                Optional.empty());
    }

    /** The part of it that is in a dialect. */
    public Grammar within(Dialect wanted) {
        return new Grammar(
                numbers.stream().filter(wanted::holds).toList(),
                tests.stream().filter(wanted::holds).toList(),
                operators,
                Optional.of(wanted));
    }

    /** The same, starting with only some of its ints. */
    public Grammar keeping(Predicate<Expression> isKept) {
        return new Grammar(numbers.stream().filter(isKept).toList(), tests, operators, dialect);
    }

    boolean allows(Operator operator, Expression left, Expression right) {
        return dialect.isEmpty() || dialect.get().allows(operator, left, right);
    }

    List<Expression> inputs() {
        return numbers.stream().filter(Expression.Variable.class::isInstance).toList();
    }

    /** The grammar over some ints alone. */
    static Grammar over(List<? extends Expression> ints, Vocabulary words) {
        List<Expression> numbers = new ArrayList<>(ints);
        for (int value = 0; value <= LARGEST_CONSTANT; value++) {
            numbers.add(Expression.of(value));
        }
        for (int value : words.constants()) {
            if (value > LARGEST_CONSTANT) {
                numbers.add(new Expression.Constant(value, Integer.toString(value), MENTIONED));
            }
        }
        List<Operator> operators = new ArrayList<>(List.of(Operator.values()));
        // There are few terms with one operand, so they go first, before the room runs out.
        operators.sort(Comparator.comparing(operator -> !operator.isUnary()));
        operators.removeIf(operator -> !words.canSay(operator.of(Expression.of(1), Expression.of(1))));
        return new Grammar(numbers, List.of(), operators, Optional.empty());
    }
}
