package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The cheapest int formulas of a grammar. Of those that agree at all the given points, only the first is kept. */
final class Terms {
    private static final int STEPS_A_VALUE = 6;

    /** A formula, and its value at each point. */
    static final class Evaluated {
        final Expression formula;
        final int[] values;
        final long[] defined;
        /** Whether the grammar offers it ready-made. */
        final boolean isSeed;

        Evaluated(Expression formula, int[] values, boolean isSeed) {
            this.formula = formula;
            this.values = values;
            this.isSeed = isSeed;
            defined = Rows.none(values.length);
            for (int row = 0; row < values.length; row++) {
                defined[row >> 6] |= (values[row] == Expression.UNDEFINED ? 0L : 1L) << row;
            }
        }

        boolean isConstant() {
            return formula instanceof Expression.Constant;
        }
    }

    private final List<Evaluated> all = new ArrayList<>();
    /** Entry c holds the terms of cost c. */
    private final List<List<Evaluated>> byCost = new ArrayList<>();

    private final Fingerprints seen = new Fingerprints();
    private final int[] scratch;
    private final Grammar grammar;
    private final Effort effort;
    private int room;

    /** Builds every seed, and at most this many other terms, up to a cost. */
    Terms(Grammar grammar, List<Point> points, int most, int dearest, Effort effort) {
        this.grammar = grammar;
        this.effort = effort;
        room = most;
        scratch = new int[points.size()];
        for (int cost = 0; cost <= dearest; cost++) {
            byCost.add(new ArrayList<>());
            for (Expression seed : grammar.numbers()) {
                if (seed.cost() == cost) {
                    plant(seed, points);
                }
            }
            for (Operator operator : grammar.operators()) {
                if (!operator.isTest()) {
                    build(operator, cost - operator.cost(), 0);
                }
                int surcharge = Math.max(operator.surcharge(true), operator.surcharge(false));
                if (surcharge > 0) {
                    build(operator, cost - operator.cost() - surcharge, surcharge);
                }
            }
        }
    }

    /** All of them, cheapest first. */
    List<Evaluated> all() {
        return all;
    }

    List<Evaluated> costing(int cost) {
        return cost > 0 && cost < byCost.size() ? byCost.get(cost) : List.of();
    }

    /** The cheapest that are not constants. */
    List<Evaluated> first(int count) {
        return all.stream().filter(term -> !term.isConstant()).limit(count).toList();
    }

    /** The term with exactly these values. */
    Optional<Evaluated> find(int[] values) {
        int number = seen.find(Fingerprints.of(values));
        return number == Fingerprints.ABSENT ? Optional.empty() : Optional.of(all.get(number));
    }

    private void plant(Expression seed, List<Point> points) {
        for (int row = 0; row < scratch.length; row++) {
            scratch[row] = seed.at(points.get(row));
        }
        if ((seed instanceof Expression.Constant || varies()) && seen.add(Fingerprints.of(scratch))) {
            keep(new Evaluated(seed, scratch.clone(), true));
        }
    }

    /** Applies an operator to operands of this total cost, where that carries this surcharge. */
    private void build(Operator operator, int operands, int surcharge) {
        if (operator.isUnary()) {
            for (Evaluated term : costing(operands)) {
                offer(operator, term, term);
            }
            return;
        }
        for (int leftCost = operands - 1; leftCost >= (operator.commutes() ? (operands + 1) / 2 : 1); leftCost--) {
            List<Evaluated> lefts = costing(leftCost);
            List<Evaluated> rights = costing(operands - leftCost);
            for (int i = 0; i < lefts.size() && room > 0; i++) {
                for (int j = operator.commutes() && 2 * leftCost == operands ? i : 0; j < rights.size(); j++) {
                    boolean hasConstant =
                            lefts.get(i).isConstant() || rights.get(j).isConstant();
                    if (surcharge == operator.surcharge(hasConstant)) {
                        offer(operator, lefts.get(i), rights.get(j));
                    }
                }
            }
        }
    }

    private void offer(Operator operator, Evaluated left, Evaluated right) {
        if (room <= 0
                || (left.isConstant() && right.isConstant())
                || !grammar.allows(operator, left.formula, right.formula)) {
            return;
        }
        // A small constant divided by something is a test in disguise.
        if (left.isConstant() && !operator.commutes() && operator != Operator.SUBTRACT) {
            return;
        }
        effort.spend((long) STEPS_A_VALUE * scratch.length);
        for (int row = 0; row < scratch.length; row++) {
            scratch[row] = operator.apply(left.values[row], right.values[row]);
        }
        if (varies() && seen.add(Fingerprints.of(scratch))) {
            boolean swaps =
                    operator == Operator.MULTIPLY ? right.isConstant() : operator.commutes() && left.isConstant();
            Expression formula =
                    swaps ? operator.of(right.formula, left.formula) : operator.of(left.formula, right.formula);
            keep(new Evaluated(formula, scratch.clone(), false));
            room--;
        }
    }

    /** Whether the values in hand are mostly defined, and not all one. */
    private boolean varies() {
        int undefined = 0;
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        for (int value : scratch) {
            if (value == Expression.UNDEFINED) {
                undefined++;
            } else {
                least = Math.min(least, value);
                greatest = Math.max(greatest, value);
            }
        }
        return least < greatest && 2 * undefined < scratch.length;
    }

    private void keep(Evaluated term) {
        all.add(term);
        byCost.get(byCost.size() - 1).add(term);
    }
}
