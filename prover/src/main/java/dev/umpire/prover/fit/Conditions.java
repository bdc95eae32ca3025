package dev.umpire.prover.fit;

import dev.umpire.prover.fit.Terms.Evaluated;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cheapest tests on terms, one for each way to divide the points. Condition 2k is a test and 2k + 1 its opposite.
 * Where a test is undefined, neither is true.
 */
final class Conditions {
    private static final int LEAST_CONSTANT = -3;
    private static final int GREATEST_CONSTANT = 40;
    private static final int DEAREST_CONSTANT = 3;

    /** With one input most tests are repeats, and the room would take long to fill. */
    private static final int TRIES_A_TEST = 4;

    private final List<Expression> tests = new ArrayList<>();
    private final Fingerprints seen = new Fingerprints();
    private final RowSetIndex shelf;
    private final Grammar grammar;
    private final Terms terms;
    private final Effort effort;
    private final int rows;
    private final long[] equal;
    private final long[] greater;
    private final long[] less;
    private final long[] opposite;
    private int room;
    private int tries;
    private int cost;

    /** Builds the simplest tests on every seed, and about this many others, up to a cost. */
    Conditions(Grammar grammar, Terms terms, List<Point> points, int most, int dearest, Effort effort) {
        this.grammar = grammar;
        this.terms = terms;
        this.effort = effort;
        rows = points.size();
        room = most;
        tries = TRIES_A_TEST * most;
        shelf = new RowSetIndex(rows, effort);
        equal = Rows.none(rows);
        greater = Rows.none(rows);
        less = Rows.none(rows);
        opposite = Rows.none(rows);
        for (cost = 1; cost <= dearest; cost++) {
            for (Expression test : grammar.tests()) {
                if (test.cost() == cost) {
                    int[] values = points.stream().mapToInt(test::at).toArray();
                    long[] defined = Rows.where(rows, row -> values[row] != Expression.UNDEFINED);
                    if (isNew(Rows.where(rows, row -> values[row] == 1), defined)) {
                        tests.add(test);
                    }
                }
            }
            compareWithConstants();
            takeResidues(2);
            takeResidues(3);
            applyTests();
            compareWithEachOther();
        }
    }

    /** The rows where each condition is true. */
    RowSetIndex shelf() {
        return shelf;
    }

    Expression formula(int condition) {
        Expression test = tests.get(condition / 2);
        return condition % 2 == 0 ? test : test.negated();
    }

    private List<Evaluated> operands(int termCost) {
        return terms.costing(termCost).stream()
                .filter(term -> !term.isConstant() && (room > 0 || term.isSeed))
                .toList();
    }

    private void compareWithConstants() {
        // The simpler term goes first: n > 4 reads better than n - 1 > 3.
        for (int price = DEAREST_CONSTANT; price >= 1; price--) {
            List<Expression.Constant> constants = new ArrayList<>();
            for (int value = LEAST_CONSTANT; value <= GREATEST_CONSTANT; value++) {
                constants.add(Expression.of(value));
            }
            grammar.numbers().stream()
                    .filter(number ->
                            number instanceof Expression.Constant constant && constant.value() > GREATEST_CONSTANT)
                    .forEach(number -> constants.add((Expression.Constant) number));
            int wanted = price;
            constants.removeIf(constant -> constant.cost() != wanted);
            int[][] columns = new int[constants.size()][rows];
            for (int i = 0; i < columns.length; i++) {
                Arrays.fill(columns[i], constants.get(i).value());
            }
            for (Evaluated term : operands(cost - 1 - price)) {
                // A large constant is likely to be an accident, unless what it is compared with is simple.
                boolean plausible = price == 1 || cost - 1 - price <= 2 * (DEAREST_CONSTANT - price) + 1;
                for (int i = 0; i < columns.length && plausible && (room > 0 || term.isSeed); i++) {
                    compare(term.values, columns[i]);
                    offer(equal, term.defined, Operator.EQUAL, term.formula, constants.get(i));
                    offer(greater, term.defined, Operator.GREATER, term.formula, constants.get(i));
                }
            }
        }
    }

    private void takeResidues(int modulus) {
        for (Evaluated term : operands(cost - modulus - 1)) {
            for (int residue = 0; residue < (modulus == 2 ? 1 : modulus) && (room > 0 || term.isSeed); residue++) {
                int wanted = residue;
                effort.spend(4L * rows);
                if (isNew(Rows.where(rows, row -> Math.floorMod(term.values[row], modulus) == wanted), term.defined)) {
                    tests.add(Operator.EQUAL.of(Operator.MODULO.of(term.formula, modulus), residue));
                }
            }
        }
    }

    private void applyTests() {
        for (Operator test : List.of(Operator.IS_PRIME, Operator.IS_SQUARE, Operator.IS_FIBONACCI)) {
            for (Evaluated term :
                    grammar.operators().contains(test) ? operands(cost - test.cost()) : List.<Evaluated>of()) {
                if (term.formula.cost() <= 4 && grammar.allows(test, term.formula, term.formula)) {
                    int[] values = new int[rows];
                    Arrays.setAll(values, row -> test.apply(term.values[row], term.values[row]));
                    effort.spend(10L * rows);
                    long[] defined = Rows.where(rows, row -> values[row] != Expression.UNDEFINED);
                    offer(Rows.where(rows, row -> values[row] == 1), defined, test, term.formula, term.formula);
                }
            }
        }
    }

    private void compareWithEachOther() {
        for (int rightCost = (cost - 1) / 2; rightCost >= 1 && room > 0; rightCost--) {
            List<Evaluated> lefts = operands(cost - 1 - rightCost);
            List<Evaluated> rights = operands(rightCost);
            for (int i = 0; i < lefts.size() && room > 0; i++) {
                Evaluated left = lefts.get(i);
                for (int j = 2 * rightCost == cost - 1 ? i + 1 : 0; j < rights.size(); j++) {
                    Evaluated right = rights.get(j);
                    long[] defined = Rows.both(left.defined, right.defined);
                    compare(left.values, right.values);
                    offer(equal, defined, Operator.EQUAL, left.formula, right.formula);
                    offer(greater, defined, Operator.GREATER, left.formula, right.formula);
                    offer(less, defined, Operator.GREATER, right.formula, left.formula);
                }
            }
        }
    }

    private void compare(int[] left, int[] right) {
        effort.spend(2L * rows);
        for (int word = 0; word < equal.length; word++) {
            long below = 0;
            long above = 0;
            for (int row = Math.min(rows, (word + 1) * Long.SIZE) - 1; row >= word * Long.SIZE; row--) {
                long difference = (long) left[row] - right[row];
                below = below << 1 | difference >>> 63;
                above = above << 1 | -difference >>> 63;
            }
            less[word] = below;
            greater[word] = above;
            equal[word] = ~(below | above);
        }
    }

    private void offer(long[] holds, long[] defined, Operator test, Expression left, Expression right) {
        if (isNew(holds, defined)) {
            tests.add(test.of(left, right));
        }
    }

    /** Shelves a way to divide the rows, unless it is known or one-sided. The caller then adds its test. */
    private boolean isNew(long[] holds, long[] defined) {
        long anyTrue = 0;
        long anyFalse = 0;
        for (int word = 0; word < holds.length; word++) {
            opposite[word] = defined[word] & ~holds[word];
            holds[word] &= defined[word];
            anyTrue |= holds[word];
            anyFalse |= opposite[word];
        }
        effort.spend(60);
        if (--tries == 0) {
            room = 0;
        }
        if (anyTrue == 0 || anyFalse == 0 || !seen.add(Fingerprints.of(holds) + Fingerprints.of(opposite))) {
            return false;
        }
        shelf.add(holds, cost);
        shelf.add(opposite, cost);
        room--;
        return true;
    }
}
