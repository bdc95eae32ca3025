package dev.umpire.prover.fit;

import static dev.umpire.prover.formula.Fold.Reducer.COUNT;
import static dev.umpire.prover.formula.Fold.Reducer.MAX;
import static dev.umpire.prover.formula.Fold.Reducer.MIN;
import static dev.umpire.prover.formula.Fold.Reducer.SUM;
import static dev.umpire.prover.formula.Fold.Reducer.XOR;
import static dev.umpire.prover.formula.Operator.ADD;
import static dev.umpire.prover.formula.Operator.EQUAL;
import static dev.umpire.prover.formula.Operator.GREATER;
import static dev.umpire.prover.formula.Operator.MODULO;
import static dev.umpire.prover.formula.Operator.SUBTRACT;

import dev.umpire.prover.fit.Terms.Evaluated;
import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Fold;
import dev.umpire.prover.formula.Fold.Reducer;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Point;
import dev.umpire.prover.formula.Truth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The ints and bools that sum up one sequence: folds over its elements, its places and its neighbours. */
final class Measures {
    private static final int LETTERS = 4;
    private static final int ELEMENT_POINTS = 256;
    private static final int ELEMENT_TERMS = 120;
    private static final int ELEMENT_TESTS = 60;

    private final List<Expression> numbers = new ArrayList<>();
    private final List<Expression> tests = new ArrayList<>();
    private final Vocabulary words;
    private final Expression.Sequence sequence;
    private final Expression.Variable x;
    private final Expression.Variable i;
    private final Expression length;
    private final Expression here;
    private final Expression before;

    Measures(Vocabulary words, Expression.Sequence sequence, List<Point> points) {
        this.words = words;
        this.sequence = sequence;
        x = words.element();
        i = words.index();
        length = new Expression.Length(sequence);
        here = at(i);
        before = at(SUBTRACT.of(i, 1));
        numbers.add(length);
        if (sequence.isText()) {
            ofLetters(points);
        } else {
            ofInts();
            ofElementFormulas(points);
            ofAlternatePlaces();
        }
        ofOrder();
    }

    List<Expression> numbers() {
        return numbers;
    }

    List<Expression> tests() {
        return tests;
    }

    private void ofLetters(List<Point> points) {
        List<Expression.Constant> letters = points.stream()
                .flatMapToInt(point -> Arrays.stream(point.elements(sequence)))
                .distinct()
                .limit(LETTERS)
                .mapToObj(Expression::letter)
                .toList();
        for (Expression letter : letters) {
            numbers.add(each(COUNT, EQUAL.of(x, letter), 1));
            tests.add(EQUAL.of(at(Expression.of(0)), letter));
            tests.add(EQUAL.of(at(Expression.of(-1)), letter));
            ofPlacesWhere(EQUAL.of(here, letter), 3);
            for (Expression next : letters) {
                numbers.add(neighbours(Conditional.of(EQUAL.of(before, letter), EQUAL.of(here, next), Truth.FALSE), 4));
            }
        }
        tests.add(EQUAL.of(at(Expression.of(0)), at(Expression.of(-1))));
    }

    private void ofInts() {
        for (Reducer reducer : List.of(SUM, XOR, MAX, MIN)) {
            numbers.add(each(reducer, x, 1));
        }
        for (int index : new int[] {0, -1, 1, -2, 2}) {
            numbers.add(at(Expression.of(index)));
        }
        for (int modulus = 2; modulus <= 4; modulus++) {
            for (int residue = modulus - 1; residue >= 0; residue--) {
                numbers.add(each(COUNT, EQUAL.of(MODULO.of(x, modulus), residue), modulus < 4 ? 2 : 4));
            }
        }
        numbers.add(each(COUNT, EQUAL.of(x, 0), 2));
        numbers.add(each(COUNT, EQUAL.of(x, 1), 2));
        numbers.add(each(Reducer.GCD, x, 3));
        numbers.add(each(Reducer.MEX, x, 3));
        for (Reducer extreme : List.of(MIN, MAX)) {
            Expression.Variable inner = words.innerIndex();
            numbers.add(each(
                    COUNT,
                    EQUAL.of(x, new Fold(extreme, inner, inner, new Fold.Elements(sequence), Truth.TRUE, 1)),
                    3));
        }
        for (Expression test : List.of(EQUAL.of(MODULO.of(here, 2), 1), GREATER.of(here, 0), GREATER.of(here, 1))) {
            ofPlacesWhere(test, 4);
        }
        Expression.Variable bit = words.innerIndex();
        Expression column = each(SUM, MODULO.of(Operator.SHIFT_RIGHT.of(x, bit), 2), 1);
        var bits = new Fold.Range(Expression.of(0), Operator.BIT_LENGTH.of(each(MAX, x, 1)));
        List<Expression> moduli = new ArrayList<>(List.of(Expression.of(3), Expression.of(4)));
        words.ints().forEach(input -> moduli.add(Operator.NEXT.of(input)));
        moduli.forEach(modulus -> numbers.add(new Fold(MAX, MODULO.of(column, modulus), bit, bits, Truth.TRUE, 6)));
    }

    /** Sums, xors and counts of the cheapest formulas of one element and the int inputs. */
    private void ofElementFormulas(List<Point> points) {
        List<Point> elements = new ArrayList<>();
        List<Point> shuffled = new ArrayList<>(points);
        var random = new Random(1);
        Collections.shuffle(shuffled, random);
        for (Point point : shuffled.subList(0, Math.min(ELEMENT_POINTS, shuffled.size()))) {
            int[] values = point.elements(sequence);
            if (values.length > 0) {
                elements.add(point.with(x, values[random.nextInt(values.length)]));
            }
        }
        List<Expression> ints = new ArrayList<>(List.of(x));
        ints.addAll(words.ints());
        Grammar grammar = Grammar.over(ints, words);
        var effort = new Effort(0);
        var terms = new Terms(grammar, elements, ELEMENT_TERMS, 5, effort);
        List<Expression> formulas = new ArrayList<>();
        for (Evaluated term : terms.first(2 * ELEMENT_TERMS)) {
            formulas.add(term.formula);
        }
        words.ints().forEach(input -> formulas.add(MODULO.of(x, Operator.NEXT.of(input))));
        for (Expression formula : formulas) {
            numbers.add(each(SUM, formula, 1 + formula.cost()));
            numbers.add(each(XOR, formula, 1 + formula.cost()));
        }
        var conditions = new Conditions(grammar, terms, elements, ELEMENT_TESTS, 5, effort);
        for (int k = 0; k < Math.min(conditions.shelf().size(), 2 * ELEMENT_TESTS); k++) {
            numbers.add(each(COUNT, conditions.formula(k), conditions.formula(k).cost()));
        }
    }

    /** Every second element, or gap between elements, counted from either end. */
    private void ofAlternatePlaces() {
        for (Expression place : List.of(i, SUBTRACT.of(length, i))) {
            for (int parity = 0; parity < 2; parity++) {
                Expression chosen = EQUAL.of(MODULO.of(place, 2), parity);
                numbers.add(places(SUM, here, chosen, 3));
                numbers.add(places(XOR, here, chosen, 3));
                for (int start = 0; start >= -1; start--) {
                    Expression gap = SUBTRACT.of(here, new Conditional(GREATER.of(i, 0), before, Expression.of(start)));
                    numbers.add(places(XOR, gap, chosen, 5));
                    numbers.add(places(XOR, SUBTRACT.of(gap, 1), chosen, 5));
                }
            }
        }
    }

    /** Where the elements are that pass a test. */
    private void ofPlacesWhere(Expression test, int cost) {
        Expression last = SUBTRACT.of(length, 1);
        for (Expression place : List.of(i, ADD.of(i, 1), SUBTRACT.of(length, i), SUBTRACT.of(last, i))) {
            numbers.add(places(SUM, place, test, cost));
            numbers.add(places(XOR, place, test, cost));
            numbers.add(places(COUNT, EQUAL.of(MODULO.of(place, 2), 0), test, cost + 1));
        }
        var upToEnd = new Fold.Range(Expression.of(0), length);
        numbers.add(new Fold(MIN, i, i, upToEnd, Conditional.of(EQUAL.of(i, length), Truth.TRUE, test), cost));
        numbers.add(places(MIN, i, Conditional.of(EQUAL.of(i, last), Truth.TRUE, test), cost));
        var fromStart = new Fold.Range(Expression.of(-1), last);
        numbers.add(new Fold(MAX, i, i, fromStart, Conditional.of(EQUAL.of(i, -1), Truth.TRUE, test), cost));
    }

    private void ofOrder() {
        numbers.add(each(Reducer.KINDS, x, 3));
        numbers.add(neighbours(Operator.NOT_EQUAL.of(before, here), 3));
        numbers.add(neighbours(EQUAL.of(before, here), 3));
        numbers.add(neighbours(GREATER.of(before, here), 4));
        numbers.add(places(COUNT, Operator.NOT_EQUAL.of(here, at(SUBTRACT.of(Expression.of(-1), i))), Truth.TRUE, 4));
        Expression.Variable j = words.innerIndex();
        var earlier = new Fold.Range(Expression.of(0), SUBTRACT.of(i, 1));
        for (Expression inverted : List.of(GREATER.of(at(j), here), GREATER.of(here, at(j)))) {
            numbers.add(places(SUM, new Fold(COUNT, inverted, j, earlier, Truth.TRUE, 1), Truth.TRUE, 4));
        }
    }

    private Expression at(Expression index) {
        return new Expression.Element(sequence, index);
    }

    private Expression each(Reducer reducer, Expression element, int cost) {
        return new Fold(reducer, element, x, new Fold.Elements(sequence), Truth.TRUE, cost);
    }

    private Expression places(Reducer reducer, Expression element, Expression filter, int cost) {
        return new Fold(reducer, element, i, new Fold.Indices(sequence), filter, cost);
    }

    private Expression neighbours(Expression test, int cost) {
        return new Fold(COUNT, test, i, new Fold.Range(Expression.of(1), SUBTRACT.of(length, 1)), Truth.TRUE, cost);
    }
}
