package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.abs;
import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Opaque;
import dev.umpire.rules.tree.Expr;
import java.util.List;
import java.util.OptionalLong;

/** Translates one operation on ints and bools, and requires that its arguments are in its domain. */
final class Operators {
    /** Powers with a constant exponent of up to this many bits are written as products. */
    private static final int EXPONENT_BITS = 7;

    private final Translator translator;
    private final Expr.Apply apply;
    private final Environment scope;

    Operators(Translator translator, Expr.Apply apply, Environment scope) {
        this.translator = translator;
        this.apply = apply;
        this.scope = scope;
    }

    Formula apply(List<Formula> args) {
        Formula a = args.get(0);
        Formula b = args.get(args.size() - 1);
        return switch (apply.op()) {
            case ADD -> Arithmetic.plus(a, b);
            case SUBTRACT -> Arithmetic.minus(a, b);
            case MULTIPLY -> times(a, b);
            case DIVIDE -> floorDiv(a, divisor(b));
            case MODULO -> Arithmetic.floorMod(a, divisor(b));
            case POWER -> power(a, atLeast(0, b));
            case NEGATE -> Arithmetic.negate(a);
            case BIT_AND -> Bits.and(a, b);
            case BIT_OR -> Bits.or(a, b);
            case XOR -> Bits.xor(a, b);
            case SHIFT_LEFT -> times(a, power(number(2), atLeast(0, b)));
            case SHIFT_RIGHT -> floorDiv(a, power(number(2), atLeast(0, b)));
            case MIN -> Arithmetic.min(a, b);
            case MAX -> Arithmetic.max(a, b);
            case GCD -> gcd(a, b);
            case ABS -> abs(a);
            case ISQRT -> call(Opaque.ISQRT, atLeast(0, a));
            case POPCOUNT -> call(Opaque.POPCOUNT, atLeast(0, a));
            case BIT_LENGTH -> call(Opaque.BIT_LENGTH, atLeast(0, a));
            case BINOM -> call(Opaque.BINOM, a, b);
            case LEAST_PRIME_FACTOR -> call(Opaque.LEAST_PRIME_FACTOR, atLeast(2, a));
            case PRIME_COUNT -> call(Opaque.PRIME_COUNT, a);
            case IS_PRIME -> call(Opaque.IS_PRIME, a);
            case EQUAL -> equal(a, b);
            case NOT_EQUAL -> not(equal(a, b));
            case LESS -> less(a, b);
            case AT_MOST -> atMost(a, b);
            case GREATER -> less(b, a);
            case AT_LEAST -> atMost(b, a);
            case NOT -> not(a);
            default -> throw Translator.beyond(apply.span());
        };
    }

    static Formula gcd(Formula a, Formula b) {
        return call(Opaque.GCD, abs(a), abs(b));
    }

    private Formula divisor(Formula value) {
        translator.require(scope, not(equal(value, ZERO)), apply.span(), "divide by zero");
        return value;
    }

    private Formula atLeast(int least, Formula value) {
        translator.require(scope, atMost(number(least), value), apply.span(), "get an argument below " + least);
        return value;
    }

    private static Formula power(Formula base, Formula exponent) {
        if (!exponent.isNumber() || exponent.number().bitLength() > EXPONENT_BITS) {
            return Opaque.power(base, exponent);
        }
        Formula product = ONE;
        for (int i = 0; i < exponent.number().intValue(); i++) {
            product = times(product, base);
        }
        return product;
    }

    /** A call of an opaque function, or its value if the arguments are numbers. */
    private static Formula call(Definition function, Formula... args) {
        Formula call = function.of(args);
        if (call.args().stream().allMatch(Formula::isNumber)) {
            OptionalLong value = Interpreter.value(call, List.of(), new long[0]);
            if (value.isPresent()) {
                return call.isBool() ? Logic.truth(value.getAsLong() == 1) : number(value.getAsLong());
            }
        }
        return call;
    }
}
