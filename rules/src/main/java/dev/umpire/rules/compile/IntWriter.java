package dev.umpire.rules.compile;

import dev.umpire.rules.runtime.Interval;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongBinaryOperator;

/**
 * Writes arithmetic on values whose ranges are known. An operation that cannot fail on those ranges needs no check, and
 * one that has a single result needs no code.
 */
final class IntWriter {
    private final ClassWriter out;

    /** By the code of an operand that never changes. A bool is 0 or 1. */
    private final Map<String, Interval> ranges = new HashMap<>();

    /** Likewise. */
    private final Map<String, Affine> forms = new HashMap<>();

    /** Present while the code is for the interior of a row or of a loop. */
    Optional<Interior> interior;

    IntWriter(ClassWriter out, Optional<Interior> interior) {
        this.out = out;
        this.interior = interior;
    }

    Optional<Affine> form(Operand operand) {
        Interval range = range(operand);
        return range.isSingle() ? Affine.of(range.low()) : Optional.ofNullable(forms.get(operand.code()));
    }

    /** Records a range, and that the operand equals this code, which is a coordinate or does not change along a row. */
    Operand named(Operand operand, String code, Interval range) {
        if (range.isWithin(Integer.MIN_VALUE, Integer.MAX_VALUE)) {
            forms.put(operand.code(), Affine.named(code));
        }
        return within(operand, range);
    }

    /** The code of a value that fits in a Java int, as one. */
    String asInt(Operand operand) {
        return form(operand).map(Affine::intCode).orElse("(int) " + operand.code());
    }

    /** The form of a - b. */
    Optional<Affine> gap(Operand a, Operand b) {
        return form(a).flatMap(left -> form(b).flatMap(right -> left.plus(right, -1)));
    }

    /** The sum of a and b, or with the sign -1 their difference, which is sure to lie in this range. */
    Operand sum(Operand a, int sign, Operand b, Interval range) {
        Optional<Affine> form = form(a).flatMap(left -> form(b).flatMap(right -> left.plus(right, sign)));
        return withForm(form, a.code() + (sign > 0 ? " + " : " - ") + b.code(), range);
    }

    private Operand withForm(Optional<Affine> form, String code, Interval range) {
        if (form.filter(Affine::isConstant).isPresent()) {
            return literal(form.get().constant());
        }
        Operand result = of(form.map(Affine::code).orElse(code), range);
        form.ifPresent(each -> forms.put(result.code(), each));
        return result;
    }

    /** Whether the code may take it that a - b is at least so much: it is sure to be, or the interior now says so. */
    boolean takesGap(Operand a, Operand b, long least) {
        if (range(a).combine(range(b), Math::subtractExact).low() >= least) {
            return true;
        }
        Optional<Affine> slack = gap(a, b).flatMap(gap -> gap.plus(new Affine(Map.of(), least), -1));
        if (slack.filter(Affine::isConstant).isPresent()) {
            return slack.get().constant() >= 0;
        }
        slack.ifPresent(each -> interior.ifPresent(row -> row.grantNotNegative(each)));
        return slack.isPresent() && interior.isPresent();
    }

    /** Whether the interior now says that a comparison has this value. It says so only of one that changes along a row. */
    boolean takes(Op op, Operand a, Operand b, boolean truth) {
        boolean isOrder = op == Op.LESS || op == Op.AT_MOST || op == Op.GREATER || op == Op.AT_LEAST;
        if (!isOrder
                || interior.filter(row -> row.isRow)
                        .flatMap(row -> gap(a, b).filter(gap -> gap.factor(row.runner) != 0))
                        .isEmpty()) {
            return false;
        }
        long least = (op == Op.LESS || op == Op.GREATER) == truth ? 1 : 0;
        return (op == Op.GREATER || op == Op.AT_LEAST) == truth ? takesGap(a, b, least) : takesGap(b, a, least);
    }

    /** The same value, of which more is known from here on. */
    Operand narrowed(Operand operand, Interval range) {
        return withForm(form(operand), operand.code(), range);
    }

    Interval range(Operand operand) {
        return ranges.getOrDefault(operand.code(), Interval.ANY);
    }

    /** Records what is known of an operand, and returns it. */
    Operand within(Operand operand, Interval range) {
        ranges.put(operand.code(), range);
        return operand;
    }

    Operand literal(long number) {
        return literal(number, ValueType.INT);
    }

    Operand literal(long number, ValueType type) {
        return within(
                type == ValueType.BOOL
                        ? out.local(type, Boolean.toString(number != 0))
                        : new Operand(Operand.literal(number), type),
                Interval.of(number));
    }

    /** An int whose code cannot fail, and is sure to give a value in this range. */
    Operand of(String code, Interval range) {
        return range.isSingle() ? literal(range.low()) : within(out.local(ValueType.INT, code), range);
    }

    Operand of(String code, long low, long high) {
        return of(code, new Interval(low, high));
    }

    /** Whether a bool is sure to have this value. */
    boolean is(Operand condition, boolean truth) {
        Interval range = range(condition);
        return range.isSingle() && (range.low() != 0) == truth;
    }

    /** Empty if the operation is not one of those here, or might fail. */
    Optional<Operand> apply(Op op, List<Operand> args) {
        Operand a = args.get(0);
        Operand b = args.get(args.size() - 1);
        Interval x = range(a);
        Interval y = range(b);
        if (op.isComparison()) {
            return compare(op, x, y).map(truth -> literal(truth ? 1 : 0, ValueType.BOOL));
        }
        return switch (op) {
            case ADD -> bounded(x.combine(y, Math::addExact)).map(range -> sum(a, 1, b, range));
            case SUBTRACT -> bounded(x.combine(y, Math::subtractExact)).map(range -> sum(a, -1, b, range));
            case MULTIPLY -> bounded(x.combine(y, Math::multiplyExact)).map(range -> product(a, b, range));
            case NEGATE -> apply(Op.SUBTRACT, List.of(literal(0), b));
            case DIVIDE, MODULO -> y.low() > 0 ? Optional.of(divide(op, a, b)) : Optional.empty();
            case SHIFT_LEFT ->
                y.isWithin(0, 62) ? exact(a, "<<", b, (p, q) -> Math.multiplyExact(p, 1L << q)) : Optional.empty();
            case SHIFT_RIGHT -> y.isWithin(0, 63) ? exact(a, ">>", b, (p, q) -> p >> q) : Optional.empty();
            case POWER -> x.isWithin(2, 2) ? apply(Op.SHIFT_LEFT, List.of(literal(1), b)) : Optional.empty();
            case BIT_AND, BIT_OR, XOR -> bits(op, a, b);
            case MIN -> Optional.of(of("Math.min(" + a.code() + ", " + b.code() + ")", x.combine(y, Math::min)));
            case MAX -> Optional.of(of("Math.max(" + a.code() + ", " + b.code() + ")", x.combine(y, Math::max)));
            case ABS ->
                x.low() == Long.MIN_VALUE
                        ? Optional.empty()
                        : Optional.of(of(
                                "Math.abs(" + a.code() + ")",
                                Math.max(0, Math.max(x.low(), -x.high())),
                                Math.max(-x.low(), x.high())));
            case NOT -> x.isSingle() ? Optional.of(literal(1 - x.low(), ValueType.BOOL)) : Optional.empty();
            default -> Optional.empty();
        };
    }

    /** Records what is known of the result of an operation that was written with its checks. */
    Operand checked(Op op, List<Operand> args, Operand result) {
        long greatest = range(args.get(args.size() - 1)).high();
        return switch (op) {
            case ISQRT -> within(result, new Interval(0, (long) Math.sqrt((double) Math.max(0, greatest)) + 1));
            case POPCOUNT, BIT_LENGTH -> within(result, new Interval(0, Long.SIZE));
            case MODULO -> range(args.get(1)).low() >= 0 ? within(result, new Interval(0, greatest)) : result;
            default -> result;
        };
    }

    private static Optional<Interval> bounded(Interval range) {
        return range.isAny() ? Optional.empty() : Optional.of(range);
    }

    private Operand product(Operand a, Operand b, Interval range) {
        Interval times = range(range(a).isSingle() ? a : b);
        Optional<Affine> form = form(range(a).isSingle() ? b : a)
                .filter(each -> times.isSingle())
                .flatMap(each -> new Affine(Map.of(), 0).plus(each, times.low()));
        return withForm(form, a.code() + " * " + b.code(), range);
    }

    private Optional<Operand> exact(Operand a, String operator, Operand b, LongBinaryOperator exact) {
        return bounded(range(a).combine(range(b), exact))
                .map(range -> of(a.code() + " " + operator + " " + b.code(), range));
    }

    /** The divisor is positive. */
    private Operand divide(Op op, Operand a, Operand b) {
        Interval x = range(a);
        Interval y = range(b);
        Interval range = op == Op.DIVIDE
                ? x.combine(y, Math::floorDiv)
                : x.isSingle() && y.isSingle() ? x.combine(y, Math::floorMod) : new Interval(0, y.high() - 1);
        String cast = x.isWithin(Integer.MIN_VALUE, Integer.MAX_VALUE) && y.high() <= Integer.MAX_VALUE ? "(int) " : "";
        String left = cast + a.code();
        String right = cast + b.code();
        if (y.isSingle() && Long.bitCount(y.low()) == 1) {
            int shift = Long.numberOfTrailingZeros(y.low());
            return of(a.code() + (op == Op.DIVIDE ? " >> " + shift : " & " + Operand.literal(y.low() - 1)), range);
        }
        return of(
                x.low() >= 0
                        ? "(long) (" + left + (op == Op.DIVIDE ? " / " : " % ") + right + ")"
                        : "(long) Math.floor" + (op == Op.DIVIDE ? "Div(" : "Mod(") + left + ", " + right + ")",
                range);
    }

    private Optional<Operand> bits(Op op, Operand a, Operand b) {
        Interval x = range(a);
        Interval y = range(b);
        String code = a.code() + (op == Op.BIT_AND ? " & " : op == Op.BIT_OR ? " | " : " ^ ") + b.code();
        if (op == Op.BIT_AND && (x.low() >= 0 || y.low() >= 0)) {
            return Optional.of(
                    of(code, 0, Math.min(x.low() < 0 ? y.high() : x.high(), y.low() < 0 ? x.high() : y.high())));
        }
        // Both fit in so many bits and a sign, and so does the result.
        long all = magnitude(x.low()) | magnitude(x.high()) | magnitude(y.low()) | magnitude(y.high());
        long ones = all == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(all);
        return Optional.of(of(code, x.low() >= 0 && y.low() >= 0 ? 0 : ~ones, ones));
    }

    private static long magnitude(long number) {
        return number < 0 ? ~number : number;
    }

    private static Optional<Boolean> compare(Op op, Interval x, Interval y) {
        boolean mayBeLess = x.low() < y.high();
        boolean mayBeMore = x.high() > y.low();
        boolean mayBeEqual = x.low() <= y.high() && y.low() <= x.high();
        boolean ifLess = op == Op.LESS || op == Op.AT_MOST || op == Op.NOT_EQUAL;
        boolean ifMore = op == Op.GREATER || op == Op.AT_LEAST || op == Op.NOT_EQUAL;
        boolean ifEqual = op == Op.EQUAL || op == Op.AT_MOST || op == Op.AT_LEAST;
        boolean mayHold = (mayBeLess && ifLess) || (mayBeMore && ifMore) || (mayBeEqual && ifEqual);
        boolean mayFail = (mayBeLess && !ifLess) || (mayBeMore && !ifMore) || (mayBeEqual && !ifEqual);
        return mayHold && mayFail ? Optional.empty() : Optional.of(mayHold);
    }
}
