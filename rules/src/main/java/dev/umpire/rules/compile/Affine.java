package dev.umpire.rules.compile;

import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * A constant plus multiples of some named ints, each of which fits in 32 bits. The factors are small enough that its
 * code cannot overflow.
 *
 * @param factors by the code of the int; none is 0
 */
record Affine(Map<String, Long> factors, long constant) {
    private static final long LARGEST_FACTOR = 1 << 16;
    private static final long LARGEST_CONSTANT = 1L << 48;
    private static final int MOST_TERMS = 64;

    static Optional<Affine> of(long constant) {
        return new Affine(Map.of(), constant).ifSmall();
    }

    static Affine named(String code) {
        return new Affine(Map.of(code, 1L), 0);
    }

    /** This plus a multiple of another; empty if that is too large. */
    Optional<Affine> plus(Affine other, long times) {
        if (times < -LARGEST_FACTOR / 4 || times > LARGEST_FACTOR / 4) {
            return Optional.empty();
        }
        Map<String, Long> sum = new TreeMap<>(factors);
        other.factors.forEach((name, factor) -> sum.merge(name, times * factor, Long::sum));
        sum.values().removeIf(factor -> factor == 0);
        return new Affine(sum, constant + times * other.constant).ifSmall();
    }

    /** This less an int that it does not have yet. */
    Affine less(String name) {
        Map<String, Long> more = new TreeMap<>(factors);
        more.put(name, -1L);
        return new Affine(more, constant);
    }

    Affine negated() {
        Map<String, Long> opposite = new TreeMap<>(factors);
        opposite.replaceAll((name, factor) -> -factor);
        return new Affine(opposite, -constant);
    }

    long factor(String name) {
        return factors.getOrDefault(name, 0L);
    }

    /** What is left when one of the ints is 0. */
    Affine without(String name) {
        Map<String, Long> rest = new TreeMap<>(factors);
        rest.remove(name);
        return new Affine(rest, constant);
    }

    boolean isConstant() {
        return factors.isEmpty();
    }

    String code() {
        return code("", "L");
    }

    /** As a Java int, which is right if the value fits in one. The JIT compiler lifts the tests of such an index out of a loop. */
    String intCode() {
        return new Affine(factors, (int) constant).code("(int) ", "");
    }

    private String code(String cast, String suffix) {
        var sum = new StringJoiner(" + ", "(", ")");
        factors.forEach((name, factor) -> sum.add(cast + name + (factor == 1 ? "" : " * (" + factor + suffix + ")")));
        return (constant == 0 && !isConstant() ? sum : sum.add("(" + constant + suffix + ")")).toString();
    }

    private Optional<Affine> ifSmall() {
        boolean isSmall = -LARGEST_CONSTANT <= constant
                && constant <= LARGEST_CONSTANT
                && factors.size() <= MOST_TERMS
                && factors.values().stream().allMatch(factor -> Math.abs(factor) <= LARGEST_FACTOR);
        return isSmall ? Optional.of(this) : Optional.empty();
    }
}
