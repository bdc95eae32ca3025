package dev.umpire.prover.fit;

import dev.umpire.prover.fit.Terms.Evaluated;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Operator;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Formulas that join two terms by one operator. They are never stored, so they reach past what memory holds. */
final class Pairs {
    private static final int STEPS_A_PAIR = 30;

    private Pairs() {}

    /** The cheapest that is right for the whole sample, within a cost and a number of steps. */
    static Optional<Expression> find(Grammar grammar, Observations sample, Terms terms, int bound, long steps) {
        int[] wanted = new int[sample.size()];
        for (int row = 0; row < wanted.length; row++) {
            wanted[row] = sample.value(row);
        }
        return sample.isBool()
                ? comparison(grammar, wanted, terms, bound, steps)
                : combination(grammar, wanted, terms, bound);
    }

    /** For each term, looks up the one that would make up the difference. */
    private static Optional<Expression> combination(Grammar grammar, int[] wanted, Terms terms, int bound) {
        Optional<Expression> best = Optional.empty();
        int[] needed = new int[wanted.length];
        for (Evaluated right : terms.all()) {
            for (Operator operator : List.of(Operator.ADD, Operator.SUBTRACT, Operator.XOR)) {
                if (right.formula.cost() + 1 >= Choices.below(best, bound)) {
                    return best;
                }
                Operator inverse = operator == Operator.XOR
                        ? operator
                        : operator == Operator.ADD ? Operator.SUBTRACT : Operator.ADD;
                for (int row = 0; row < needed.length; row++) {
                    needed[row] = inverse.apply(wanted[row], right.values[row]);
                }
                Optional<Expression> found = terms.find(needed).map(left -> operator.of(left.formula, right.formula));
                if (found.isPresent()
                        && found.get().cost() <= Choices.below(best, bound)
                        && grammar.operators().contains(operator)
                        && grammar.dialect().stream().allMatch(dialect -> dialect.holds(found.get()))
                        && Arrays.stream(needed).noneMatch(value -> value == Expression.UNDEFINED)) {
                    best = found;
                }
            }
        }
        return best;
    }

    /** Two terms compared, or the parity of the lesser or the greater, which is how a count of moves often looks. */
    private static Optional<Expression> comparison(Grammar grammar, int[] wanted, Terms terms, int bound, long steps) {
        boolean hasExtremes = grammar.operators().containsAll(List.of(Operator.MIN, Operator.MAX));
        Optional<Expression> best = Optional.empty();
        long left = steps;
        for (int cost = 3; cost <= Choices.below(best, bound); cost++) {
            for (int rightCost = (cost - 1) / 2; rightCost >= 1; rightCost--) {
                List<Evaluated> rights = terms.costing(rightCost);
                for (Evaluated term : terms.costing(cost - 1 - rightCost)) {
                    for (int j = 0; j < rights.size(); j++) {
                        Optional<Expression> found = relation(wanted, term, rights.get(j));
                        if (found.isPresent()) {
                            return found;
                        }
                        if (hasExtremes && best.isEmpty()) {
                            best = parity(wanted, term, rights.get(j)).filter(formula -> formula.cost() <= bound);
                        }
                    }
                    left -= (long) STEPS_A_PAIR * rights.size();
                    if (left < 0) {
                        return best;
                    }
                }
            }
        }
        return best;
    }

    private static Optional<Expression> parity(int[] wanted, Evaluated left, Evaluated right) {
        // Bit 0 says that "the lesser is even" may still be it, bit 1 "odd"; bits 2 and 3 are for the greater.
        int open = 0b1111;
        for (int row = 0; row < wanted.length && open != 0; row++) {
            int lesser = (Math.min(left.values[row], right.values[row]) ^ wanted[row] ^ 1) & 1;
            int greater = (Math.max(left.values[row], right.values[row]) ^ wanted[row] ^ 1) & 1;
            open &= (1 << lesser) | (4 << greater);
        }
        if (open == 0 || !areDefined(left, right)) {
            return Optional.empty();
        }
        int choice = Integer.numberOfTrailingZeros(open);
        Expression extreme = (choice < 2 ? Operator.MIN : Operator.MAX).of(left.formula, right.formula);
        return Optional.of(Operator.EQUAL.of(Operator.PARITY.of(extreme), choice % 2));
    }

    private static boolean areDefined(Evaluated left, Evaluated right) {
        return Rows.count(Rows.both(left.defined, right.defined)) == left.values.length;
    }

    private static Optional<Expression> relation(int[] wanted, Evaluated left, Evaluated right) {
        // Bits 0, 1 and 2 say that less, equal and greater came with false; bits 3 to 5, with true.
        int seen = 0;
        for (int row = 0; row < wanted.length; row++) {
            seen |= 1 << (Long.signum((long) left.values[row] - right.values[row]) + 1 + 3 * wanted[row]);
            if ((seen & seen >> 3) != 0) {
                return Optional.empty();
            }
        }
        if (!areDefined(left, right)) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (seen >> 3) {
                    case 0b001 -> Operator.GREATER.of(right.formula, left.formula);
                    case 0b010 -> Operator.EQUAL.of(left.formula, right.formula);
                    case 0b011 -> Operator.AT_MOST.of(left.formula, right.formula);
                    case 0b100 -> Operator.GREATER.of(left.formula, right.formula);
                    case 0b101 -> Operator.NOT_EQUAL.of(left.formula, right.formula);
                    case 0b110 -> Operator.AT_MOST.of(right.formula, left.formula);
                    default -> null;
                });
    }
}
