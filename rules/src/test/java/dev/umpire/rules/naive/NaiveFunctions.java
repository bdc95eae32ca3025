package dev.umpire.rules.naive;

import static dev.umpire.rules.naive.NaiveValues.big;
import static dev.umpire.rules.naive.NaiveValues.fitted;
import static dev.umpire.rules.naive.NaiveValues.items;
import static dev.umpire.rules.naive.NaiveValues.like;
import static dev.umpire.rules.naive.NaiveValues.small;
import static dev.umpire.rules.naive.NoValue.require;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.primes.Primes;

/** The operators and built-in functions, by their definitions. */
final class NaiveFunctions {
    private NaiveFunctions() {}

    static Object operate(String operator, Object left, Object right) {
        if (left instanceof BigInteger a && right instanceof BigInteger b) {
            return fitted(arithmetic(operator, a, b));
        }
        if (left instanceof BigInteger) {
            return operate(operator, right, left);
        }
        List<Object> joined = new ArrayList<>();
        if (operator.equals("+")) {
            joined.addAll(items(left));
            joined.addAll(items(right));
        } else if (operator.equals("-")) {
            joined.addAll(items(left));
            joined.removeAll(items(right));
        } else if (!items(left).isEmpty()) {
            Collections.nCopies(small(((BigInteger) right).max(ZERO)), items(left))
                    .forEach(joined::addAll);
        }
        return like(left, joined);
    }

    private static BigInteger arithmetic(String operator, BigInteger a, BigInteger b) {
        require(b.signum() >= 0 || !List.of("**", "<<", ">>").contains(operator));
        // Beyond 64 only the parity of an exponent or a shift can matter.
        int power = b.bitLength() > 6 ? 64 + (b.testBit(0) ? 1 : 0) : b.intValue();
        return switch (operator) {
            case "+" -> a.add(b);
            case "-" -> a.subtract(b);
            case "*" -> a.multiply(b);
            case "//" -> floor(a, b);
            case "%" -> a.subtract(floor(a, b).multiply(b));
            case "&" -> a.and(b);
            case "|" -> a.or(b);
            case "**" -> a.pow(power);
            case "<<" -> a.shiftLeft(power);
            case ">>" -> a.shiftRight(power);
            default -> throw new IllegalArgumentException(operator);
        };
    }

    private static BigInteger floor(BigInteger a, BigInteger b) {
        require(b.signum() != 0);
        return new BigDecimal(a).divide(new BigDecimal(b), RoundingMode.FLOOR).toBigIntegerExact();
    }

    static boolean compare(String operator, Object left, Object right) {
        return switch (operator) {
            case "==" -> left.equals(right);
            case "!=" -> !left.equals(right);
            case "<" -> NaiveValues.compare(left, right) < 0;
            case "<=" -> NaiveValues.compare(left, right) <= 0;
            case ">" -> NaiveValues.compare(left, right) > 0;
            case ">=" -> NaiveValues.compare(left, right) >= 0;
            case "in" ->
                right instanceof String text
                        ? text.contains((String) left)
                        : items(right).contains(left);
            case "not in" -> !compare("in", left, right);
            default -> throw new IllegalArgumentException(operator);
        };
    }

    /** A range or a generator among the arguments has become a list. */
    static Object call(String name, List<Object> args) {
        Object first = args.get(0);
        if (name.equals("neighbours") && args.size() == 3) {
            return NaiveGrids.neighbours(first, (BigInteger) args.get(1), (BigInteger) args.get(2));
        } else if (NaiveGraph.FUNCTIONS.contains(name)) {
            return new NaiveGraph(items(first)).call(name, args.subList(1, args.size()));
        }
        return switch (name) {
            case "cells" -> NaiveGrids.cells(first);
            case "put" -> NaiveGrids.put(first, args.get(1), args.get(2));
            case "str" -> first.toString();
            case "index" ->
                big(
                        first instanceof String
                                ? Collections.indexOfSubList(items(first), items(args.get(1)))
                                : items(first).indexOf(args.get(1)));
            case "pieces" -> {
                require(!args.get(1).equals(""));
                yield Stream.of(((String) first).split(Pattern.quote((String) args.get(1))))
                        .filter(piece -> !piece.isEmpty())
                        .toList();
            }
            case "min", "max", "sum", "xor", "gcd", "mex" -> reduce(name, args.size() == 1 ? items(first) : args);
            case "count" -> big(count(first, args.size() == 1 ? true : args.get(1)));
            case "len" -> big(items(first).size());
            case "indices" -> ints(IntStream.range(0, items(first).size()));
            case "sorted", "bag" -> NaiveValues.sorted(first);
            case "distinct" -> like(first, items(first).stream().distinct().toList());
            case "join" -> like("", items(first));
            case "reversed" -> {
                List<Object> items = items(first);
                Collections.reverse(items);
                yield like(first, items);
            }
            case "without" -> {
                List<Object> items = items(first);
                items.remove(NaiveValues.index(first, args.get(1)));
                yield like(first, items);
            }
            case "int" -> {
                require(((String) first).matches("[0-9]+"));
                yield fitted(new BigInteger((String) first));
            }
            case "binom" -> binom((BigInteger) first, (BigInteger) args.get(1));
            default -> ofInt(name, (BigInteger) first);
        };
    }

    private static long count(Object sequence, Object element) {
        if (sequence instanceof String text) {
            return element.equals("")
                    ? items(text).size() + 1L
                    : Pattern.compile((String) element, Pattern.LITERAL)
                            .matcher(text)
                            .results()
                            .count();
        }
        return Collections.frequency(items(sequence), element);
    }

    private static Object reduce(String name, List<Object> values) {
        Stream<BigInteger> numbers = values.stream().map(BigInteger.class::cast);
        require(!values.isEmpty() || !(name.equals("min") || name.equals("max")));
        return switch (name) {
            case "min" -> Collections.min(values, NaiveValues::compare);
            case "max" -> Collections.max(values, NaiveValues::compare);
            case "sum" -> numbers.reduce(ZERO, (a, b) -> fitted(a.add(b)));
            case "xor" -> numbers.reduce(ZERO, BigInteger::xor);
            case "gcd" -> {
                // Whether 2**63 on the way to a smaller result is an overflow is left open.
                NoValue.requireSmall(values.size() < 3 || !values.contains(big(Long.MIN_VALUE)));
                yield fitted(numbers.reduce(ZERO, BigInteger::gcd));
            }
            default ->
                Stream.iterate(ZERO, ONE::add)
                        .filter(each -> !values.contains(each))
                        .findFirst()
                        .orElseThrow();
        };
    }

    private static BigInteger binom(BigInteger n, BigInteger k) {
        if (k.signum() < 0 || k.compareTo(n) > 0) {
            return ZERO;
        }
        BigInteger result = ONE;
        for (BigInteger i = ZERO; i.compareTo(k.min(n.subtract(k))) < 0; i = i.add(ONE)) {
            result = fitted(result.multiply(n.subtract(i)).divide(i.add(ONE)));
        }
        return result;
    }

    private static Object ofInt(String name, BigInteger n) {
        long least = switch (name) {
            case "abs", "is_prime", "prime_count" -> Long.MIN_VALUE;
            case "least_prime_factor" -> 2;
            case "prime_factors", "divisors" -> 1;
            default -> 0;
        };
        require(n.compareTo(big(least)) >= 0);
        return switch (name) {
            case "abs" -> fitted(n.abs());
            case "isqrt" -> n.sqrt();
            case "popcount" -> big(n.bitCount());
            case "bit_length" -> big(n.bitLength());
            case "is_prime" -> n.signum() > 0 && n.isProbablePrime(40);
            case "prime_count" ->
                big(IntStream.rangeClosed(2, small(n)).filter(Primes::isPrime).count());
            case "least_prime_factor" -> big(Primes.primeFactors(small(n)).get(0));
            case "prime_factors" ->
                n.equals(ONE)
                        ? List.of()
                        : ints(Primes.primeFactors(small(n)).stream().mapToInt(each -> each));
            case "divisors" -> ints(IntStream.rangeClosed(1, small(n)).filter(each -> n.intValue() % each == 0));
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static List<BigInteger> ints(IntStream numbers) {
        return numbers.mapToObj(NaiveValues::big).toList();
    }
}
