package dev.umpire.prover.formula;

import static dev.umpire.prover.formula.Binding.COMPARISON;
import static dev.umpire.prover.formula.Binding.PRODUCT;
import static dev.umpire.prover.formula.Binding.SUM;
import static dev.umpire.prover.formula.Binding.WHOLE;
import static dev.umpire.prover.formula.Expression.UNDEFINED;
import static dev.umpire.prover.formula.Expression.narrow;

/** The functions of one or two ints. In a spelling, {@code @1} and {@code @2} stand for the operands. */
public enum Operator {
    // The commonest steps count as one symbol. They stand first, and so are what search knows their results as.
    PARITY("@1 % 2", 1, PRODUCT, PRODUCT),
    NEXT("@1 + 1", 1, SUM, SUM),
    PREVIOUS("@1 - 1", 1, SUM, SUM),
    HALF("@1 // 2", 1, PRODUCT, PRODUCT),

    ADD("@1 + @2", 1, SUM, SUM, PRODUCT),
    SUBTRACT("@1 - @2", 1, SUM, SUM, PRODUCT),
    MODULO("@1 % @2", 1, PRODUCT, PRODUCT, WHOLE),
    DIVIDE("@1 // @2", 1, PRODUCT, PRODUCT, WHOLE),
    MULTIPLY("@1 * @2", 1, PRODUCT, PRODUCT, WHOLE),
    MIN("min(@1, @2)", 1, WHOLE, Binding.OR, Binding.OR),
    MAX("max(@1, @2)", 1, WHOLE, Binding.OR, Binding.OR),
    DISTANCE("abs(@1 - @2)", 1, WHOLE, SUM, PRODUCT),
    XOR("xor(@1, @2)", 2, WHOLE, Binding.OR, Binding.OR),
    GCD("gcd(@1, @2)", 3, WHOLE, Binding.OR, Binding.OR),
    BIT_AND("@1 & @2", 3, COMPARISON, WHOLE, WHOLE),
    BIT_OR("@1 | @2", 3, COMPARISON, WHOLE, WHOLE),
    SHIFT_RIGHT("@1 >> @2", 3, COMPARISON, WHOLE, WHOLE),

    POPCOUNT("popcount(@1)", 2, WHOLE, Binding.OR),
    BIT_LENGTH("bit_length(@1)", 2, WHOLE, Binding.OR),
    LOWEST_BIT("@1 & -@1", 3, COMPARISON, WHOLE),
    ODD_PART("@1 // (@1 & -@1)", 3, PRODUCT, WHOLE),
    POWER_OF_TWO("2 ** @1", 3, PRODUCT, WHOLE),
    ISQRT("isqrt(@1)", 2, WHOLE, Binding.OR),
    LEAST_PRIME_FACTOR("least_prime_factor(@1)", 2, WHOLE, Binding.OR),
    PRIME_COUNT("prime_count(@1)", 2, WHOLE, Binding.OR),
    FACTORS("len(prime_factors(@1))", 2, WHOLE, Binding.OR),
    DISTINCT_FACTORS("len(distinct(prime_factors(@1)))", 3, WHOLE, Binding.OR),
    DIVISORS("len(divisors(@1))", 3, WHOLE, Binding.OR),
    /** The product with the golden ratio, rounded down. */
    GOLDEN("(@1 + isqrt(5 * @1 ** 2)) // 2", 3, PRODUCT, WHOLE),

    // From here on they give bools.
    EQUAL("@1 == @2", 1, COMPARISON, SUM, SUM),
    NOT_EQUAL("@1 != @2", 1, COMPARISON, SUM, SUM),
    GREATER("@1 > @2", 1, COMPARISON, SUM, SUM),
    AT_MOST("@1 <= @2", 1, COMPARISON, SUM, SUM),
    IS_PRIME("is_prime(@1)", 2, WHOLE, Binding.OR),
    NOT_PRIME("not is_prime(@1)", 2, COMPARISON, Binding.OR),
    IS_SQUARE("isqrt(@1) ** 2 == @1", 4, COMPARISON, SUM),
    NOT_SQUARE("isqrt(@1) ** 2 != @1", 4, COMPARISON, SUM),
    IS_FIBONACCI("is_fibonacci(@1)", 3, WHOLE, Binding.OR),
    NOT_FIBONACCI("not is_fibonacci(@1)", 3, COMPARISON, Binding.OR);

    private final String spelling;
    private final boolean isUnary;
    private final int cost;
    private final Binding binding;
    private final Binding first;
    private final Binding second;

    Operator(String spelling, int cost, Binding binding, Binding first) {
        this(spelling, cost, binding, first, first);
    }

    Operator(String spelling, int cost, Binding binding, Binding first, Binding second) {
        this.spelling = spelling;
        isUnary = !spelling.contains("@2");
        this.cost = cost;
        this.binding = binding;
        this.first = first;
        this.second = second;
    }

    public int cost() {
        return cost;
    }

    /**
     * What it costs besides. A product or quotient of variables is hard to prove, and `min`, `max` or `abs` of a term and
     * a constant is a choice in disguise, which reads worse than the choice does.
     */
    public int surcharge(boolean hasConstant) {
        return switch (this) {
            case MULTIPLY -> hasConstant ? 0 : 2;
            case DIVIDE -> hasConstant ? 0 : 3;
            case MIN, MAX, DISTANCE -> hasConstant ? 3 : 0;
            default -> 0;
        };
    }

    public boolean isUnary() {
        return isUnary;
    }

    /** Whether it gives a bool. */
    public boolean isTest() {
        return compareTo(EQUAL) >= 0;
    }

    /** Whether the order of two operands makes no difference. */
    public boolean commutes() {
        return switch (this) {
            case ADD, MULTIPLY, MIN, MAX, DISTANCE, XOR, GCD, BIT_AND, BIT_OR -> true;
            default -> false;
        };
    }

    public Expression of(Expression left, Expression right) {
        return new Apply(this, left, right);
    }

    public Expression of(Expression left, int right) {
        return this == MODULO && right == 2 ? PARITY.of(left) : of(left, Expression.of(right));
    }

    public Expression of(Expression operand) {
        return of(operand, operand);
    }

    /** The value for these operands; an operator of one takes it twice. */
    public int apply(int a, int b) {
        if (a == UNDEFINED || b == UNDEFINED) {
            return UNDEFINED;
        }
        return switch (this) {
            case ADD -> narrow((long) a + b);
            case SUBTRACT -> narrow((long) a - b);
            case MODULO -> b <= 0 ? UNDEFINED : Math.floorMod(a, b);
            case DIVIDE -> b <= 0 ? UNDEFINED : Math.floorDiv(a, b);
            case MULTIPLY -> narrow((long) a * b);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case DISTANCE -> narrow(Math.abs((long) a - b));
            case XOR -> a ^ b;
            case GCD -> Naturals.gcd(a, b);
            case BIT_AND -> a & b;
            case BIT_OR -> a | b;
            case SHIFT_RIGHT -> b < 0 ? UNDEFINED : a >> Math.min(b, Integer.SIZE - 1);
            case PARITY -> a & 1;
            case NEXT -> narrow(a + 1L);
            case PREVIOUS -> a - 1;
            case HALF -> a >> 1;
            case EQUAL -> a == b ? 1 : 0;
            case NOT_EQUAL -> a != b ? 1 : 0;
            case GREATER -> a > b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
            default -> a < 0 ? UNDEFINED : Naturals.ofNatural(this, a);
        };
    }

    Operator opposite() {
        return switch (this) {
            case EQUAL -> NOT_EQUAL;
            case NOT_EQUAL -> EQUAL;
            case GREATER -> AT_MOST;
            case AT_MOST -> GREATER;
            case IS_PRIME -> NOT_PRIME;
            case NOT_PRIME -> IS_PRIME;
            case IS_SQUARE -> NOT_SQUARE;
            case NOT_SQUARE -> IS_SQUARE;
            case IS_FIBONACCI -> NOT_FIBONACCI;
            case NOT_FIBONACCI -> IS_FIBONACCI;
            default -> throw new IllegalStateException(this + " does not give a bool");
        };
    }

    Binding binding() {
        return binding;
    }

    String spell(Expression left, Expression right) {
        if (commutes() && spelling.endsWith(", @2)") && left instanceof Apply inner && inner.operator() == this) {
            String earlier = left.text();
            return earlier.substring(0, earlier.length() - 1) + ", " + right.within(second) + ")";
        }
        return spelling.replace("@1", left.within(first)).replace("@2", isUnary() ? "" : right.within(second));
    }
}
