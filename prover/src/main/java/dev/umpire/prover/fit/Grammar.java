package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Formula;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Point;
import dev.umpire.prover.formula.Total;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What formulas are built from.
 *
 * @param numbers the ints that search starts with: inputs, constants, and measures of sequences
 * @param tests ready-made bools
 */
public record Grammar(List<Formula> numbers, List<Formula> tests, List<Operator> operators) {
    private static final int LARGEST_CONSTANT = 10;

    /** A constant that the rules mention costs no more than this. */
    private static final int MENTIONED = 2;

    /** The grammar over some inputs. The points show which elements and letters their sequences hold. */
    public static Grammar of(Vocabulary words, List<Point> points) {
        Grammar plain = over(words.ints(), words);
        List<Formula> numbers = new ArrayList<>(words.ints());
        List<Formula> tests = new ArrayList<>();
        for (Operator operator : List.of(Operator.ADD, Operator.MAX, Operator.MIN, Operator.XOR)) {
            if (words.ints().size() > 2 && plain.operators.contains(operator)) {
                numbers.add(Total.of(operator, words.ints()));
            }
        }
        for (Formula.Sequence sequence : words.sequences()) {
            var measures = new Measures(words, sequence, points);
            measures.numbers().stream().filter(words::canSay).forEach(numbers::add);
            measures.tests().stream().filter(words::canSay).forEach(tests::add);
        }
        numbers.addAll(plain.numbers.subList(words.ints().size(), plain.numbers.size()));
        return new Grammar(numbers, tests, plain.operators);
    }

    /** The grammar over some ints alone. */
    static Grammar over(List<? extends Formula> ints, Vocabulary words) {
        List<Formula> numbers = new ArrayList<>(ints);
        for (int value = 0; value <= LARGEST_CONSTANT; value++) {
            numbers.add(Formula.of(value));
        }
        for (int value : words.constants()) {
            if (value > LARGEST_CONSTANT) {
                numbers.add(new Formula.Constant(value, Integer.toString(value), MENTIONED));
            }
        }
        List<Operator> operators = new ArrayList<>(List.of(Operator.values()));
        // There are few terms with one operand, so they go first, before the room runs out.
        operators.sort(Comparator.comparing(operator -> !operator.isUnary()));
        operators.removeIf(operator -> !words.canSay(operator.of(Formula.of(1), Formula.of(1))));
        return new Grammar(numbers, List.of(), operators);
    }
}
