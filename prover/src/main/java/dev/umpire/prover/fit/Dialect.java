package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Apply;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Operator;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A part of the grammar that one prover knows well. It only steers the search, so no verdict depends on it. */
public enum Dialect {
    /** Sums, comparisons, xors, and residues by a constant or a parameter. It suits Z3, and is the easiest to read. */
    PLAIN,
    /** What automata can express in base 2. */
    BINARY,
    /** What automata can express in Zeckendorf's numeration. */
    ZECKENDORF;

    /** Whether a formula is made of this dialect's operations alone. */
    public boolean holds(Expression formula) {
        return subterms(formula)
                .allMatch(each ->
                        !(each instanceof Apply apply) || allows(apply.operator(), apply.left(), apply.right()));
    }

    boolean allows(Operator operator, Expression left, Expression right) {
        boolean byConstant = right instanceof Expression.Constant;
        boolean hasConstant = byConstant || left instanceof Expression.Constant;
        return switch (operator) {
            case PARITY, NEXT, PREVIOUS, HALF, ADD, SUBTRACT, EQUAL, NOT_EQUAL, GREATER, AT_MOST -> true;
            case MULTIPLY -> hasConstant;
            case MODULO -> byConstant || (this == PLAIN && isParameter(right, left));
            case DIVIDE -> byConstant && this != PLAIN;
            // With a constant, these are a choice in disguise.
            case MIN, MAX, DISTANCE -> !hasConstant || this != PLAIN;
            case XOR -> this == BINARY || (this == PLAIN && !hasConstant);
            case BIT_AND, BIT_OR, LOWEST_BIT, POPCOUNT, BIT_LENGTH -> this == BINARY;
            case POWER_OF_TWO ->
                this == BINARY && left instanceof Apply inner && inner.operator() == Operator.BIT_LENGTH;
            case GOLDEN, IS_FIBONACCI, NOT_FIBONACCI -> this == ZECKENDORF;
            default -> false;
        };
    }

    /** Whether a divisor reads only int inputs, and none that the dividend reads. */
    private static boolean isParameter(Expression divisor, Expression dividend) {
        List<Expression> inputs = subterms(divisor)
                .filter(each -> !(each instanceof Apply || each instanceof Expression.Constant))
                .toList();
        return inputs.stream().allMatch(Expression.Variable.class::isInstance)
                && Collections.disjoint(inputs, subterms(dividend).toList());
    }

    private static Stream<Expression> subterms(Expression formula) {
        return Stream.concat(Stream.of(formula), formula.operands().stream().flatMap(Dialect::subterms));
    }
}
