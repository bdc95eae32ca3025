package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.ite;

import dev.umpire.prover.logic.Formula.Head;
import java.math.BigInteger;
import java.util.List;

/** Builds arithmetic on unbounded ints, and works out what is constant. Division rounds down. */
public final class Arithmetic {
    public static final Formula ZERO = number(0);
    public static final Formula ONE = number(1);

    /** Constants of more bits than this are refused, since repeated squaring would fill the memory. */
    private static final int WIDEST = 4096;

    private static final int SMALL_MODULUS_BITS = 4;

    private Arithmetic() {}

    public static Formula number(long value) {
        return number(BigInteger.valueOf(value));
    }

    public static Formula number(BigInteger value) {
        if (value.bitLength() > WIDEST) {
            throw new OutOfReach("the constants grow too large");
        }
        return new Formula(Head.NUMBER, List.of(), false, value);
    }

    public static Formula plus(Formula a, long b) {
        return plus(a, number(b));
    }

    public static Formula plus(Formula a, Formula b) {
        if (a.isNumber()) {
            return b.isNumber() ? number(a.number().add(b.number())) : plus(b, a);
        }
        if (b.equals(ZERO)) {
            return a;
        }
        if (b.isNumber() && a.head() == Head.ADD && a.arg(1).isNumber()) {
            return plus(a.arg(0), plus(a.arg(1), b));
        }
        return node(Head.ADD, a, b);
    }

    public static Formula minus(Formula a, Formula b) {
        if (b.isNumber()) {
            return plus(a, number(b.number().negate()));
        }
        if (a.isNumber() && b.isTable()) {
            return ite(b.arg(0), minus(a, b.arg(1)), minus(a, b.arg(2)));
        }
        return a.equals(b) ? ZERO : node(Head.SUBTRACT, a, b);
    }

    /** As {@link #minus}, but a number if the two are one term plus different numbers. */
    public static Formula gap(Formula a, Formula b) {
        return unshifted(a).equals(unshifted(b))
                ? minus(a.equals(unshifted(a)) ? ZERO : a.arg(1), b.equals(unshifted(b)) ? ZERO : b.arg(1))
                : minus(a, b);
    }

    private static Formula unshifted(Formula a) {
        return a.head() == Head.ADD && a.arg(1).isNumber() ? a.arg(0) : a;
    }

    public static Formula negate(Formula a) {
        return minus(ZERO, a);
    }

    public static Formula times(Formula a, Formula b) {
        if (b.isNumber()) {
            return a.isNumber() ? number(a.number().multiply(b.number())) : times(b, a);
        }
        if (a.isNumber()) {
            return a.equals(ZERO) ? ZERO : a.equals(ONE) ? b : node(Head.MULTIPLY, a, b);
        }
        if (a.isTable()) {
            return ite(a.arg(0), times(a.arg(1), b), times(a.arg(2), b));
        }
        return b.isTable() ? times(b, a) : node(Head.MULTIPLY, a, b);
    }

    /** Any value at all if the divisor is 0: whoever divides must show that it is not. */
    public static Formula floorDiv(Formula a, Formula b) {
        if (!b.isNumber()) {
            return b.isTable()
                    ? ite(b.arg(0), floorDiv(a, b.arg(1)), floorDiv(a, b.arg(2)))
                    : Remainders.QUOTIENT.of(a, b);
        }
        if (b.number().signum() <= 0) {
            return b.equals(ZERO) ? ZERO : floorDiv(negate(a), negate(b));
        }
        if (a.isNumber()) {
            return number(a.number().subtract(a.number().mod(b.number())).divide(b.number()));
        }
        return b.equals(ONE) ? a : node(Head.DIV, a, b);
    }

    /** It has the sign of the divisor, and any value at all if that is 0. */
    public static Formula floorMod(Formula a, Formula b) {
        if (!b.isNumber()) {
            return b.isTable()
                    ? ite(b.arg(0), floorMod(a, b.arg(1)), floorMod(a, b.arg(2)))
                    : Remainders.REMAINDER.of(a, b);
        }
        if (b.number().signum() <= 0) {
            return b.equals(ZERO) ? ZERO : negate(floorMod(negate(a), negate(b)));
        }
        if (a.isNumber()) {
            return number(a.number().mod(b.number()));
        }
        boolean isSmall = b.number().bitLength() <= SMALL_MODULUS_BITS;
        return b.equals(ONE)
                ? ZERO
                : node(Head.MOD, isSmall ? congruent(a, b.number().intValue()) : a, b);
    }

    /** A formula with the same residue, in which a product of two unknowns is split by the residue of one. */
    private static Formula congruent(Formula a, int modulus) {
        if (a.head() != Head.ADD && a.head() != Head.SUBTRACT && a.head() != Head.MULTIPLY) {
            return a;
        }
        Formula right = congruent(a.arg(1), modulus);
        if (a.head() != Head.MULTIPLY || a.arg(0).isNumber()) {
            return a.rebuilt(List.of(congruent(a.arg(0), modulus), right));
        }
        Formula residue = floorMod(a.arg(0), modulus);
        Formula product = ZERO;
        for (int value = 1; value < modulus; value++) {
            product = ite(Logic.equal(residue, number(value)), times(number(value), right), product);
        }
        return product;
    }

    public static Formula floorMod(Formula a, long b) {
        return floorMod(a, number(b));
    }

    public static boolean isRemainderByVariable(Formula a) {
        return a.head() == Head.CALL && a.called().equals(Remainders.REMAINDER);
    }

    public static Formula isEven(Formula a) {
        return Logic.equal(floorMod(a, 2), ZERO);
    }

    public static Formula min(Formula a, Formula b) {
        return ite(atMost(a, b), a, b);
    }

    public static Formula max(Formula a, Formula b) {
        return ite(atMost(a, b), b, a);
    }

    public static Formula abs(Formula a) {
        return ite(atMost(ZERO, a), a, negate(a));
    }

    /** An int itself, or 0 or 1 for a bool. */
    public static Formula asInt(Formula a) {
        return a.isBool() ? ite(a, ONE, ZERO) : a;
    }

    private static Formula node(Head head, Formula a, Formula b) {
        return new Formula(head, List.of(a, b), false, null);
    }
}
