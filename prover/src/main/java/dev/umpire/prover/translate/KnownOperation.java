package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.abs;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.negate;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static java.util.Map.entry;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Opaque;
import dev.umpire.rules.tree.Op;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;

/**
 * All that the provers know of one built-in on ints and bools. A built-in with no entry here is refused. One that takes a
 * single argument is given it twice.
 *
 * @param meaning its value, where it has one
 * @param domain what its last argument must be
 * @param size a bound on the size of its value, given bounds on the sizes of its arguments
 * @param needsNumbers whether it is exact only on numbers, so that a longer range is worth writing out for it
 */
public record KnownOperation(
        BinaryOperator<Formula> meaning, Argument domain, DoubleBinaryOperator size, boolean needsNumbers) {
    /** Powers with a constant exponent of up to this many bits are written as products. */
    private static final int EXPONENT_BITS = 7;

    private static final Map<Op, KnownOperation> ALL = Map.ofEntries(
            entry(Op.ADD, of(Arithmetic::plus, Double::sum)),
            entry(Op.SUBTRACT, of(Arithmetic::minus, Double::sum)),
            entry(Op.MULTIPLY, of(Arithmetic::times, (a, b) -> a * b).onNumbers()),
            entry(Op.DIVIDE, of(Arithmetic::floorDiv, (a, b) -> a).given(Argument.NOT_ZERO)),
            entry(Op.MODULO, of(Arithmetic::floorMod, (a, b) -> b).given(Argument.NOT_ZERO)),
            entry(
                    Op.POWER,
                    of(KnownOperation::power, (a, b) -> Math.pow(Math.max(a, 1), b))
                            .given(Argument.NATURAL)
                            .onNumbers()),
            entry(Op.NEGATE, of((a, b) -> negate(a), Math::max)),
            entry(Op.BIT_AND, of(Bits::and, KnownOperation::bitwise)),
            entry(Op.BIT_OR, of(Bits::or, KnownOperation::bitwise)),
            entry(Op.XOR, of(Bits::xor, KnownOperation::bitwise)),
            entry(
                    Op.SHIFT_LEFT,
                    of((a, b) -> times(a, power(number(2), b)), (a, b) -> a * Math.pow(2, b))
                            .given(Argument.NATURAL)
                            .onNumbers()),
            entry(
                    Op.SHIFT_RIGHT,
                    of((a, b) -> floorDiv(a, power(number(2), b)), (a, b) -> a)
                            .given(Argument.NATURAL)
                            .onNumbers()),
            entry(Op.MIN, of(Arithmetic::min, Math::max)),
            entry(Op.MAX, of(Arithmetic::max, Math::max)),
            entry(Op.GCD, of((a, b) -> call(Opaque.GCD, abs(a), abs(b)), Math::max)),
            entry(Op.ABS, of((a, b) -> abs(a), Math::max)),
            entry(Op.ISQRT, of(Opaque.ISQRT).given(Argument.NATURAL).onNumbers()),
            entry(Op.POPCOUNT, of(Opaque.POPCOUNT).given(Argument.NATURAL).onNumbers()),
            entry(Op.BIT_LENGTH, of(Opaque.BIT_LENGTH).given(Argument.NATURAL)),
            entry(Op.BINOM, of((a, b) -> call(Opaque.BINOM, a, b), (a, b) -> Math.pow(2, a))),
            entry(Op.LEAST_PRIME_FACTOR, of(Opaque.LEAST_PRIME_FACTOR).given(Argument.ABOVE_ONE)),
            entry(Op.PRIME_COUNT, of(Opaque.PRIME_COUNT)),
            entry(
                    Op.IS_PRIME,
                    of((a, b) -> call(Opaque.IS_PRIME, a), (a, b) -> 1).onNumbers()),
            entry(Op.EQUAL, of(Logic::equal, (a, b) -> 1)),
            entry(Op.NOT_EQUAL, of((a, b) -> not(equal(a, b)), (a, b) -> 1)),
            entry(Op.LESS, of((a, b) -> less(asInt(a), asInt(b)), (a, b) -> 1)),
            entry(Op.AT_MOST, of((a, b) -> atMost(asInt(a), asInt(b)), (a, b) -> 1)),
            entry(Op.GREATER, of((a, b) -> less(asInt(b), asInt(a)), (a, b) -> 1)),
            entry(Op.AT_LEAST, of((a, b) -> atMost(asInt(b), asInt(a)), (a, b) -> 1)),
            entry(Op.NOT, of((a, b) -> not(a), (a, b) -> 1)));

    /** What an argument must be, and what happens otherwise. */
    public enum Argument {
        ANY(""),
        NOT_ZERO("divide by zero"),
        NATURAL("get an argument below 0"),
        ABOVE_ONE("get an argument below 2");

        final String fault;

        Argument(String fault) {
            this.fault = fault;
        }

        Formula admits(Formula value) {
            return switch (this) {
                case ANY -> TRUE;
                case NOT_ZERO -> not(equal(value, ZERO));
                case NATURAL -> atMost(ZERO, value);
                case ABOVE_ONE -> atMost(number(2), value);
            };
        }
    }

    public static Optional<KnownOperation> of(Op op) {
        return Optional.ofNullable(ALL.get(op));
    }

    private static KnownOperation of(BinaryOperator<Formula> meaning, DoubleBinaryOperator size) {
        return new KnownOperation(meaning, Argument.ANY, size, false);
    }

    /** An opaque function of one int, whose value is no larger than that int. */
    private static KnownOperation of(Definition function) {
        return of((a, b) -> call(function, a), Math::max);
    }

    private KnownOperation given(Argument needed) {
        return new KnownOperation(meaning, needed, size, needsNumbers);
    }

    private KnownOperation onNumbers() {
        return new KnownOperation(meaning, domain, size, true);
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

    private static double bitwise(double a, double b) {
        return 2 * Math.max(a, b) + 1;
    }
}
