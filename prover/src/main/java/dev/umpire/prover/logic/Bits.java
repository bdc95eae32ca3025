package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Operations on bits: exact where an argument is a constant or plainly small, and opaque elsewhere. */
public final class Bits {
    /** The {@link #ceiling} of a formula that is not plainly small. */
    private static final int UNBOUNDED = 256;

    /** Up to this ceiling a bit is read by listing the values that have it, which spares the solver a division. */
    private static final int LISTED = 15;

    private Bits() {}

    /** A number c such that the formula's form keeps it in 0..c, or else {@link #UNBOUNDED}. */
    private static int ceiling(Formula f) {
        int ceiling = switch (f.head()) {
            case NUMBER ->
                f.number().signum() < 0 || f.number().bitLength() > 16
                        ? UNBOUNDED
                        : f.number().intValue();
            case MOD -> ceiling(plus(f.arg(1), -1));
            case DIV -> ceiling(f.arg(0));
            case ADD -> ceiling(f.arg(0)) + ceiling(f.arg(1));
            case ITE -> Math.max(ceiling(f.arg(1)), ceiling(f.arg(2)));
            case CALL -> f.called().body().map(Bits::ceiling).orElse(UNBOUNDED);
            default -> UNBOUNDED;
        };
        return Math.min(ceiling, UNBOUNDED);
    }

    /** How many bits a formula with a ceiling has. */
    static int width(Formula f) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(ceiling(f));
    }

    /** Whether a bit is set, in two's complement. */
    static Formula bit(Formula f, int index) {
        int ceiling = ceiling(f);
        if (ceiling > LISTED) {
            return equal(floorMod(floorDiv(f, number(BigInteger.ONE.shiftLeft(index))), 2), ONE);
        }
        List<Formula> values = new ArrayList<>();
        for (int value = 1; value <= ceiling; value++) {
            if (BigInteger.valueOf(value).testBit(index)) {
                values.add(equal(f, number(value)));
            }
        }
        return Logic.or(values);
    }

    public static Formula xor(Formula a, Formula b) {
        if (a.isNumber() && b.isNumber()) {
            return number(a.number().xor(b.number()));
        }
        if (a.equals(ZERO) || b.equals(ZERO)) {
            return plus(a, b);
        }
        if (ceiling(a) < UNBOUNDED && ceiling(b) < UNBOUNDED) {
            Formula sum = ZERO;
            for (int i = 0; i < Math.max(width(a), width(b)); i++) {
                sum = plus(sum, ite(equal(bit(a, i), bit(b, i)), ZERO, number(1L << i)));
            }
            return sum;
        }
        return a.isNumber() || b.isNumber() ? minus(plus(a, b), times(number(2), and(a, b))) : Opaque.XOR.of(a, b);
    }

    public static Formula or(Formula a, Formula b) {
        return minus(plus(a, b), and(a, b));
    }

    public static Formula and(Formula a, Formula b) {
        if (b.isNumber()) {
            return masked(a, b.number());
        }
        if (a.isNumber()) {
            return masked(b, a.number());
        }
        if (ceiling(a) == UNBOUNDED && ceiling(b) == UNBOUNDED) {
            return Opaque.AND.of(a, b);
        }
        Formula sum = ZERO;
        for (int i = 0; i < Math.min(width(a), width(b)); i++) {
            sum = plus(sum, ite(Logic.and(bit(a, i), bit(b, i)), number(1L << i), ZERO));
        }
        return sum;
    }

    private static Formula masked(Formula a, BigInteger mask) {
        if (mask.signum() < 0) {
            return minus(a, masked(a, mask.not()));
        }
        if (mask.bitCount() == mask.bitLength()) {
            return floorMod(a, number(mask.add(BigInteger.ONE)));
        }
        Formula sum = ZERO;
        for (int i = 0; i < mask.bitLength(); i++) {
            if (mask.testBit(i)) {
                sum = plus(sum, ite(bit(a, i), number(BigInteger.ONE.shiftLeft(i)), ZERO));
            }
        }
        return sum;
    }
}
